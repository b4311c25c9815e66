"""One line a measure: the app, the baseline, their ratio, and whether the target is met."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import ceil, nan

_COLUMNS = "{:<46}{:>9}{:>10}{:>7}  {:<22}{}"
HEADING = _COLUMNS.format("Measure", "App", "Baseline", "Ratio", "Target", "").rstrip()


@dataclass(frozen=True)
class Target:
    words: str
    is_met: Callable[[float, float], bool]
    """Given the app's figure and the baseline's."""


def at_most(limit: float) -> Target:
    return Target(f"at most {limit:g}", lambda app, _: app <= limit)


def under(limit: float) -> Target:
    return Target(f"under {limit:g}", lambda app, _: app < limit)


def ratio_at_most(limit: float) -> Target:
    return Target(f"ratio at most {limit:g}", lambda app, baseline: app <= limit * baseline)


@dataclass(frozen=True)
class Measure:
    name: str
    app: float
    baseline: float
    target: Target | None = None
    decimals: int = 0

    @property
    def is_missed(self) -> bool:
        return self.target is not None and not self.target.is_met(self.app, self.baseline)

    def __str__(self) -> str:
        has_ratio = self.app > 0 and self.baseline > 0
        return _COLUMNS.format(
            self.name,
            f"{self.app:.{self.decimals}f}",
            f"{self.baseline:.{self.decimals}f}",
            f"{self.app / self.baseline:.3f}" if has_ratio else "",
            self.target.words if self.target else "",
            "MISSED" if self.is_missed else "met" if self.target else "",
        ).rstrip()


def percentile(values: Sequence[float], percent: int) -> float:
    """By nearest rank. Of nothing it is NaN, which meets no target."""
    return sorted(values)[ceil(len(values) * percent / 100) - 1] if values else nan
