"""`/play`: a guided game with the app's cards."""

from blackjack.hosts.streamlit.shell import show

show("play")
