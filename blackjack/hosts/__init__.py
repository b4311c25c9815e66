"""The ways to serve the screens. Each carries requests to `ui.reply` and replies back."""
