"""What is asked, and about which cards. A question holds neither words nor its answer."""

from dataclasses import dataclass, field
from enum import StrEnum

from blackjack.engine.errors import BlackjackError
from blackjack.engine.hand import Hand
from blackjack.engine.house_rules import HouseRules


class Ask(StrEnum):
    TOTAL = "total"
    SOFT_OR_HARD = "soft-or-hard"
    IS_SOFT_17 = "is-soft-17"
    CAN_BUST = "can-bust"
    DEALER_MOVE = "dealer-move"
    OUTCOME = "outcome"
    WHO_SCORES = "who-scores"
    SPOT_MISTAKE = "spot-mistake"

    @property
    def is_about_a_round(self) -> bool:
        return self in (Ask.OUTCOME, Ask.WHO_SCORES, Ask.SPOT_MISTAKE)


@dataclass(frozen=True, slots=True)
class Question:
    ask: Ask
    players: tuple[Hand, ...] = ()
    dealer: Hand | None = None
    rules: HouseRules = field(default_factory=HouseRules)
    claimed_points: tuple[int, ...] = ()
    """What the score sheet gives each player, in a round with a mistake to spot."""

    def __post_init__(self) -> None:
        lacks_dealer = self.ask is Ask.DEALER_MOVE and not self.dealer
        lacks_round = self.ask.is_about_a_round and not (self.players and self.dealer)
        if lacks_dealer or lacks_round or not self.hands or not all(self.hands):
            raise BlackjackError("empty")
        if self.claimed_points and len(self.claimed_points) != len(self.players):
            raise ValueError("claimed_points needs one number for each player")

    @property
    def hands(self) -> tuple[Hand, ...]:
        return self.players if self.dealer is None else (*self.players, self.dealer)

    @property
    def hand(self) -> Hand:
        """The hand asked about: the first player's, or the dealer's at an empty table."""
        return self.hands[0]

    @property
    def dealer_hand(self) -> Hand:
        return self.dealer or Hand()

    @property
    def fingerprint(self) -> str:
        """The same for questions on the same cards, whatever their suits and order."""
        players = sorted(_sorted_ranks(hand) for hand in self.players)
        return "/".join([*players, _sorted_ranks(self.dealer_hand)]).strip("/")


def _sorted_ranks(hand: Hand) -> str:
    return " ".join(sorted(hand.ranks))
