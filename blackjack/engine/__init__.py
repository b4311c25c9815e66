"""The rules, each written once: frozen values, no words, the standard library only."""
