"""Threads in place of the worker processes."""

import asyncio
from unittest.mock import patch

from bot.host.workers import Worker


def threads_for_workers():
    """A patch. A process would take a second to start, and know neither the pseudo-language nor any patch."""
    return patch.multiple(Worker, run=lambda _, work, patience: asyncio.to_thread(work), started=True)
