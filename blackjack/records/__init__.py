"""What people keep, as files and in the browser. See docs/formats.md."""
