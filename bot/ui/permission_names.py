"""The seven permissions that the bot needs: discord.py's name for each, and the one in Discord's settings."""

from words import Phrase

PERMISSION_NAMES = {
    "view_channel": Phrase.in_context("a permission, as Discord names it", "View Channel"),
    "send_messages": Phrase.in_context("a permission, as Discord names it", "Send Messages"),
    "send_messages_in_threads": Phrase.in_context(
        "a permission, as Discord names it", "Send Messages in Threads"
    ),
    "create_public_threads": Phrase.in_context("a permission, as Discord names it", "Create Public Threads"),
    "attach_files": Phrase.in_context("a permission, as Discord names it", "Attach Files"),
    "embed_links": Phrase.in_context("a permission, as Discord names it", "Embed Links"),
    "read_message_history": Phrase.in_context("a permission, as Discord names it", "Read Message History"),
}
