"""The learners who share a device. Each is known by a picture, so that none need read."""

from dataclasses import dataclass, field, replace
from enum import StrEnum

from blackjack.engine.errors import BlackjackError
from blackjack.engine.names import tidy_names
from blackjack.teaching.progress import Progress


class Picture(StrEnum):
    """Browsers store the ids. There is room for as many learners as there are pictures."""

    FOX = "fox"
    OWL = "owl"
    FROG = "frog"
    CAT = "cat"
    BEAR = "bear"
    RABBIT = "rabbit"
    PIG = "pig"
    WHALE = "whale"


@dataclass(frozen=True)
class Profile:
    picture: Picture = Picture.FOX
    name: str = ""
    progress: Progress = field(default_factory=Progress)


@dataclass(frozen=True)
class Roster:
    """Never empty: someone alone is the first learner without having to know it."""

    profiles: tuple[Profile, ...] = (Profile(),)
    chosen: Picture = Picture.FOX

    def __post_init__(self) -> None:
        if self.chosen not in self.pictures or len(set(self.pictures)) < len(self.profiles):
            raise BlackjackError("damaged_progress")

    @property
    def pictures(self) -> tuple[Picture, ...]:
        return tuple(profile.picture for profile in self.profiles)

    @property
    def free_pictures(self) -> tuple[Picture, ...]:
        return tuple(picture for picture in Picture if picture not in self.pictures)

    @property
    def current(self) -> Profile:
        return self.profiles[self.pictures.index(self.chosen)]

    @property
    def is_shared(self) -> bool:
        return len(self.profiles) > 1

    def choose(self, picture: Picture) -> "Roster":
        """A picture that nobody has becomes a new learner."""
        newcomer = () if picture in self.pictures else (Profile(picture),)
        return Roster(self.profiles + newcomer, picture)

    def with_progress(self, progress: Progress) -> "Roster":
        return self._with_current(replace(self.current, progress=progress))

    def with_name(self, typed: str) -> "Roster":
        return self._with_current(replace(self.current, name=tidy_name(typed)))

    def with_picture(self, picture: Picture) -> "Roster":
        """Nothing changes if the picture is somebody else's."""
        if picture in self.pictures:
            return self
        return self._with_current(replace(self.current, picture=picture))

    def without_current(self) -> "Roster":
        others = tuple(profile for profile in self.profiles if profile.picture != self.chosen)
        return Roster(others, others[0].picture) if others else Roster()

    def _with_current(self, changed: Profile) -> "Roster":
        profiles = (changed if each.picture == self.chosen else each for each in self.profiles)
        return Roster(tuple(profiles), changed.picture)


def tidy_name(typed: str) -> str:
    """As on a score sheet, except that a learner may go without."""
    return tidy_names([typed])[0] if typed.strip() else ""
