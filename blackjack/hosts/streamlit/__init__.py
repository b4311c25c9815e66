"""The Streamlit host, and the only importer of Streamlit. See docs/architecture.md."""
