"""Grades a learner's try with the engine, and says why in the try's own numbers."""

from collections.abc import Collection
from dataclasses import dataclass

from blackjack.engine.dealer import DealerReason, dealer_decision
from blackjack.engine.hand import ACE_HIGH, LIMIT, Hand, Kind
from blackjack.engine.oddities import table_oddities
from blackjack.engine.outcome import settle
from blackjack.teaching.lessons.tasks import Build
from blackjack.text import sentences
from blackjack.text.catalogue import Words


@dataclass(frozen=True)
class Grade:
    is_right: bool
    text: str


def grade_build(t: Words, task: Build, hand: Hand) -> Grade:
    if len(hand) <= len(task.start):
        return Grade(False, t("lesson.miss.begin"))
    if miss := _first_miss(t, task, hand):
        return Grade(False, miss)
    if task.dealer is not None:
        why = sentences.result_reason(t, settle(hand, task.dealer), hand, task.dealer)
    elif task.decision:
        why = sentences.dealer_reason(t, hand)
    elif task.kind:
        why = sentences.kind_reason(t, hand)
    else:
        why = t("lesson.adds_up", total=hand.total)
    return Grade(True, t("lesson.solved", why=why))


def _first_miss(t: Words, task: Build, hand: Hand) -> str:
    dealer = hand if task.decision else task.dealer
    players = task.others if task.decision else (*task.others, hand)
    if oddities := table_oddities(players, dealer):
        return sentences.oddity_message(t, oddities[0])
    may_bust = task.kind is Kind.BUST or task.decision is DealerReason.OVER_21 or task.result
    if hand.is_bust and not may_bust:
        return t("lesson.miss.bust_by_mistake", total=hand.total)
    if task.total and hand.total < task.total and _is_dead_end(task, hand):
        return t("lesson.miss.dead_end", total=task.total, reached=hand.total)
    if task.total and hand.total != task.total:
        key = "too_low" if hand.total < task.total else "too_high"
        return t(f"lesson.miss.{key}", total=task.total, gap=abs(task.total - hand.total))
    if len(hand) < 2:
        return t("lesson.miss.one_card")
    if task.kind and hand.kind is not task.kind:
        return t(f"lesson.miss.{task.kind}", why=sentences.kind_reason(t, hand))
    if task.decision and task.decision not in _dealer_reasons(hand):
        return t("lesson.miss.other", why=sentences.dealer_reason(t, hand))
    if task.dealer and (result := settle(hand, task.dealer)).reason is not task.result:
        return t("lesson.miss.other", why=sentences.result_reason(t, result, hand, task.dealer))
    if task.cards and len(hand) != task.cards:
        return t("lesson.miss.cards", wanted=task.cards, used=len(hand))
    if hand.aces < task.aces:
        return t("lesson.miss.aces", count=task.aces)
    if sum(rank.is_face for rank in hand.ranks) < task.faces:
        return t("lesson.miss.faces", count=task.faces)
    return ""


def _is_dead_end(task: Build, hand: Hand) -> bool:
    """Whether no run of the few cards on offer leads from `hand` to the total."""
    if not task.offer:
        return False
    hands = [hand]
    while hands and all(each.total != task.total for each in hands):
        longer = (each.add(card) for each in hands for card in task.offer)
        hands = list({(h.kind, h.total): h for h in longer if not h.is_bust}.values())
    return not hands


def _dealer_reasons(hand: Hand) -> set[DealerReason]:
    """Soft 17 has a reason of its own, but it has reached 17 too."""
    reason = dealer_decision(hand).reason
    return {reason, DealerReason.REACHED_17} if reason is DealerReason.STANDS_SOFT_17 else {reason}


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
