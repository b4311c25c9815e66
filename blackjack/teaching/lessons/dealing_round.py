"""The round that the learner deals, as a row of small decisions that each have one right answer."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from blackjack.engine.round import Action, Phase, Round
from blackjack.teaching.lessons.first_game import DealingRound, played_out
from blackjack.teaching.lessons.moment import Moment
from blackjack.teaching.lessons.prose import StepProse
from blackjack.text.catalogue import Words
from blackjack.text.sentences import result_reason


def dealing_moments(
    t: Words, dealing: DealingRound, words: StepProse, names: Sequence[str]
) -> tuple[Moment, ...]:
    """`names` are the players', by seat."""
    dealt = dealing.dealt()
    players_done = dealt.play(*dealing.moves)
    seats = {f"seat-{seat}": name for seat, name in enumerate((*names, t("start.me")))}
    first, *rest = _giving_out(t, dealt, seats)
    return (
        replace(first, sentence=words.text, note=words.title),
        *rest,
        *_serving(t, dealt, dealing.moves, names),
        *_own_hand(t, players_done, names),
        *_awarding(t, played_out(players_done), names),
        _passing(t, played_out(players_done), seats),
    )


def _giving_out(t: Words, dealt: Round, seats: dict[str, str]) -> Iterator[Moment]:
    *face_up, (_, me) = [*seats.items()] * 2
    for out, (seat, name) in enumerate(face_up):
        why = t("start.dealing.not_me" if name == me else "start.dealing.not_them", name=name)
        yield Moment(dealt, t("start.dealing.who"), seats, right=seat, correction=why, dealt=out)
    yield Moment(
        dealt,
        t("start.dealing.last_card"),
        {"up": t("start.dealing.face_up"), "down": t("start.dealing.face_down")},
        right="down",
        correction=t("start.dealing.stays_hidden"),
        dealt=len(face_up),
    )


def _serving(
    t: Words, played: Round, moves: Sequence[Action], names: Sequence[str]
) -> Iterator[Moment]:
    for move in moves:
        yield Moment(
            played,
            t(f"start.dealing.says.{move}", name=names[played.turn]),
            {"hit": t("start.dealing.give"), "stand": t("start.dealing.move_on")},
            right=move.value,
            correction=t(f"start.dealing.means.{move}"),
            dealt=None if played.log else 2 * len(played.hands),
            focus=played.turn,
        )
        played = played.play(move)


def _own_hand(t: Words, played: Round, names: Sequence[str]) -> Iterator[Moment]:
    seats = zip(names, played.players, strict=True)
    out = [t("start.dealing.is_out", name=name) for name, hand in seats if hand.is_bust]
    done = " ".join((*out, t("start.dealing.players_done")))
    yield Moment(played, done, {"turn": t("start.turn")})
    played = played.play(Action.TURN_CARD)
    while played.phase is Phase.DEALER:
        (move,), total = played.legal_actions, played.dealer_face_up.total
        sentence = t("start.dealing.you_have", total=total)
        for name, hand in zip(names, played.players, strict=True):
            # The moment to learn that the dealer does not chase a player.
            if move is Action.STAND and not hand.is_bust and hand.total > total:
                sentence = t("start.dealing.behind", total=total, name=name, theirs=hand.total)
        yield Moment(
            played,
            sentence,
            {"hit": t("start.draw"), "stand": t("start.stand")},
            right=move.value,
            correction=t(f"start.dealing.must.{'draw' if move is Action.HIT else 'stand'}"),
        )
        played = played.play(move)


def _awarding(t: Words, played: Round, names: Sequence[str]) -> Iterator[Moment]:
    for seat, result in enumerate(played.results):
        yield Moment(
            played,
            t("start.dealing.points", name=names[seat]),
            {"point": t("start.dealing.one_point"), "nothing": t("start.dealing.no_point")},
            right="point" if result.points else "nothing",
            correction=result_reason(t, result, played.players[seat], played.dealer_face_up),
            focus=seat,
            settled=seat,
            new_moves=0,
        )


def _passing(t: Words, played: Round, seats: dict[str, str]) -> Moment:
    seat, name = next(iter(seats.items()))
    return Moment(
        played,
        t("start.dealing.pass"),
        seats,
        note=t("start.dealing.no_point_for_dealer"),
        right=seat,
        correction=t("start.dealing.passes", name=name),
        new_moves=0,
        is_last=True,
    )
