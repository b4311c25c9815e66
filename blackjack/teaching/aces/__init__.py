"""The children's game: recipes, dealing, grading and the real game. See docs/aces.md."""
