"""Where a try at a task stands. Each is drawn by `templates/tasks/<type>.html`."""

from dataclasses import replace

from blackjack.engine.dealer import DealerAction
from blackjack.engine.hand import Hand
from blackjack.engine.house_rules import HouseRules
from blackjack.engine.outcome import settle
from blackjack.teaching.lessons import grading
from blackjack.teaching.lessons.tasks import Build, Count, Flip, PlayDealer, Quiz, Task
from blackjack.teaching.quiz.options import choice_ids
from blackjack.teaching.quiz.question import Ask
from blackjack.teaching.quiz.wording import feedback
from blackjack.text import sentences
from blackjack.ui.fields import Fields
from blackjack.ui.legacy import DEALER, Screen, Seat, View, builder_for, hand_code, read_seats

_POSITIONS = range(30)


def attempt_view(screen: Screen, task: Task) -> View:
    """Always holds `is_solved`."""
    match task:
        case Build():
            view = _build(screen, task)
        case Quiz():
            view = _quiz(screen, task)
        case PlayDealer():
            view = _play_dealer(screen, task)
        case Count():
            view = _count(screen, task)
        case Flip():
            view = _flip(screen, task)
    return {"task": task, **view}


def flip_ace(state: Fields, action: Fields) -> None:
    flipped = flipped_aces(state) ^ {action.integer("at", _POSITIONS, 0)}
    state["flipped"] = ",".join(map(str, sorted(flipped)))
    state.drop("checked")


def flipped_aces(state: Fields) -> set[int]:
    """The positions tapped an odd number of times."""
    return {at for at in _POSITIONS if str(at) in state["flipped"].split(",")}


def _build(screen: Screen, task: Build) -> View:
    t, state = screen.t, screen.state
    state.setdefault("hand", hand_code(task.start))
    label = "hand.the_dealer" if task.decision else "lesson.your_hand"
    (mine,) = read_seats(screen, {"hand": t(label)})
    fixed = [(DEALER, t("hand.the_dealer"), task.dealer)] if task.dealer else []
    fixed += [(f"p{n}", t("lesson.other_player"), hand) for n, hand in enumerate(task.others)]
    seats = (
        *(Seat(*row, is_editable=False) for row in fixed),
        replace(mine, locked=len(task.start)),
    )
    grade = grading.grade_build(t, task, mine.hand)
    text, found = grade.text, state["found"].split()
    cards = ",".join(map(str, sorted(mine.hand.values, reverse=True)))
    if state["newest"] != cards:
        state.drop("newest")
    if grade.is_right and task.find > 1:
        if cards not in found:
            found.append(cards)
            state.update(found=" ".join(found), newest=cards)
        if len(found) < task.find:
            key = "found" if state["newest"] else "found_before"
            text = t(f"lesson.{key}", count=task.find - len(found))
    return {
        "builder": builder_for(screen, seats, HouseRules()),
        "text": text,
        "found": [cards.replace(",", " + ") for cards in found],
        "is_solved": grade.is_right and (task.find == 1 or len(found) >= task.find),
    }


def _quiz(screen: Screen, task: Quiz) -> View:
    question = task.question
    chosen = screen.state.option("choice", choice_ids(question))
    reply = feedback(screen.t, question, chosen) if chosen else None
    settled = task.players if task.ask in (Ask.OUTCOME, Ask.WHO_SCORES) else ()
    return {
        "chosen": chosen,
        "feedback": reply,
        "reasons": [settle(hand, question.dealer_hand, question.rules).reason for hand in settled],
        "is_solved": bool(reply and reply.is_right),
    }


def _play_dealer(screen: Screen, task: PlayDealer) -> View:
    """`deals` has a letter for each tap: turn, draw or stand. A wrong one is explained only."""
    t, steps = screen.t, task.steps
    at, text, is_solved, is_wrong = -1, t("lesson.deal.begin"), False, False
    for move in screen.state["deals"]:
        if at < 0:
            at, text = 0, t("lesson.deal.turned")
        elif not is_solved and move != "t":
            step = steps[at]
            is_wrong = move != step.action[0]
            key = "wrong" if is_wrong else step.action
            at += not is_wrong and step.action is DealerAction.DRAW
            if steps[at].action is DealerAction.BUST:
                key = "bust"
            is_solved = key in ("bust", DealerAction.STAND)
            text = t(
                f"lesson.deal.{key}",
                total=sentences.total_sentence(t, step.hand),
                why=sentences.dealer_reason(t, step.hand),
                card=sentences.card_name(t, steps[at].hand.cards[-1]),
                end=steps[at].hand.total,
            )
    hand = steps[at].hand if at >= 0 else None
    return {"hand": hand, "text": text, "is_wrong": is_wrong, "is_solved": is_solved}


def _count(screen: Screen, task: Count) -> View:
    guess = screen.state.integer_or_none("choice", task.choices)
    grade = None if guess is None else grading.grade_count(screen.t, task.cards, guess)
    return {"guess": guess, "grade": grade, "is_solved": bool(grade and grade.is_right)}


def _flip(screen: Screen, task: Flip) -> View:
    t, state = screen.t, screen.state
    must_draw = bool(task.draw) and not state["drawn"]
    hand = task.cards if must_draw else Hand((*task.cards, *(task.draw or ())))
    high = flipped_aces(state) ^ (set(range(len(hand))) if task.aces_start_high else set())
    values = grading.flipped_values(hand, high)
    grade = grading.grade_flip(t, hand, values) if state["checked"] and not must_draw else None
    return {
        "hand": hand,
        "values": values,
        "must_draw": must_draw,
        "grade": grade,
        "text": grade.text if grade else grading.describe_flip(t, values),
        "is_solved": bool(grade and grade.is_right),
    }
