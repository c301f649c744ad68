"""Codes that stand in a `name` field for a player who has no name of their own to show.

Each begins with a control character. Those are removed from every real name before it is stored, so nobody
can be mistaken for one. `bot.ui.text.shown_name` puts a code into words, and `Names` does so for a table.
"""

ERASED = "\x01erased"
"""Someone who has had their data erased, or whose erasure has begun."""
BANNED = "\x01banned"
"""Someone whom the server has banned. Their real name is kept in their membership, in case it is lifted."""
COMPUTERS = tuple(f"\x01computer{number}" for number in range(1, 6))
"""The computer players at one table, in the order in which they are seated."""
