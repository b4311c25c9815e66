"""The web app, and the only importer of Streamlit. See docs/architecture.md."""
