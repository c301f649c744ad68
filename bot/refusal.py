"""The one error that a person is meant to read."""


class Refusal(Exception):
    """Nothing was changed. The message is private, in the reader's language, and says what to do instead."""
