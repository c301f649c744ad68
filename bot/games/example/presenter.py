"""Acorns' words and its panel."""

from collections.abc import Mapping
from functools import partial

from bot.games import ranking
from bot.games.contract import Presenter, Scene
from bot.games.fitting import lines
from bot.host.desk import Act, Desk, Move
from bot.refusal import Refusal
from bot.ui.message import Art, Button, Message
from engine.contract import NoPlan, Outcome
from engine.example.game import Acorns, Drew, Play, Took, View
from render.example.board import board_picture
from words import Phrase, all_of, tr, tr_context, tr_plural

AcornsDesk = Desk[Play, Took | Drew, View, NoPlan]
CHOICES = {"store": Play(challenge=False), "challenge": Play(challenge=True)}
"""By the id that a posted button holds. An id is never shown or translated."""


class AcornsPresenter(Presenter[Acorns, Play, Took | Drew, View, NoPlan]):
    pitch = Phrase("Store your hidden card, or stake it against your neighbour's.")
    primer = Phrase(
        "**Store** scores your card. **Challenge** the next player, and the higher card scores both."
    )

    def moment(self, view: View) -> str:
        # Translators: A noun: the third turn of a game, say.
        return tr("Turn {number}", number=view.turns + 1)

    def post(self, scene: Scene[Took | Drew, View]) -> Message:
        told = [self._told(event) for event in scene.events if isinstance(event, Took)]
        return Message(lines(*told, self.describe(scene.view)), art=self._art(scene.view))

    def finale(self, view: View, outcome: Outcome) -> Message:
        places = ranking.places(outcome, lambda seat: self._standing(view, seat))
        return Message(lines(ranking.headline(outcome, self.names.__getitem__), *places))

    def describe(self, view: View) -> str:
        return lines(*(self._standing(view, seat) for seat in range(len(view.stores))))

    def recap(self, desk: AcornsDesk) -> str:
        return lines(*(self._told(event) for event in desk.recap if isinstance(event, Took)))

    def panel(self, desk: AcornsDesk, page: str = "") -> Message:
        buttons = [
            Button(tr_context("to keep a card", "Store"), "store"),
            Button(tr_context("to challenge a player", "Challenge"), "challenge"),
        ]
        text = lines(self.recap(desk), tr("Your card is **{card}**.", card=desk.view.card))
        return Message(text, [buttons] if desk.legal else [], self._art(desk.view))

    def press(self, desk: AcornsDesk, choice: str) -> Move:
        if CHOICES.get(choice) not in desk.legal:
            raise Refusal(tr("You cannot do that now. Press **My turn** to see what you can."))
        return Act([CHOICES[choice]])

    def hand(self, desk: AcornsDesk) -> Message:
        return self.panel(desk)

    def topics(self) -> Mapping[str, Message]:
        ending = tr_plural(
            "A tie goes to the one challenged. After {count} round, most points wins.",
            "A tie goes to the one challenged. After {count} rounds, most points wins.",
            self.game.content.rounds,
        )
        return {"overview": Message(lines(self.introduction(), ending), title=tr("Overview"))}

    def _told(self, event: Took) -> str:
        # Translators: {cards} is a list of the cards' numbers.
        return tr("{name} took {cards}.", name=self.names[event.seat], cards=all_of(map(str, event.cards)))

    def _standing(self, view: View, seat: int) -> str:
        return f"{ranking.badge(self.names, seat)}: {sum(view.stores[seat])}"

    def _art(self, view: View) -> Art:
        return Art(partial(board_picture, self.names.drawn, view, self.describe(view)))
