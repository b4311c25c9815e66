"""What AppTest runs. Given `app.py`, whose `st.App` it never starts, it would draw nothing."""

from blackjack.hosts.streamlit.shell import main

main()
