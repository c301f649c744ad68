"""Why a post is held or something went wrong in a server, as facts. `bot.messages.faults` words them."""

from typing import Literal

from msgspec import Struct, json

Kind = Literal[
    "permission",
    "refused",
    "automod",
    "channel_gone",
    "no_thread",
    "unplayable",
    "quarantined",
    "post_dropped",
    "press_failed",
    "match_stuck",
    "other",
]


class Cause(Struct, frozen=True, omit_defaults=True):
    """One thing that went wrong. A server's admins are shown it, so it must hold nothing secret."""

    kind: Kind
    channel_id: int = 0
    permissions: tuple[str, ...] = ()
    """The permissions that the bot lacks there, by discord.py's names. Empty if it cannot tell which."""
    status: int = 0
    """The HTTP status with which Discord refused a request."""
    code: int = 0
    """Discord's own error code for that refusal."""

    def stored(self) -> str:
        """The text for a database column. Equal causes give equal text."""
        return json.encode(self).decode()

    @classmethod
    def from_stored(cls, text: str) -> "Cause":
        return json.decode(text, type=cls)
