"""`/odds`: should I hit?"""

from blackjack.hosts.streamlit.shell import show

show("odds")
