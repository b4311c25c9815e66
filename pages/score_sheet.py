"""`/score-sheet`: the score of an evening with real cards."""

from blackjack.hosts.streamlit.shell import show

show("score-sheet")
