"""Turning a panel's pages, and taking a move back."""

from dataclasses import dataclass
from typing import Literal

from bot.host.desk import AnyDesk, Move, TakeBack
from bot.refusal import Refusal
from bot.ui.message import Button
from words import tr


@dataclass(frozen=True, slots=True)
class Navigation:
    """A game's choices for page turns and take-back. Posted buttons hold them, so they never change."""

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
        # Translators: A button that undoes the player's last step.
        return [Button(tr("Take back"), self.take_back, emoji=emoji)] if desk.unsent else []

    def read(self, desk: AnyDesk, choice: str, page_after_take_back: str = "") -> Move | None:
        """The move for a page turn or a take-back, or None if the choice is one of the game's own."""
        if choice.startswith(self.page_prefix):
            return Move(page=choice.removeprefix(self.page_prefix))
        if choice != self.take_back:
            return None
        if not desk.unsent:
            raise Refusal(tr("There is nothing to take back. Press **My turn** to go on."))
        # Translators: The player's last step has been undone.
        return TakeBack(notice=tr("Taken back."), page=page_after_take_back)


NAVIGATION = Navigation()
