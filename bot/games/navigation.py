"""Turning a panel's pages, and taking a move back."""

from dataclasses import dataclass
from typing import Literal

from bot.host.desk import AnyDesk, Move, TakeBack
from bot.refusal import Refusal
from bot.ui.message import Button


@dataclass(frozen=True, slots=True)
class Navigation:
    """The choices are stored in posted buttons, so a game keeps those that it was released with."""

    page_prefix: str = "page:"
    take_back: str = "undo"

    def turn_to(
        self,
        label: str,
        page: str = "",
        emoji: str | None = None,
        style: Literal["plain", "primary"] = "plain",
    ) -> Button:
        return Button(label, self.page_prefix + page, style, emoji)

    def take_back_buttons(self, desk: AnyDesk, emoji: str | None = None) -> list[Button]:
        return [Button("Take back", self.take_back, emoji=emoji)] if desk.unsent else []

    def read(self, desk: AnyDesk, choice: str, page_after_take_back: str = "") -> Move | None:
        """None if the choice is one of the game's own."""
        if choice.startswith(self.page_prefix):
            return Move(page=choice.removeprefix(self.page_prefix))
        if choice != self.take_back:
            return None
        if not desk.unsent:
            raise Refusal("There is nothing to take back. Press **My turn** to go on.")
        return TakeBack(notice="Taken back.", page=page_after_take_back)


NAVIGATION = Navigation()
