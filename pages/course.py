"""`/learn`: the course overview, with the visitor's progress."""

from blackjack.hosts.streamlit.shell import show

show("learn")
