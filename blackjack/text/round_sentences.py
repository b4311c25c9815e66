"""What just happened in a round, and what to do next. Only face-up cards are ever named."""

from collections.abc import Sequence

from blackjack.engine.hand import LIMIT, Hand
from blackjack.engine.round import Action, Event, Phase, Round
from blackjack.text import sentences
from blackjack.text.catalogue import Words


def held(t: Words, hand: Hand) -> str:
    """ "Hard" means nothing to a beginner until there is an ace to be hard about."""
    return sentences.total_phrase(t, hand) if hand.aces and not hand.is_bust else str(hand.total)


def event_sentence(t: Words, played: Round, event: Event, names: Sequence[str]) -> str:
    """`names` are by seat."""
    who = "dealer" if event.seat == played.dealer_seat else "player"
    what = "bust" if event.hand.is_bust else event.action
    return t(
        f"play.event.{who}.{what}",
        name=names[event.seat],
        card=sentences.card_name(t, event.hand.cards[-1]),
        total=event.hand.total,
        hand=held(t, event.hand),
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


def table_talk(t: Words, played: Round, names: Sequence[str], *, is_alone: bool = False) -> str:
    """The one sentence of a game: what matters most just now."""
    dealer, last = played.hands[-1], played.log[-1] if played.log else None
    if played.results and is_alone:
        yours = played.players[0].total
        return t(f"play.talk.alone.{played.results[0].reason}", total=yours, dealer=dealer.total)
    if played.results:
        winners = _winners(played, names)
        key = f"{'bust' if dealer.is_bust else 'stood'}.{'winners' if winners else 'nobody'}"
        return t(
            f"play.talk.{key}", total=dealer.total, names=t.listed(winners), count=len(winners)
        )
    name = t("play.you") if is_alone else names[played.turn]
    if last and last.hand.is_bust:
        key = "next" if played.phase is Phase.PLAYERS else "turn"
        return t(
            f"play.talk.after_bust.{key}", name=names[last.seat], total=last.hand.total, next=name
        )
    if played.phase is Phase.HIDDEN_CARD:
        return t("play.talk.turn", name=name)
    hand = played.hands[played.turn]
    holding = held(t, hand)
    if played.phase is Phase.DEALER:
        return t("play.talk.dealer", hand=holding)
    has_shrunk = len(hand) > 2 and hand.first(len(hand) - 1).is_soft and not hand.is_soft
    key = "ace_shrank" if has_shrunk else "at_21" if hand.total == LIMIT else "has"
    return t(
        f"play.talk.{'you' if is_alone else 'player'}.{key}",
        name=name,
        hand=holding,
        total=hand.total,
    )


def coaching(t: Words, played: Round, names: Sequence[str]) -> str:
    """For a lesson: the latest move, and the reasoning for the next."""
    last = event_sentence(t, played, played.log[-1], names) if played.log else t("play.event.dealt")
    return f"{last} {_what_next(t, played, names)}"


def _winners(played: Round, names: Sequence[str]) -> list[str]:
    return [name for name, result in zip(names, played.results, strict=False) if result.points]


def _what_next(t: Words, played: Round, names: Sequence[str]) -> str:
    if played.phase is Phase.OVER:
        winners = _winners(played, names)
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
    holding = t("play.next.has", name=names[played.turn], hand=held(t, hand))
    return f"{holding} {t(f'play.next.{key}', room=room)}"
