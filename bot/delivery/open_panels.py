"""The private panels that players have open, which follow the game for as long as Discord allows.

They are kept in memory alone. Each only puts off a DM, which stays owed, since a reload loses the panel.
"""

from collections import OrderedDict
from collections.abc import Awaitable, Callable
from dataclasses import dataclass

import discord

from bot.delivery import discord_errors
from bot.host.match_view import MatchView
from bot.ui.job import ComposedMessage
from words import language

TOKEN_LIFE = 14 * 60
"""An interaction's answer can be edited for 15 minutes."""
DM_AFTER = 10 * 60
MOST_OPEN = 1000

Edit = Callable[[ComposedMessage], Awaitable[object]]


@dataclass(slots=True)
class _Panel:
    edit: Edit
    opened_at: float
    shows: object


class OpenPanels:
    def __init__(self) -> None:
        self._panels: OrderedDict[tuple[int, int], _Panel] = OrderedDict()

    def opened(self, view: MatchView, user_id: int, edit: Edit) -> None:
        """The player is looking at that view. It takes the place of any panel that they had open."""
        self.closed(view.match.id, user_id)
        self._panels[view.match.id, user_id] = _Panel(edit, view.now, _position(view, user_id))
        while len(self._panels) > MOST_OPEN or _expired(next(iter(self._panels.values())), view):
            self._panels.popitem(last=False)

    def closed(self, match_id: int, user_id: int) -> None:
        self._panels.pop((match_id, user_id), None)

    async def follow(
        self, view: MatchView, user_id: int, compose: Callable[[], Awaitable[ComposedMessage]]
    ) -> bool:
        """Whether the player has an open panel that now shows the view."""
        panel = self._panels.get((view.match.id, user_id))
        if panel is None or _expired(panel, view):
            return False
        if panel.shows != (position := _position(view, user_id)) or not view.match.open:
            try:
                await discord_errors.with_or_without_uploads(await compose(), panel.edit)
            except (discord.HTTPException, *discord_errors.NETWORK):
                self.closed(view.match.id, user_id)
                return False
            panel.shows = position
        return True


def dm_due_at(view: MatchView) -> float:
    """When to DM a player who has their panel open. A short time limit brings it forward."""
    return view.now + min(DM_AFTER, view.match.time_limit / 2)


def _position(view: MatchView, user_id: int) -> object:
    match = view.match
    players = [(seat.name, seat.holiday_until) for seat in match.seats]
    deadline = round(view.to_wall(match.deadline))
    return match.decision, match.awaits(user_id), deadline, match.pause, players, language()


def _expired(panel: _Panel, view: MatchView) -> bool:
    return view.now - panel.opened_at > TOKEN_LIFE
