"""Real matches, stopped in mid-play where one press by each awaited person ends the round or turn."""

import time
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from msgspec import json

from bot.games.registry import load_games
from bot.host import flow
from bot.host.clock import Clock
from bot.host.game_runner import GameRunner
from bot.host.host import Host, Limits
from bot.host.loaded_match import edit
from bot.host.lobby import lobbies
from bot.messages import panels, wording
from bot.ui.discord_message import to_reword
from bot.ui.job import ComposedMessage
from bot.ui.message import Menu
from data.database import Database
from data.match_model import Match, Player
from engine.registry import GAME_KEYS
from tests.loopback.party import DIRECTIONS
from tests.loopback.people import offers
from tests.loopback.world import Message

EACH_GAME = 40
STAGES = {"seeker": (2, 5), "towers": (8, 24), "horizon": (8, 24)}
DAY = 24 * 3600
MOST_PRESSES = 500


class Panel(NamedTuple):
    components: bytes
    art_key: str
    press: bytes
    """What Discord sends for the control that is to be used."""


@dataclass
class Model:
    match: Match
    snapshot: bytes
    panels: dict[int, Panel]
    """For each awaited seat."""


async def play_models(path):
    """The first is against the hard computer. The rest have 2 to 4 seats, each game in turn."""
    db, rng = await Database.open(path), Random(0)
    host = Host(db, await Clock.load(db, time.time), load_games(), Limits(10**6, 10**6))
    try:
        models = [await _model(host, rng, "seeker", 1, "hard")]
        for index in range(EACH_GAME):
            computer = "normal" if index % 5 == 4 else None
            people = 2 + index % 3 - bool(computer)
            models += [await _model(host, rng, game, people, computer) for game in GAME_KEYS]
        return [model for model in models if model.match.open]
    finally:
        await db.close()


async def _model(host, rng, game, people, computer):
    draft = lobbies.draft(1, Player(1, "Ada"), game, {}, DAY)
    draft.seats_wanted = people + bool(computer)
    match_id = (await lobbies.open_lobby(host, draft, 1)).match.id
    if computer:
        await lobbies.add_computer(host, match_id, 1, computer)
    for user_id in range(2, people + 1):
        await lobbies.join(host, match_id, Player(user_id, "Bo"))
    async with edit(host, match_id) as loaded:
        _play_stages(loaded, rng.randint(*STAGES[game]))
        await flow.play_on(loaded)
        while loaded.match.open and not loaded.match.waiting:
            await flow.think(loaded)
        for seat in loaded.match.seats:
            seat.novice, seat.moved = False, True
        last = {seat: _last_press(loaded, seat, rng) for seat in loaded.match.waiting}
        flow.follow_runner(loaded)
    shown = {seat: _panel(loaded, seat, page, label) for seat, (page, label) in last.items()}
    return Model(loaded.match, loaded.runner.snapshot(), shown)


def _play_stages(loaded, stages):
    """That many, or fewer if the game would then be over."""
    computers = dict.fromkeys(range(len(loaded.match.seats)), "normal")
    for _ in range(stages):
        trial = GameRunner(loaded.game, loaded.runner.snapshot())
        trial.play_on({}, computers, one_stage=True)
        if trial.over:
            return
        trial.new_actions[:0], trial.new_frames[:0] = loaded.runner.new_actions, loaded.runner.new_frames
        loaded.runner = trial


def _last_press(loaded, seat, rng):
    """Play the seat's turn but for its last press, and give that press's page and label."""
    presenter, page = wording.presenter(loaded), ""
    for _ in range(MOST_PRESSES):
        desk = loaded.desk(seat)
        rows = presenter.panel(desk, page).rows
        shown = [offer for row in rows for offer in (row.entries if isinstance(row, Menu) else row)]
        if loaded.match.game == "seeker":
            return page, rng.choice([offer.label for offer in shown if offer.label.startswith(DIRECTIONS)])
        offer = rng.choice(shown)
        move, trial = presenter.press(desk, offer.choice), GameRunner(loaded.game, loaded.runner.snapshot())
        trial.take(seat, move, loaded.people)
        trial.play_on(loaded.people)
        if trial.stage != loaded.runner.stage:
            return page, offer.label
        loaded.runner.take(seat, move, loaded.people)
        loaded.runner.play_on(loaded.people)
        page = move.page
    raise RuntimeError(f"A turn of {loaded.match.game} did not end")


def _panel(loaded, seat, page, label):
    panel = panels.panel(loaded.view(loaded.match.seats[seat].user_id), page)
    components = to_reword(ComposedMessage(panel))["view"].to_components()
    press = next(data for shown, _, data in offers(Message(0, None, components=components)) if shown == label)
    return Panel(json.encode(components), panel.art.key if panel.art else "", json.encode(press))
