"""`/phone`: how a guest opens the app."""

from blackjack.hosts.streamlit.shell import show

show("phone")
