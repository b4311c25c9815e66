"""`/aces`: the children's game."""

from blackjack.hosts.streamlit.shell import show

show("aces")
