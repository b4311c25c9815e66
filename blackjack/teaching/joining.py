"""Adds the learners of a backup to those already on a device, and overwrites none of them."""

from dataclasses import dataclass, replace

from blackjack.teaching.progress import Progress
from blackjack.teaching.roster import Picture, Profile, Roster


@dataclass(frozen=True)
class Joined:
    roster: Roster
    added: int
    left_out: int
    """For lack of room."""


def join(here: Roster, loaded: Roster) -> Joined:
    if loaded == Roster():
        return Joined(here, 0, 0)
    if here == Roster():
        return Joined(loaded, len(loaded.profiles), 0)
    profiles = {profile.picture: profile for profile in here.profiles}
    newcomers = _not_among(here.profiles, loaded.profiles)
    # Those who can keep their picture go first, so that it is not handed to somebody else.
    displaced = []
    for each in newcomers:
        not_begun = replace(each, progress=Progress())
        if profiles.get(each.picture, not_begun) == not_begun:
            profiles[each.picture] = each
        else:
            displaced.append(each)
    free = [picture for picture in Picture if picture not in profiles]
    for picture, each in zip(free, displaced, strict=False):
        profiles[picture] = replace(each, picture=picture)
    left_out = len(displaced[len(free) :])
    return Joined(
        Roster(tuple(profiles.values()), here.chosen), len(newcomers) - left_out, left_out
    )


def _not_among(here: tuple[Profile, ...], loaded: tuple[Profile, ...]) -> list[Profile]:
    unmatched = [each for each in here if each not in loaded]
    newcomers = []
    for each in (each for each in loaded if each not in here):
        if twin := next((other for other in unmatched if _holds_all_of(other, each)), None):
            unmatched.remove(twin)
        else:
            newcomers.append(each)
    return newcomers


def _holds_all_of(here: Profile, loaded: Profile) -> bool:
    """Without a name, one who has come further may well be another child, so both are kept."""
    if here.name != loaded.name:
        return False
    now, then = here.progress, loaded.progress
    has_moved_on = (
        now.done >= then.done
        and now.learner.answered >= then.learner.answered
        and now.learner.right >= then.learner.right
        and (now.result is not None or then.result is None)
    )
    return now == then or (bool(here.name) and here.picture == loaded.picture and has_moved_on)
