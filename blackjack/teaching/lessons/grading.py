"""Grades a learner's try with the engine, and says why in the try's own numbers."""

from collections.abc import Collection
from dataclasses import dataclass

from blackjack.engine.hand import ACE_HIGH, LIMIT, Hand, Kind
from blackjack.engine.outcome import settle
from blackjack.teaching.lessons.hints import Hint, hint
from blackjack.teaching.lessons.tasks import Build, Unmet, Values, values_of
from blackjack.text import sentences
from blackjack.text.catalogue import Words


@dataclass(frozen=True)
class Grade:
    is_right: bool
    text: str


def grade_build(
    t: Words, task: Build, hand: Hand, found: Collection[Values] = (), *, briefly: bool = False
) -> Grade:
    """A miss says what is wrong and what to do next; `briefly`, for a child, only the latter.

    `found` are the earlier answers to a task that asks for several.
    """
    unmet = task.unmet(hand)
    if unmet is None and values_of(hand) not in found:
        return Grade(True, t("lesson.solved", why=_why_right(t, task, hand)))
    if unmet is Unmet.NOTHING_ADDED:
        return Grade(False, t("lesson.miss.begin"))
    advice = hint(task, hand, found)
    is_on_the_way = advice is not None and not (advice.remove or advice.clear)
    if unmet is Unmet.ONE_CARD and is_on_the_way and not task.total:
        # Naming a card here would answer the task before the learner has tried.
        return Grade(False, t("lesson.miss.one_card"))
    if unmet is None:
        why = t("lesson.found_before")
    elif is_on_the_way and (briefly or unmet in (Unmet.ONE_CARD, Unmet.TOTAL)):
        why = ""
    else:
        why = t("lesson.miss.dead_end") if briefly else _why_wrong(t, task, hand, unmet)
    return Grade(False, f"{why} {_advice(t, advice) if advice else ''}".strip())


def _why_right(t: Words, task: Build, hand: Hand) -> str:
    if task.dealer is not None:
        return sentences.result_reason(t, settle(hand, task.dealer), hand, task.dealer)
    if task.decision:
        return sentences.dealer_reason(t, hand)
    if task.kind:
        return sentences.kind_reason(t, hand)
    return t("lesson.adds_up", sum=_sum(hand.values), total=hand.total)


def _why_wrong(t: Words, task: Build, hand: Hand, unmet: Unmet) -> str:
    match unmet:
        case Unmet.ODD_TABLE:
            return sentences.oddity_message(t, task.oddities(hand)[0])
        case Unmet.BUST:
            return t("lesson.miss.bust")
        case Unmet.ONE_CARD | Unmet.TOTAL:
            return _why_out_of_reach(t, task, hand)
        case Unmet.KIND | Unmet.DECISION | Unmet.RESULT:
            return _why_right(t, task, hand)
        case Unmet.CARDS:
            return t("lesson.miss.cards", wanted=task.cards, used=len(hand))
        case _:
            return t(f"lesson.miss.{unmet}", count=task.aces if unmet is Unmet.ACES else task.faces)


def _why_out_of_reach(t: Words, task: Build, hand: Hand) -> str:
    """No card that is added can mend this hand."""
    if task.total and hand.total > task.total:
        return t("lesson.miss.too_high", total=task.total, gap=hand.total - task.total)
    if task.total and task.cards and len(hand) >= task.cards:
        return t("lesson.miss.no_more_cards", total=task.total, count=task.cards)
    if task.kind is Kind.SOFT and not hand.is_soft:
        return t("lesson.miss.needs_soft")
    return t("lesson.miss.dead_end")


def _advice(t: Words, advice: Hint) -> str:
    if advice.gap:
        return t("lesson.hint.gap", gap=advice.gap)
    new = advice.add and t(f"lesson.a_card.{advice.add.rank}")
    old = advice.remove and t(f"lesson.the_card.{advice.remove.rank}")
    key = "clear" if advice.clear else "swap" if old and new else "remove" if old else "add"
    return t(f"lesson.hint.{key}", new=new, old=old)


def grade_count(t: Words, hand: Hand, guess: int) -> Grade:
    if guess == hand.total:
        return Grade(True, t("lesson.count.right", sum=_sum(hand.values), total=hand.total))
    return Grade(False, t(f"lesson.count.{'short' if guess < hand.total else 'far'}", guess=guess))


def flipped_values(hand: Hand, high: Collection[int]) -> tuple[int, ...]:
    """The values when the aces at the positions in `high` are 11, wisely or not."""
    return tuple(
        ACE_HIGH if card.is_ace and at in high else card.rank.low_value
        for at, card in enumerate(hand)
    )


def describe_flip(t: Words, values: tuple[int, ...]) -> str:
    key = "crash" if sum(values) > LIMIT else "fits"
    return t(f"lesson.flip.{key}", sum=_sum(values), total=sum(values))


def grade_flip(t: Words, hand: Hand, values: tuple[int, ...]) -> Grade:
    total = sum(values)
    if total == hand.total:
        return Grade(True, t(f"lesson.flip.right_{'high' if hand.is_soft else 'low'}", total=total))
    return Grade(False, t(f"lesson.flip.{'too_far' if total > LIMIT else 'room'}", total=total))


def _sum(values: tuple[int, ...]) -> str:
    return " + ".join(map(str, values))
