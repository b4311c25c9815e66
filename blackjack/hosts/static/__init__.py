"""The app as a static site, with Python in the browser. See docs/export.md."""
