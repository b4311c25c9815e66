"""`/worksheets`: exercises and an answer key to print."""

from blackjack.hosts.streamlit.shell import show

show("worksheets")
