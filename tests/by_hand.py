"""The rules once more, on plain rank names, so that no test asks the engine what to expect."""

from itertools import product

RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
_WORTH = {"A": (1, 11), "J": (10,), "Q": (10,), "K": (10,)}


def _sums(ranks):
    return {sum(way) for way in product(*(_WORTH.get(rank) or (int(rank),) for rank in ranks))}


def total(ranks):
    sums = _sums(ranks)
    return max((each for each in sums if each <= 21), default=min(sums))


def kind(ranks):
    if total(ranks) > 21:
        return "bust"
    return "hard" if total(ranks) == min(_sums(ranks)) else "soft"


def dealer_draws(ranks, hits_soft_17=False):
    return total(ranks) < 17 or (hits_soft_17 and (kind(ranks), total(ranks)) == ("soft", 17))


def table_row(player, dealer):
    mine, theirs = total(player), total(dealer)
    if mine > 21:
        return "player_bust"
    if theirs > 21:
        return "dealer_bust"
    if mine == theirs:
        return "equal"
    return "player_higher" if mine > theirs else "dealer_higher"


def points(player, dealer):
    return int(table_row(player, dealer) in ("dealer_bust", "player_higher"))
