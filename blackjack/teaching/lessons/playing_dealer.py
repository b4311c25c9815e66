"""The task in which the learner plays the dealer's hand. A wrong move is explained, not made."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from blackjack.engine.house_rules import HouseRules
from blackjack.engine.round import Action, Phase, Round
from blackjack.teaching.lessons.tasks import PlayDealer
from blackjack.text import sentences
from blackjack.text.catalogue import Words

AGAIN = "again"
_CHOICES = {
    Phase.HIDDEN_CARD: {"turn": "lesson.deal.turn"},
    Phase.DEALER: {"hit": "lesson.deal.draw", "stand": "lesson.deal.stand"},
    Phase.OVER: {AGAIN: "lesson.again"},
}


@dataclass(frozen=True)
class DealerPlay:
    played: Round
    text: str
    choices: Mapping[str, str]
    is_wrong: bool
    restarts: int

    @property
    def is_solved(self) -> bool:
        return self.played.phase is Phase.OVER


def play_dealer_task(t: Words, task: PlayDealer, moves: Sequence[str]) -> DealerPlay:
    hands, deck = (*task.players, task.cards.first(2)), task.cards.cards[2:]
    played = start = Round(hands, deck, HouseRules(), turn=len(task.players))
    is_wrong = False
    for move in moves:
        is_wrong = move != AGAIN and move not in played.legal_actions
        if not is_wrong:
            played = start if move == AGAIN else played.play(Action(move))
    choices = {move: t(key) for move, key in _CHOICES[played.phase].items()}
    return DealerPlay(played, _told(t, played, is_wrong), choices, is_wrong, moves.count(AGAIN))


def _told(t: Words, played: Round, is_wrong: bool) -> str:
    if not played.log:
        return t("lesson.deal.begin")
    hand, action = played.dealer_face_up, played.log[-1].action
    before = hand.first(len(hand) - 1) if action is Action.HIT and not is_wrong else hand
    what = "wrong" if is_wrong else "bust" if hand.is_bust else action
    return t(
        f"lesson.deal.said.{what}",
        total=sentences.total_sentence(t, before) if before.aces else f"{before.total}.",
        why=sentences.dealer_reason(t, before),
        before=before.total,
        end=hand.total,
    )
