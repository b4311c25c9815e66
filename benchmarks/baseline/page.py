"""The baseline. It has a folder to itself, so that Streamlit does not find the app's `pages/`."""

import streamlit as st

RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")

st.session_state.setdefault("total", 0)
for place, rank in enumerate(RANKS, start=1):
    if st.button(rank):
        st.session_state.total += min(place, 10)
st.text(f"Total {st.session_state.total}")
