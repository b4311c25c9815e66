"""`/<lesson id>`: every lesson in `lesson_content/course.toml`."""

from blackjack.hosts.streamlit.shell import show

show()
