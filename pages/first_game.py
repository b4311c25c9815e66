"""`/start`: a first game, in five minutes."""

from blackjack.hosts.streamlit.shell import show

show("start")
