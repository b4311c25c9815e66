"""The entry point: `streamlit run app.py`."""

import streamlit as st

from blackjack.hosts.streamlit.privacy import forgo_public_address
from blackjack.hosts.streamlit.routes import ROUTES
from blackjack.hosts.streamlit.shell import main

forgo_public_address()

# A callable, so that Streamlit leaves `pages/` to the shell's own navigation.
app = st.App(main, routes=ROUTES)
