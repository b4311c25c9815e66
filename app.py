"""The entry point: `streamlit run app.py`."""

import streamlit as st

from blackjack.ui.assets import ROUTES
from blackjack.ui.privacy import forgo_public_address
from blackjack.ui.shell import main

forgo_public_address()

# A callable, so that Streamlit leaves `pages/` to the shell's own navigation.
app = st.App(main, routes=ROUTES)
