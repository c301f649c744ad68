"""Says what went wrong: why a server's posts are held, and why the database could not save."""

from bot.ui.permission_names import PERMISSION_NAMES
from data.causes import Cause, Kind
from data.errors import Fault
from words import Phrase, all_of, any_of, tr

_CAUSES: dict[Kind, Phrase] = {
    # Translators: {status} and {code} are the numbers of an error.
    "refused": Phrase("Discord answered {status}, code {code}. Check the bot's role and the channel."),
    "automod": Phrase("AutoMod blocks a post in {channel}. Exempt the bot's role from it."),
    # Translators: "it" is a match or a post that the bot cannot send.
    "channel_gone": Phrase("Its channel is gone. Choose another with `/admin channel`."),
    # Translators: "it" is a match.
    "no_thread": Phrase("No thread can be kept open for it. Check the channel's thread settings."),
    # Translators: "it" is a match.
    "unplayable": Phrase("Its game cannot be loaded. Tell whoever hosts the bot, or cancel it."),
    "quarantined": Phrase(
        "Discord has quarantined the bot as spam, so players are mentioned instead of sent DMs. "
        "Whoever hosts it can appeal at https://dis.gd/app-quarantine."
    ),
    "post_dropped": Phrase("A post could not be sent. The bot's log has the cause."),
    # Translators: a press of a button, or a command.
    "press_failed": Phrase("A press failed. The bot's log has the cause."),
    # Translators: "it" is a match, in which a deadline or a computer's turn was due.
    "match_stuck": Phrase("It could not be moved on. The bot's log has the cause."),
    "other": Phrase("Something went wrong. The bot's log has the cause."),
}
_STORE_FAULTS = {
    Fault.DISK_FULL: Phrase("The disk is full."),
    Fault.DISK_FAILED: Phrase("The disk could not be written to."),
    Fault.LOCKED: Phrase("Another program has the database locked."),
    Fault.READ_ONLY: Phrase("The database file is read-only."),
    Fault.CANNOT_OPEN: Phrase("The database file cannot be opened."),
    Fault.NOT_A_DATABASE: Phrase("The bot's file is not a database."),
    Fault.DAMAGED: Phrase("The database is damaged."),
    Fault.FILES_LOST: Phrase("The database's files have been deleted, moved or overwritten."),
    Fault.CHANGED_ELSEWHERE: Phrase("The match was changed by another program."),
    Fault.NEWER_FORMAT: Phrase("The data was saved by a newer version of the bot."),
    Fault.STOPPING: Phrase("The bot is stopping."),
    Fault.OTHER: Phrase("The database could not be used."),
}


def explain(cause: Cause) -> str:
    """What went wrong in a server and what to do about it, for its admins."""
    channel = f"<#{cause.channel_id}>"
    if cause.kind != "permission":
        return _CAUSES[cause.kind].fill(channel=channel, status=cause.status, code=cause.code)
    if cause.permissions:
        return tr(
            "The bot lacks {permissions} in {channel}. Grant it, and play goes on.",
            permissions=all_of(str(PERMISSION_NAMES[key]) for key in cause.permissions),
            channel=channel,
        )
    return tr(
        "The bot lacks one of {permissions} in {channel}. Grant it, and play goes on.",
        permissions=any_of(map(str, PERMISSION_NAMES.values())),
        channel=channel,
    )


def of_store(fault: Fault) -> str:
    """One sentence for a player, on why the database could not be read or written."""
    return str(_STORE_FAULTS[fault])
