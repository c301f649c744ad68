"""How players, potions, cards and spells are named to one reader."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from bot.host.desk import Desk
from bot.ui.text import Names, escape, shorten
from engine.contract import NoPlan
from engine.towers.actions import Action, SpellKey
from engine.towers.events import TowersEvent
from engine.towers.rules import Rules
from engine.towers.state import View
from render.kit.palette import SEATS
from render.towers.names import card_name, spell_name, spell_text, times
from words import all_of, tr_context, with_full_stop

TowersDesk = Desk[Action, TowersEvent, View, NoPlan]

_NAME, _LABEL_NAME = 18, 12


@dataclass(frozen=True, slots=True)
class Voice:
    """Names the players to one reader, or to everyone if there is no `reader`."""

    names: Names
    reader: int | None = None
    """The seat that is "you"."""
    label: bool = False
    """Whether the words are for a button or a suggestion, which has little room and no markdown."""

    def name(self, seat: int) -> str:
        """A player's own name, even the reader's. A sentence about the reader has an entry of its own."""
        plain = self.names.plain[seat]
        return shorten(plain, _LABEL_NAME) if self.label else escape(shorten(plain, _NAME))

    def in_list(self, seat: int) -> str:
        """A player as one item of a list that has no verb: their name, or "you"."""
        return tr_context("in a list of players", "you") if seat == self.reader else self.name(seat)

    def player(self, seat: int) -> str:
        """A player as a heading, after the emblem that their wizards wear."""
        name = tr_context("in place of a name", "You") if seat == self.reader else self.name(seat)
        return f"{SEATS[seat].emoji} {name}"


def card_names(rules: Rules, cards: Sequence[int]) -> str:
    """A list of cards in italics, such as "*Wizard 1* ×2 and *Tower 3*"."""
    copies = Counter(card_name(rules.cards[card]) for card in cards)
    return all_of(f"*{name}*{times(count)}" for name, count in copies.items())


def spell_line(rules: Rules, spell: SpellKey, cost: str) -> str:
    """A spell's name, its cost and what it does, for a list of spells."""
    priced = with_full_stop(f"**{spell_name(spell)}** ({cost})")
    return f"{priced} {spell_text(rules, spell)}"


def bulleted(lines: Sequence[str]) -> list[str]:
    return [f"- {line}" for line in lines]
