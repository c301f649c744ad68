"""Turning a lobby into a match: when it is asked to, or when it has filled."""

import secrets
from functools import partial
from random import SystemRandom

from msgspec import json

from bot.host import flow, hurrying
from bot.host.game_runner import GameRunner
from bot.host.host import Host
from bot.host.loaded_match import LoadedMatch
from bot.host.lobby import seating
from bot.host.lobby.lobby_terms import has_filled
from data import history
from data.letters import Board, LobbyCard, News, Notice
from data.match_model import SHORT_LIMIT, Player, Seat

STILL_THERE = 10 * 60


async def start_if_filled(host: Host, loaded: LoadedMatch, presser: int | None) -> None:
    match, now = loaded.match, loaded.clock.now()
    if not has_filled(match):
        return
    absent = [
        seat
        for seat, chair in enumerate(match.seats)
        if chair.user_id and match.time_limit < SHORT_LIMIT and now - chair.pressed_at > STILL_THERE
    ]
    if not absent:
        await begin(host, loaded, presser)
    elif presser:
        for seat in absent:
            ask(loaded, seat, "ready")


def ask(loaded: LoadedMatch, seat: int, news: News) -> None:
    """Send a player a question from the lobby, but only once until they press something."""
    chair = loaded.match.seats[seat]
    if chair.asked != news:
        chair.asked = news
        loaded.send(seat, Notice(news))


async def begin(
    host: Host, loaded: LoadedMatch, presser: int | None, position: GameRunner | None = None
) -> None:
    """Start the match: from its set-up, or from that position."""
    match = loaded.match
    game = position.game if position else host.games.current(match.game, match.options)
    content = json.encode(game.content)
    match.status, match.content = "live", history.digest(content)
    people_only = all(seat.level is None for seat in match.seats)
    match.rated = people_only and len(match.user_ids) > 1 and not match.friendly
    match.invited, match.check_at = [], None
    loaded.also(partial(history.keep_content, content=content))
    loaded.runner = position or GameRunner.start(game, len(match.seats), secrets.token_hex(16))
    match.hurry_at = hurrying.due_at(match, loaded.clock.now())
    if not match.table_rules.fixed_seats and len(game.to_act(loaded.runner.state)) < len(match.seats):
        draw_lots(match.seats)
    for chair in match.seats:
        if chair.user_id is not None:
            chair.starter, chair.moved = Player(chair.user_id, chair.name, chair.username), False
            seating.introduce(loaded, chair, chair.user_id)
    loaded.post(LobbyCard())
    loaded.post(Board(0))
    await flow.play_on(loaded)
    for seat, chair in enumerate(match.seats):
        if seat not in match.waiting and chair.user_id not in (None, presser):
            loaded.send(seat, Notice("started"))


def draw_lots(seats: list[Seat]) -> None:
    """Shuffle the seats, so that whoever opened the lobby does not always move first."""
    SystemRandom().shuffle(seats)
