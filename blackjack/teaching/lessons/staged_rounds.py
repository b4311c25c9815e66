"""Tells a staged round as it goes. The learner chooses freely, and the engine does the rest."""

from collections.abc import Sequence

from blackjack.engine.hand import LIMIT, Hand
from blackjack.engine.outcome import Reason
from blackjack.engine.round import Action, Phase, Round
from blackjack.teaching.lessons.first_game import StagedRound, played_out
from blackjack.teaching.lessons.moment import NEXT, Moment
from blackjack.teaching.lessons.prose import StepProse
from blackjack.text.catalogue import Words


def staged_moment(t: Words, staged: StagedRound, words: StepProse, taps: Sequence[str]) -> Moment:
    """The step's text opens the round, and its title names the rule afterwards."""
    before = played = staged.dealt()
    for tap in taps:
        before, played = played, _after(played, Action(tap))
    new_moves = len(played.log) - len(before.log)
    mine, dealer = played.players[0], played.dealer_face_up
    note = ""
    match played.phase:
        case Phase.PLAYERS:
            sentence = _after_a_hit(t, mine) if taps else words.text
            choices = {"hit": t("start.hit"), "stand": t("start.stand")}
        case Phase.HIDDEN_CARD:
            sentence = t("start.player.bust", total=mine.total)
            choices = {"turn": t("start.turn")}
        case Phase.DEALER:
            is_ahead = dealer.total > mine.total and len(dealer) == 2
            sentence = t(
                f"start.dealer.{'draws_ahead' if is_ahead else 'draws'}", total=dealer.total
            )
            if _has_shrunk(dealer):
                sentence, note = t("start.dealer.shrank", high=dealer.high_total), sentence
            choices = {"hit": t("start.next_card")}
        case Phase.OVER:
            sentence, note = _result(t, staged, played), words.title
            choices = {NEXT: t("start.next")}
    # A hand that has just gone through the wall stays on the track.
    focus = 0 if played.phase is Phase.HIDDEN_CARD else None
    return Moment(
        played, sentence, choices, note, focus=focus, new_moves=new_moves, is_last=NEXT in choices
    )


def _after(played: Round, action: Action) -> Round:
    """A stand turns the hidden card, and a dealer who must stand does so without a tap."""
    played = played.play(action)
    if action is Action.STAND:
        played = played.play(Action.TURN_CARD)
    return played.play(Action.STAND) if played.legal_actions == (Action.STAND,) else played


def _has_shrunk(hand: Hand) -> bool:
    return hand.first(len(hand) - 1).is_soft and not hand.is_soft


def _after_a_hit(t: Words, hand: Hand) -> str:
    key = "at_21" if hand.total == LIMIT else "shrank" if _has_shrunk(hand) else "hit"
    return t(f"start.player.{key}", total=hand.total, high=hand.high_total)


def _result(t: Words, staged: StagedRound, played: Round) -> str:
    (mine, dealer), reason = played.hands, played.results[0].reason
    total = t("start.dealer.soft", total=dealer.total) if dealer.is_soft else dealer.total
    if reason is not Reason.PLAYER_BUST:
        return t(f"start.result.{reason}", dealer=total)
    if dealer.is_bust:
        return t("start.result.both_bust")
    safe_hits = [Action.HIT] * (len(mine) - 3)
    instead = played_out(staged.dealt().play(*safe_hits, Action.STAND))
    outcome, before = instead.results[0].outcome, instead.players[0].total
    return t(f"start.result.player_bust.{outcome}", dealer=total, before=before)
