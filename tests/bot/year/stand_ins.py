"""What is replaced so that a run is quick and repeats: pictures, hints, the puzzle's maker and the lots."""

import inspect
import json
import sys
from contextlib import ExitStack, contextmanager
from dataclasses import is_dataclass
from itertools import count
from types import SimpleNamespace
from unittest.mock import patch

from bot.commands import tournament
from bot.games import covers
from bot.games.registry import offered
from bot.games.seeker import plan_page
from bot.games.seeker.puzzle.presenter import SeekerPuzzle
from bot.host.lobby import retries, starting
from render.kit.picture import Picture
from tests.bot.kept_puzzle import STORED
from tests.threads import threads_for_workers


@contextmanager
def stand_ins(seed):
    for key in offered():  # These are remembered for the whole process, so they must be real.
        covers.cover(key)
    numbers = count()
    lots = SimpleNamespace(token_hex=lambda _: f"{seed} {next(numbers)}")
    with ExitStack() as stack:
        stack.enter_context(threads_for_workers())
        for target, name, stand_in in [
            (starting, "draw_lots", lambda seats: None),
            (starting, "secrets", lots),
            (retries, "secrets", lots),
            (tournament, "secrets", lots),
            (plan_page, "hints", lambda player: {}),
            (SeekerPuzzle, "make", lambda game, day: STORED),
            *((module, name, _list_arguments) for module, name in _drawing_functions()),
        ]:
            stack.enter_context(patch.object(target, name, stand_in))
        yield


def words_in(picture):
    """For each thing that a picture was drawn from, the words and figures in it."""
    return json.loads(picture) if picture.startswith(b"[") else []


def _drawing_functions():
    return [
        (module, name)
        for path, module in list(sys.modules.items())
        if path.startswith("bot.") and module is not covers
        for name, function in vars(module).items()
        if inspect.isfunction(function)
        and function.__module__.startswith("render.")
        and function.__annotations__.get("return") is Picture
    ]


def _list_arguments(*arguments, **named):
    listed = [list(_words(each)) for each in (*arguments, *named.values())]
    return Picture(json.dumps(listed).encode(), "png", "A picture")


def _words(value):
    if isinstance(value, str | int | float):
        yield str(value)
    elif isinstance(value, dict):
        yield " ".join(_words(list(value.values())))
    elif isinstance(value, list | tuple):
        for each in value:
            yield from _words(each)
    elif is_dataclass(value) and type(value).__module__.startswith("render."):
        yield from _words([getattr(value, name) for name in value.__dataclass_fields__])
