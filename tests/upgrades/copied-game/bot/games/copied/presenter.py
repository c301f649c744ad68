"""Acorns' words and its panel."""

from collections.abc import Mapping

from engine.copied.game import Acorns, Drew, Play, Took, View
from render.copied.board import board_picture

from bot.games import ranking
from bot.games.contract import Presenter, Scene
from bot.games.fitting import lines
from bot.host.desk import Act, Desk, Move, Refusal
from bot.ui.message import Art, Button, Message
from engine.contract import NoPlan, Outcome

AcornsDesk = Desk[Play, Took | Drew, View, NoPlan]
CHOICES = {"store": Play(challenge=False), "challenge": Play(challenge=True)}


class AcornsPresenter(Presenter[Acorns, Play, Took | Drew, View, NoPlan]):
    pitch = "Store your hidden card, or stake it against your neighbour's."
    primer = "**Store** scores your card. **Challenge** the next player, and the higher card scores both."

    def moment(self, view: View) -> str:
        return f"Turn {view.turns + 1}"

    def post(self, scene: Scene[Took | Drew, View]) -> Message:
        told = [self._told(event) for event in scene.events if isinstance(event, Took)]
        return Message(lines(*told, self.describe(scene.view)), art=self._art(scene.view))

    def finale(self, view: View, outcome: Outcome) -> Message:
        places = ranking.places(outcome, lambda seat: self._standing(view, seat))
        return Message(lines(f"🏆 **{ranking.verdict(outcome, self.names.__getitem__)}!**", *places))

    def describe(self, view: View) -> str:
        return lines(*(self._standing(view, seat) for seat in range(len(view.stores))))

    def recap(self, desk: AcornsDesk) -> str:
        return lines(*(self._told(event) for event in desk.recap if isinstance(event, Took)))

    def panel(self, desk: AcornsDesk, page: str = "") -> Message:
        buttons = [Button(choice.capitalize(), choice) for choice in CHOICES]
        text = lines(self.recap(desk), f"Your card is **{desk.view.card}**.")
        return Message(text, [buttons] if desk.legal else [], self._art(desk.view))

    def press(self, desk: AcornsDesk, choice: str) -> Move:
        if CHOICES.get(choice) not in desk.legal:
            raise Refusal("You cannot do that now. Press **My turn** to see what you can.")
        return Act([CHOICES[choice]])

    def hand(self, desk: AcornsDesk) -> Message:
        return self.panel(desk)

    def topics(self) -> Mapping[str, Message]:
        ending = (
            f"A tie goes to the one challenged. After {self.game.content.rounds} rounds, most points wins."
        )
        return {"Overview": Message(lines(self.primer, ending))}

    def _told(self, event: Took) -> str:
        return f"{self.names[event.seat]} took {' and '.join(map(str, event.cards))}."

    def _standing(self, view: View, seat: int) -> str:
        return f"{ranking.badge(self.names, seat)}: {sum(view.stores[seat])}"

    def _art(self, view: View) -> Art:
        return Art(lambda: board_picture(self.names.drawn, view, self.describe(view)))
