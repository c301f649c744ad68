"""Seek the Horizon behind the contract that every presenter offers."""

from collections.abc import Mapping, Sequence

from bot.games.contract import Presenter, Scene
from bot.games.horizon import description, panel, post, recap, rules_pages
from bot.games.horizon.finale import finale
from bot.games.horizon.offers import HorizonDesk, Offers
from bot.games.horizon.presses import press
from bot.games.horizon.review import review_pages
from bot.host.desk import Move
from bot.ui.message import Message
from engine.contract import NoPlan, Outcome
from engine.horizon.actions import Action
from engine.horizon.events import HorizonEvent
from engine.horizon.game import Horizon
from engine.horizon.state import View
from engine.record import Record
from render.caption import round_title
from words import Phrase, language


class HorizonPresenter(Presenter[Horizon, Action, HorizonEvent, View, NoPlan]):
    pitch = Phrase(
        "Chart unknown seas, trade, hire an odd crew and take on quests, with the bot as narrator."
    )
    primer = rules_pages.PRIMER
    has_review = True
    _latest: Offers | None = None

    def introduction(self) -> str:
        return rules_pages.primer(self.game.rules.winning_points)

    def moment(self, view: View) -> str:
        return round_title(view.turn.round)

    def post(self, scene: Scene[HorizonEvent, View]) -> Message:
        return post.post(self.game.rules, self.names, scene)

    def finale(self, view: View, outcome: Outcome) -> Message:
        return finale(self.game.rules, self.names, view, outcome)

    def describe(self, view: View) -> str:
        return description.describe(self.game.rules, view, self.names)

    def recap(self, desk: HorizonDesk) -> str:
        return recap.recap(self.game.rules, self.names, desk)

    def panel(self, desk: HorizonDesk, page: str = "") -> Message:
        return panel.panel(self._offers(desk), self.names, page, self.recap(desk))

    def press(self, desk: HorizonDesk, choice: str) -> Move:
        return press(self._offers(desk), self.names, choice)

    def hand(self, desk: HorizonDesk) -> Message:
        return self.panel(desk, "ship")

    def topics(self) -> Mapping[str, Message]:
        return rules_pages.topics(self.game)

    def review(self, record: Record, seat: int) -> Sequence[Message]:
        return review_pages(self.game, self.names, record, seat)

    def _offers(self, desk: HorizonDesk) -> Offers:
        """The orders open at a desk. Rehearsing them is most of a page's cost, so the latest are kept."""
        offers = self._latest
        if offers is None or offers.desk is not desk or offers.language != language():
            offers = self._latest = Offers(self.game, desk)
        return offers
