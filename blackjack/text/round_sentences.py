"""What just happened in a round, and what to do next. Only face-up cards are ever named."""

from collections.abc import Sequence

from blackjack.engine.hand import LIMIT
from blackjack.engine.round import Action, Event, Phase, Round
from blackjack.text import sentences
from blackjack.text.catalogue import Words


def event_sentence(t: Words, played: Round, event: Event, names: Sequence[str]) -> str:
    """`names` are by seat."""
    who = "dealer" if event.seat == played.dealer_seat else "player"
    what = "bust" if event.hand.is_bust else event.action
    return t(
        f"play.event.{who}.{what}",
        name=names[event.seat],
        card=sentences.card_name(t, event.hand.cards[-1]),
        total=event.hand.total,
        hand=sentences.total_phrase(t, event.hand),
    )


def dealer_story(t: Words, played: Round, names: Sequence[str]) -> list[str]:
    """Each of the dealer's moves, followed by the rule for the hand that it left."""
    return [
        " ".join(
            (
                event_sentence(t, played, event, names),
                sentences.dealer_reason(t, event.hand, played.rules),
            )
        )
        for event in played.log
        if event.seat == played.dealer_seat and event.action is not Action.STAND
    ]


def coaching(t: Words, played: Round, names: Sequence[str], is_alone: bool = False) -> str:
    last = event_sentence(t, played, played.log[-1], names) if played.log else t("play.event.dealt")
    if is_alone and played.results:
        return f"{last} {t(f'play.next.alone.{played.results[0].outcome}')}"
    return f"{last} {_what_next(t, played, names, is_alone)}"


def _what_next(t: Words, played: Round, names: Sequence[str], is_alone: bool) -> str:
    if played.phase is Phase.OVER:
        winners = [name for name, won in zip(names, played.results, strict=False) if won.points]
        key = "winners" if winners else "no_winners"
        return t(f"play.next.{key}", names=t.listed(winners), count=len(winners))
    if played.phase is Phase.HIDDEN_CARD:
        everyone_bust = all(hand.is_bust for hand in played.players)
        return t("play.next.turn_anyway" if everyone_bust else "play.next.turn")
    if played.phase is Phase.DEALER:
        return t("play.next.dealer")
    hand = played.hands[played.turn]
    room = LIMIT - hand.total
    key = "at_21" if not room else "soft" if hand.is_soft else "safe" if room >= 10 else "risky"
    has = "play.next.you_have" if is_alone else "play.next.has"
    holding = t(has, name=names[played.turn], hand=sentences.total_phrase(t, hand))
    return f"{holding} {t(f'play.next.{key}', room=room)}"
