"""The ring of spaces, what stands on it, and which pieces are free to move."""

from collections.abc import Iterable, Sequence

from msgspec import Struct

SPACES = 16
KEEP = 0
"""Ravenskeep, where a tower's number is expected. The others are 1 to `MOST_TOWERS`."""
MOST_TOWERS = 9
ROOM = 6
"""A wizard may not land where this many already stand."""

Crowd = tuple[int, ...]
"""The wizards on one surface, as their owners' seats in ascending order."""


class Track(Struct, gc=False):
    """Nothing ever lands on Ravenskeep, so it is always on top of its space and is left out of `stacks`."""

    keep: int
    stacks: list[tuple[int, ...]]
    """By space: the towers from the ground up."""
    visible: list[Crowd]
    """By space: the wizards on its top surface."""
    under: list[Crowd]
    """By tower, Ravenskeep included: the wizards directly beneath it."""

    @classmethod
    def empty(cls, keep: int = 0) -> "Track":
        return cls(keep, [()] * SPACES, [()] * SPACES, [()] * (MOST_TOWERS + 1))

    def copy(self) -> "Track":
        return Track(self.keep, self.stacks[:], self.visible[:], self.under[:])

    def space_of(self, tower: int) -> int:
        for space, stack in enumerate(self.stacks):
            if tower in stack:
                return space
        return self.keep

    def pile(self, space: int) -> tuple[int, ...]:
        """The towers on a space from the ground up, Ravenskeep included."""
        return (*self.stacks[space], KEEP) if space == self.keep else self.stacks[space]

    def spaces_with(self, seat: int) -> list[int]:
        """Where a seat has a visible wizard."""
        return [space for space, crowd in enumerate(self.visible) if seat in crowd]

    def movable_wizards(self, spaces: Iterable[int], by: int, count: int = 1) -> list[int]:
        """Those of the spaces from which `count` wizards would find room, as they do in Ravenskeep."""
        visible, most = self.visible, ROOM - count
        return [space for space in spaces if len(visible[(space + by) % SPACES]) <= most]

    def movable_towers(self, towers: Sequence[int], by: int) -> Sequence[int]:
        """Those of the towers that would not land on Ravenskeep's space."""
        blocked = self.stacks[(self.keep - by) % SPACES]
        return [tower for tower in towers if tower not in blocked] if blocked else towers

    def add_wizards(self, space: int, owner: int, count: int = 1) -> None:
        self.visible[space] = tuple(sorted(self.visible[space] + (owner,) * count))


def without(crowd: Crowd, owner: int, count: int = 1) -> Crowd:
    first = crowd.index(owner)
    return crowd[:first] + crowd[first + count :]
