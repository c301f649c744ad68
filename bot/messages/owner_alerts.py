"""The DMs that tell the application's owner of a trouble with the bot itself, and of its end."""

from dataclasses import dataclass
from typing import Literal

from bot.ui.message import Message
from bot.ui.text import escape
from words import tr

Trouble = Literal["store", "backup", "quarantine", "crash"]


@dataclass(frozen=True, slots=True)
class Alert:
    """One piece of news for the owner."""

    trouble: Trouble
    is_over: bool = False
    cause: str = ""
    """The error as the log and `spellseeker status` give it, which is in English."""
    has_stopped: bool = False
    """Whether the database is lost, so that the bot is shutting down."""


def message(alert: Alert) -> Message:
    if alert.is_over:
        return Message(f"✅ {_ended(alert.trouble)}")
    # Translators: The blank is an error message, which stays in English.
    cause = tr("The error was: {error}", error=escape(alert.cause)) if alert.cause else ""
    return Message(f"⚠️ {_begun(alert)}\n{cause}".strip())


def _begun(alert: Alert) -> str:
    match alert.trouble:
        case "store" if alert.has_stopped:
            return tr(
                "**Spellseeker cannot save.** It has stopped. "
                "Run `spellseeker restore` to see the backups; its log says which to use."
            )
        case "store":
            return tr(
                "**Spellseeker cannot save.** No move is confirmed and no deadline passes until it can."
            )
        case "backup":
            return tr("**Spellseeker's backup failed.** Games go on, and it keeps trying.")
        case "quarantine":
            return tr(
                "**Discord has quarantined Spellseeker as spam,** so players are mentioned instead of "
                "sent DMs. You can appeal at <https://dis.gd/app-quarantine>."
            )
        case "crash":
            return tr(
                "**Spellseeker crashed, or its machine went down.** It is running again, and every match "
                "has that time back. If this keeps happening, look at the end of the last run's log."
            )


def _ended(trouble: Trouble) -> str:
    """The news that a trouble is over. A crash has none, since its one DM says that the bot is back."""
    return {
        "store": tr("**Spellseeker can save again.** Every match has the lost time back."),
        "backup": tr("**Spellseeker's backups no longer fail.**"),
        "quarantine": tr("**Spellseeker's quarantine is over.** Players get their DMs again."),
    }[trouble]
