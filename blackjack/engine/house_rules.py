"""What a table may agree to play differently."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class HouseRules:
    dealer_hits_soft_17: bool = False
