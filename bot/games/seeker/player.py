"""One seat's desk, read in Seeker's terms."""

from functools import cached_property

from bot.games.seeker import wording
from bot.host.desk import Desk
from bot.ui.text import Names
from engine.seeker.actions import Action, Cast
from engine.seeker.content import SpellName
from engine.seeker.events import SeekerEvent
from engine.seeker.game import Seeker
from engine.seeker.pace import Plan
from engine.seeker.pace.outlook import Outlook, outlook
from engine.seeker.spells import SPELLS
from engine.seeker.state import WINDOWS, View

SeekerDesk = Desk[Action, SeekerEvent, View, Plan]


class Player:
    def __init__(self, game: Seeker, names: Names, desk: SeekerDesk) -> None:
        self.game, self.rules, self.names, self.desk = game, game.rules, names, desk
        self.seat, self.view, self.board = desk.seat, desk.view, desk.view.board
        pace = game.pace()
        self.plan = pace.fit(desk.view, desk.plan, desk.habits)
        self.at_table = game.rules.at_table
        self.by_hand = pace.by_hand(self.plan)

    @property
    def picking(self) -> bool:
        """Whether picks are open. They close with the last person's plan, whatever computers have done."""
        return self.view.phase == "pick" and bool(self.desk.legal) and bool(self.desk.waiting)

    @property
    def asked(self) -> bool:
        """Whether the round has stopped for this player, on their turn or in a window."""
        return self.view.phase != "pick" and bool(self.desk.legal)

    @property
    def in_window(self) -> bool:
        return self.asked and self.view.phase in WINDOWS

    @property
    def moving(self) -> bool:
        """Whether the player is playing their turn by hand, and is to set a wizard off."""
        return self.asked and self.view.phase == "turn" and any(self.view.orders)

    @property
    def last_to_pick(self) -> bool:
        return self.picking and list(self.desk.waiting) == [self.seat]

    @property
    def directions(self) -> tuple[int, ...]:
        return self.view.directions[self.seat]

    @cached_property
    def outlooks(self) -> dict[int, Outlook]:
        return {way: outlook(self.rules, self.view, self.plan, way) for way in self.directions}

    @property
    def spells(self) -> list[SpellName]:
        """Each different spell that the player holds, in the order drawn."""
        return list(dict.fromkeys(self.view.hand))

    def can_arm(self, spell: SpellName) -> bool:
        return SPELLS[spell].timing == "any_time" and not self.at_table and self.view.phase != "over"

    def can_plan(self, spell: SpellName) -> bool:
        """Whether the spell can join the sealed plan."""
        if SPELLS[spell].timing == "own_turn":
            return self.picking and not self.by_hand
        return self.picking and bool(SPELLS[spell].targets(self.view, self.seat))

    def casts_now(self, spell: SpellName) -> list[Cast]:
        legal = self.desk.legal if self.asked else ()
        return [action for action in legal if isinstance(action, Cast) and action.spell == spell]

    def casting(self, cast: Cast) -> str:
        return wording.casting(cast, self.board, self.names)

    def aim(self, cast: Cast) -> str:
        """A cast's targets as plain text, to go within a label, such as "wizard 1 to C4"."""
        return wording.aim(cast, self.board, self._rival_on_a_button(cast))

    def aim_labels(self, cast: Cast) -> list[str]:
        """A cast's targets as a label of their own, and then ever shorter versions."""
        return wording.aim_labels(cast, self.board, self._rival_on_a_button(cast))

    def cast_labels(self, cast: Cast) -> list[str]:
        """A spell and its targets as a label, and then ever shorter versions."""
        return wording.cast_labels(cast, self.board, self._rival_on_a_button(cast))

    def _rival_on_a_button(self, cast: Cast) -> str:
        return "" if cast.rival is None else wording.short_name(self.names, cast.rival)
