"""The games in use, each bound to one version of its content and one set of options."""

from collections import OrderedDict
from collections.abc import Iterable, Mapping

from msgspec import json

from data import history
from data.database import Session
from data.match_model import Match
from engine.contract import AnyGame
from engine.record import bind

KEPT = 64


class GameCache:
    def __init__(self, offered: Iterable[AnyGame]) -> None:
        self._content = {game.key: json.encode(game.content) for game in offered}
        self._games: OrderedDict[tuple[object, ...], AnyGame] = OrderedDict()

    def digest(self, key: str) -> str:
        """The digest of that game's present content."""
        return history.digest(self._content[key])

    def current(self, key: str, options: Mapping[str, str]) -> AnyGame:
        """The game for a match that starts now."""
        content = self._content[key]
        name = (key, self.digest(key), *sorted(options.items()))
        return self._keep(name, self._games.get(name) or bind(key, content, dict(options)))

    async def game_of(self, session: Session, match: Match) -> AnyGame:
        """The game as it was when the match started."""
        name = (match.game, match.content, *sorted(match.options.items()))
        game = self._games.get(name)
        if game is None:
            game = bind(match.game, await history.content(session, match.content), match.options)
        return self._keep(name, game)

    def _keep(self, name: tuple[object, ...], game: AnyGame) -> AnyGame:
        self._games[name] = game
        self._games.move_to_end(name)
        if len(self._games) > KEPT:
            self._games.popitem(last=False)
        return game
