"""Progress as the browser stores it."""

from blackjack.records.document import Format, field, list_field
from blackjack.teaching.progress import Progress
from blackjack.teaching.quiz.learner import Learner

FORMAT = Format("blackjack-at-home/progress", version=1, foreign="not_progress")


def dump_progress(progress: Progress) -> str:
    return FORMAT.dump(
        {
            "done": sorted(progress.done),
            "last_page": progress.last_page,
            "ready": progress.is_ready,
            "practice": progress.learner.to_json(),
        }
    )


def load_progress(text: str) -> Progress:
    document = FORMAT.load(text)
    return Progress(
        done=frozenset(list_field(document, "done", str)),
        last_page=field(document, "last_page", str),
        learner=Learner.from_json(field(document, "practice", dict)),
        is_ready=field(document, "ready", bool),
    )
