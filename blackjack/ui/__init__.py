"""The screens, with their templates, scripts and styles. They know no host."""
