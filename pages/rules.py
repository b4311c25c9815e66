"""`/rules`: the searchable reference, and the table card."""

from blackjack.hosts.streamlit.shell import show

show("rules")
