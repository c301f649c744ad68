"""Seeker of Spells behind the contract that every presenter offers."""

from collections.abc import Mapping, Sequence
from functools import partial

from bot.games.contract import Presenter, Scene
from bot.games.seeker import commands
from bot.games.seeker.description import describe, describe_desk
from bot.games.seeker.finale import finale
from bot.games.seeker.hand import hand
from bot.games.seeker.panel import panel
from bot.games.seeker.player import Player, SeekerDesk
from bot.games.seeker.post import post
from bot.games.seeker.presses import press
from bot.games.seeker.recap import recap
from bot.games.seeker.review import review_pages
from bot.games.seeker.rules_pages import PRIMER, topics
from bot.games.seeker.suggestions import suggest, with_labels_as_values
from bot.host.desk import Move
from bot.ui.message import Art, Entry, Message
from engine.contract import Outcome
from engine.record import Record
from engine.seeker.actions import Action
from engine.seeker.events import SeekerEvent
from engine.seeker.game import Seeker
from engine.seeker.pace import Plan
from engine.seeker.state import View
from render.caption import round_title
from render.seeker.animation import round_animation
from words import Phrase


class SeekerPresenter(Presenter[Seeker, Action, SeekerEvent, View, Plan]):
    pitch = Phrase(
        "Slide your wizards through the forest, gather spellbooks and rob your friends. One tap a round."
    )
    primer = PRIMER
    has_review = True

    def moment(self, view: View) -> str:
        return round_title(view.round)

    def post(self, scene: Scene[SeekerEvent, View]) -> Message:
        return post(self.game, self.names, scene)

    def animation(self, scene: Scene[SeekerEvent, View]) -> Art | None:
        before = scene.before
        if before is None or not scene.events:
            return None
        return Art(partial(round_animation, self.game, self.names.drawn, before, scene.events, scene.view))

    def finale(self, view: View, outcome: Outcome) -> Message:
        return finale(self.game, self.names, view, outcome)

    def describe(self, view: View) -> str:
        return describe(self.game, self.names, view)

    def describe_desk(self, desk: SeekerDesk) -> str:
        return describe_desk(self._player(desk))

    def recap(self, desk: SeekerDesk) -> str:
        return recap(self._player(desk)).text

    def panel(self, desk: SeekerDesk, page: str = "") -> Message:
        return panel(self._player(desk), page)

    def press(self, desk: SeekerDesk, choice: str) -> Move:
        return press(self._player(desk), choice)

    def hand(self, desk: SeekerDesk) -> Message:
        return hand(self._player(desk))

    def command(self, desk: SeekerDesk, name: str, typed: Mapping[str, str]) -> Move:
        if name not in ("pick", "cast"):
            return super().command(desk, name, typed)
        player = self._player(desk)
        fields = with_labels_as_values(player, name, typed)
        return commands.pick(player, fields) if name == "pick" else commands.cast(player, fields)

    def suggest(self, desk: SeekerDesk, name: str, field: str, typed: Mapping[str, str]) -> Sequence[Entry]:
        return suggest(self._player(desk), name, field, typed)

    def topics(self) -> Mapping[str, Message]:
        return topics(self.game)

    def review(self, record: Record, seat: int) -> Sequence[Message]:
        return review_pages(self.game, self.names, record, seat)

    def _player(self, desk: SeekerDesk) -> Player:
        return Player(self.game, self.names, desk)
