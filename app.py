"""The entry point: `streamlit run app.py`."""

import streamlit as st

from blackjack.ui.assets import ROUTES
from blackjack.ui.shell import main

# A callable, so that Streamlit leaves `pages/` to the shell's own navigation.
app = st.App(main, routes=ROUTES)
