"""Exact chances of the point, for one deck less every face-up card."""

from blackjack.odds.position import Chances, Move, chances

__all__ = ["Chances", "Move", "chances"]
