"""What a button knows a match or a tournament by."""

import secrets
from typing import NamedTuple


class Key(NamedTuple):
    """A restore gives numbers out again, so each comes with a random tag that it cannot."""

    id: int
    tag: str = ""
    """Empty for one that began without a tag, whose buttons have none."""

    def __str__(self) -> str:
        return f"{self.id}.{self.tag}" if self.tag else str(self.id)


def new_tag() -> str:
    return secrets.token_hex(3)
