"""`/`: tap or type a hand, and get the verdict and its rule."""

from blackjack.hosts.streamlit.shell import show

show("")
