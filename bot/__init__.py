"""Discord and the command line."""

__version__ = "0.5.0"
