"""`/practice`: endless questions, and “ready to play?”"""

from blackjack.hosts.streamlit.shell import show

show("practice")
