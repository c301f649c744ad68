"""Wandering Towers behind the contract that every presenter offers."""

from collections.abc import Mapping, Sequence

from bot.games.contract import TEXT_LIMIT, Presenter, Scene
from bot.games.fitting import within
from bot.games.towers import commands, description
from bot.games.towers.finale import finale
from bot.games.towers.hand import hand
from bot.games.towers.panel import Panel
from bot.games.towers.post import post
from bot.games.towers.presses import press
from bot.games.towers.primer import RACE_PRIMER, differences, primer
from bot.games.towers.recap import only_in_the_trails, recap
from bot.games.towers.review import review_pages
from bot.games.towers.rules_pages import topics
from bot.games.towers.wording import TowersDesk, Voice
from bot.host.desk import Move
from bot.ui.message import Entry, Message
from engine.contract import NoPlan, Outcome
from engine.record import Record
from engine.towers.actions import Action
from engine.towers.events import TowersEvent
from engine.towers.game import Towers
from engine.towers.state import View
from render.caption import round_title
from words import Phrase


class TowersPresenter(Presenter[Towers, Action, TowersEvent, View, NoPlan]):
    pitch = Phrase("Race your wizards to Ravenskeep, and drop towers on everyone else's.")
    primer = RACE_PRIMER
    has_review = True

    def introduction(self) -> str:
        return primer(self.game.rules)

    def differences(self, new_options: Sequence[str]) -> str:
        return differences(self.game.rules, new_options)

    def moment(self, view: View) -> str:
        return round_title(view.round)

    def post(self, scene: Scene[TowersEvent, View]) -> Message:
        return post(self.game.rules, self.names, scene)

    def finale(self, view: View, outcome: Outcome) -> Message:
        return finale(self.game.rules, self.names, view, outcome)

    def describe(self, view: View) -> str:
        return description.describe(self.game.rules, Voice(self.names, view.seat), view)

    def describe_desk(self, desk: TowersDesk) -> str:
        moves = only_in_the_trails(self.game.rules, Voice(self.names, desk.seat), desk)
        return within(TEXT_LIMIT, [*self.describe(desk.view).splitlines(), *moves])

    def recap(self, desk: TowersDesk) -> str:
        return recap(self.game.rules, Voice(self.names, desk.seat), desk)

    def panel(self, desk: TowersDesk, page: str = "") -> Message:
        return self._panel(desk).page(page, self.recap(desk))

    def _panel(self, desk: TowersDesk) -> Panel:
        return Panel(self.game.rules, self.names, desk)

    def press(self, desk: TowersDesk, choice: str) -> Move:
        return press(self.game.rules, desk, choice)

    def hand(self, desk: TowersDesk) -> Message:
        return hand(self._panel(desk))

    def command(self, desk: TowersDesk, name: str, typed: Mapping[str, str]) -> Move:
        return (
            commands.cast(self._panel(desk), typed) if name == "cast" else super().command(desk, name, typed)
        )

    def suggest(self, desk: TowersDesk, name: str, field: str, typed: Mapping[str, str]) -> Sequence[Entry]:
        return commands.suggest(self._panel(desk), field, typed) if name == "cast" else ()

    def topics(self) -> Mapping[str, Message]:
        return topics(self.game.rules)

    def review(self, record: Record, seat: int) -> Sequence[Message]:
        return review_pages(self.game, self.names, record, seat)
