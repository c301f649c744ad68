"""The private panel. Its front offers the cards; a card's or a spell's page offers the pieces.

Pages are "card.N", "spells", "spell.KEY", "spell.swap.TOWER" and "discard-hand". A button that turns to one
has the choice "to.PAGE".
"""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from bot.games.contract import LABEL_LIMIT, TEXT_LIMIT
from bot.games.fitting import fits, paragraphs
from bot.games.navigation import Navigation
from bot.games.towers.description import distances, hand_line, last_call, standings
from bot.games.towers.narration import bulleted, turns_in
from bot.games.towers.offers import FINAL, PAYS, choice_of, offer, worth_offering
from bot.games.towers.wording import TowersDesk, Voice
from bot.ui.message import MAX_ROWS, Art, Button, Message, Row, in_rows
from bot.ui.text import Names, counted
from engine.towers.actions import (
    DISCARD_HAND,
    END_TURN,
    Action,
    Cast,
    Discard,
    MoveTower,
    MoveWizard,
    Push,
    Roll,
    SpellKey,
    spell_of,
)
from engine.towers.cards import can_move
from engine.towers.forecast import preview
from engine.towers.rules import Rules
from engine.towers.spells import NAMES, spell_text
from engine.towers.state import Die
from engine.towers.track import tower_name
from render.towers.board import board_picture

NAVIGATION = Navigation("to.", "take-back")
turn_to = NAVIGATION.turn_to
_BACK = turn_to("Back")
_ROOM = TEXT_LIMIT - 300
"""Leaves room for a notice above the page."""
_FRONT_ROWS = MAX_ROWS - 1


class Panel:
    def __init__(self, rules: Rules, names: Names, desk: TowersDesk) -> None:
        self.rules, self.desk, self.view = rules, desk, desk.view
        self.voice = Voice(names, desk.seat)
        self.actions = [action for action in desk.legal if worth_offering(rules, desk.view, action)]

    def page(self, page: str, recap: str) -> Message:
        """The front, for a page that does not exist or has nothing to offer now."""
        if not self.actions:
            return self._waiting(recap)
        if die := self.view.turn.die:
            return self._rolled(die, recap)
        if inner := self._inner_page(page):
            return replace(inner, text=f"{inner.text}\n-# Your turn is not sent yet.")
        return self._front(recap)

    def _inner_page(self, page: str) -> Message | None:
        if self.view.turn.phase == "cards":
            for card in self.view.hand:
                if page == f"card.{card}" and (self._card_moves(card) or Roll(card) in self.actions):
                    return self._card(card)
        if page == "discard-hand" and DISCARD_HAND in self.actions:
            return self._discard_hand()
        for spell in self.castable():
            if page == "spells":
                return self._spells()
            if page.split(".")[:2] == ["spell", spell]:
                any_pair = spell == "swap" and not self.rules.swap_distance
                return self._swap(page) if any_pair else self._spell(spell, self.casts(spell))
        return None

    def casts(self, spell: SpellKey) -> list[Action]:
        return [action for action in self.actions if spell_of(action) == spell]

    def castable(self) -> list[SpellKey]:
        return [spell for spell in self.rules.costs if self.casts(spell)]

    def cost(self, spell: SpellKey) -> str:
        return counted(self.rules.costs[spell], "potion")

    def spell_line(self, spell: SpellKey) -> str:
        return f"**{NAMES[spell]}** ({self.cost(spell)}). {spell_text(self.rules, spell)}"

    def _message(self, lines: Sequence[str], rows: Sequence[Row] = ()) -> Message:
        """With the board, and on it the trails of this turn or, until it has any, of the one before."""
        turns = list(turns_in([*self.desk.recap, *self.desk.events]))
        draw = partial(
            board_picture, self.rules, self.voice.names.drawn, self.view, turns[-1] if turns else ()
        )
        return Message("\n".join(lines), rows, Art(draw, "board"))

    def _position(self, recap: str) -> list[str]:
        rules, voice, view = self.rules, self.voice, self.view
        return [
            paragraphs(recap, "\n".join([*standings(rules, voice, view), *last_call(rules, voice, view)]))
        ]

    def _waiting(self, recap: str) -> Message:
        if self.view.ending:
            return self._message([*self._position(recap), "**The game is over.**"])
        sent = "Your turn has been sent. " if self.view.turns > self.desk.seat else ""
        awaited = f"{sent}**{self.voice.name(self.view.mover)} is to play.**"
        return self._message([*self._position(recap), hand_line(self.rules, self.view), "", awaited])

    def _front(self, recap: str) -> Message:
        prompt = f"**Not sent yet.** {self._prompt()}" if self.desk.events else f"**{self._prompt()}**"
        lines = [*self._position(recap), "", self._distances(), prompt]
        if pushes := [action for action in self.actions if isinstance(action, Push)]:
            return self._choose(lines, pushes, self._controls(), _FRONT_ROWS)
        cards = dict.fromkeys(self.view.hand) if self.view.turn.phase == "cards" else ()
        rows = in_rows([self._card_button(card) for card in cards])
        return self._message(lines, [*rows, self._controls()] if self._controls() else rows)

    def _prompt(self) -> str:
        turn = self.view.turn
        if turn.phase == "cards" and not turn.cards:
            return "Play two cards, one at a time." if self.rules.published else "Play one card or two."
        if turn.phase == "cards" and self.rules.published:
            return "Now play a card." if turn.passed else "Play or discard a second card."
        if turn.phase == "cards":
            return "Play a second card, or press **Send turn**."
        if turn.phase == "push":
            return "Move a tower 1 space if you like, then press **Send turn**."
        return (
            "Cast a spell if you like, then press **Send turn**."
            if self.castable()
            else "Press **Send turn**."
        )

    def _card_moves(self, card: int) -> list[Action]:
        return [
            each for each in self.actions if isinstance(each, MoveWizard | MoveTower) and each.card == card
        ]

    def _can_enter(self, actions: Sequence[Action]) -> str:
        """What a button that leads to these actions adds to its label."""
        seat = self.desk.seat
        after = (preview(self.rules, self.view, action)[0] for action in actions)
        return ": can enter" * any(each.inside[seat] > self.view.inside[seat] for each in after)

    def _is_dead(self, card: int) -> bool:
        return not can_move(self.rules, self.view.track, card, self.view.track.spaces_with(self.desk.seat))

    def _card_button(self, card: int) -> Button:
        face = self.rules.cards[card]
        if not self._is_dead(card):
            note = self._can_enter([each for each in self._card_moves(card) if isinstance(each, MoveWizard)])
            return turn_to(face.name + note, f"card.{card}", style="primary")
        if face.rolls:
            return turn_to(f"{face.name}: no move", f"card.{card}", style="primary")
        label = f"Discard {face.name}: no move"
        return Button(
            label if len(label) <= LABEL_LIMIT else f"Discard {face.name}",
            choice_of(Discard(card)),
            "primary",
        )

    def _controls(self) -> list[Button]:
        controls = [Button("Send turn", choice_of(END_TURN), "success")] * (END_TURN in self.actions)
        if spells := self.castable():
            note = self._can_enter([action for action in self.actions if isinstance(action, Cast)])
            name, page = ("a spell", "spells") if spells[1:] else (NAMES[spells[0]], f"spell.{spells[0]}")
            controls.append(turn_to(f"Cast {name}{note}", page, emoji="✨"))
        if DISCARD_HAND in self.actions:
            controls.append(turn_to("Discard hand", "discard-hand"))
        return controls + NAVIGATION.take_back_buttons(self.desk)

    def _choose(
        self, lines: list[str], moves: Sequence[Action], controls: list[Button], rows: int = MAX_ROWS
    ) -> Message:
        """A button for each move. What a label has no room for is in the text."""
        offers = [offer(self.rules, self.voice, self.view, move) for move in moves]
        offers.sort(key=lambda each: not each.enters)
        if any(isinstance(move, MoveWizard) and move.piggyback for move in moves):
            lines = [*lines, f"Moving two wizards is the spell Piggyback, for {self.cost('piggyback')}."]
        notes = ["-# Each player trapped is paid a potion."] * any(PAYS in each.result for each in offers)
        if any(each.label.endswith(FINAL) for each in offers):
            notes.append("-# A move marked (final) cannot be taken back, nor can those before it.")
        for line in bulleted([each.result for each in offers if each.abridged]):
            if fits(_ROOM, *lines, line, *notes):
                lines = [*lines, line]
        buttons = in_rows([each.button for each in offers], max(2, -(-len(offers) // (rows - 1))))
        return self._message([*lines, *notes], [*buttons, *in_rows(controls)])

    def _card(self, card: int) -> Message:
        face, prompt = self.rules.cards[card], "Choose the piece to move."
        controls = [Button("Discard it", choice_of(Discard(card)))] * (Discard(card) in self.actions)
        if face.rolls and self._is_dead(card):
            prompt = "No roll could move anything, so discard it. That, unlike a roll, can be taken back."
            controls.append(Button(f"Roll anyway{FINAL}", choice_of(Roll(card)), emoji="🎲"))
        elif face.rolls:
            prompt = self._before_rolling(card)
            controls.insert(0, Button(f"Roll the die{FINAL}", choice_of(Roll(card)), "primary", "🎲"))
        lines = [self._distances(), f"**{face.name}.** {prompt}"]
        return self._choose(lines, self._card_moves(card), [*controls, _BACK])

    def _before_rolling(self, card: int) -> str:
        face = self.rules.cards[card]
        rolls = "Roll once" if face.rolls == 1 else f"Roll up to {face.rolls} times; the last roll counts"
        stuck = face.moves == "either" and not self.view.track.spaces_with(self.desk.seat)
        piece = "a tower" if stuck else "the piece"
        return f"{rolls}. Then choose {piece}. A roll cannot be taken back, nor can the moves before it."

    def _rolled(self, die: Die, recap: str) -> Message:
        moves, controls = self._card_moves(die.card), []
        if die.rolls_left:
            controls.append(
                Button(f"Roll again, {die.rolls_left} left{FINAL}", choice_of(Roll(die.card)), emoji="🎲")
            )
        if not moves:
            controls.append(Button("Discard the card", choice_of(Discard(die.card)), "primary"))
        prompt = "Choose the piece to move" if moves else "Nothing can move that far. Discard the card"
        again = ", or roll again and lose this roll" if die.rolls_left else ""
        lines = [paragraphs(recap, self._distances()), f"🎲 **You rolled {die.shows}.** {prompt}{again}."]
        return self._choose(lines, moves, controls, _FRONT_ROWS)

    def _distances(self) -> str:
        return distances(self.rules, self.view, self.desk.seat)

    def _discard_hand(self) -> Message:
        lines = [
            hand_line(self.rules, self.view),
            "Give up all three instead of playing? You may then move one tower 1 space.",
        ]
        return self._message(
            lines, [[Button("Discard all three", choice_of(DISCARD_HAND), "primary"), _BACK]]
        )

    def _spells(self) -> Message:
        potions, castable = counted(self.view.potions[self.desk.seat], "potion"), self.castable()
        lines = [f"**One spell a turn.** You have {potions}."]
        lines += bulleted([self.spell_line(spell) for spell in castable])
        if others := [NAMES[spell] for spell in self.rules.costs if spell not in castable]:
            lines.append(f"-# Too dear, or with no target now: {' · '.join(others)}")
        buttons = [
            turn_to(NAMES[spell] + self._can_enter(self.casts(spell)), f"spell.{spell}", style="primary")
            for spell in castable
        ]
        return self._message(lines, [*in_rows(buttons, 2), [_BACK]])

    def _spell_heading(self, spell: SpellKey) -> list[str]:
        return [
            self._distances(),
            f"✨ **{NAMES[spell]}** costs {self.cost(spell)}. {spell_text(self.rules, spell)}",
        ]

    def _spell(self, spell: SpellKey, casts: Sequence[Action], back: str = "spells") -> Message:
        lines, controls = self._spell_heading(spell), [turn_to("Back", back if self.castable()[1:] else "")]
        if spell != "piggyback":
            return self._choose(lines, casts, controls)
        cards = dict.fromkeys(cast.card for cast in casts if isinstance(cast, MoveWizard))
        return self._message([*lines, "Choose the card."], [[*map(self._card_button, cards)], controls])

    def _swap(self, page: str) -> Message:
        """Up to 36 pairs, so one tower is chosen first."""
        swaps = [cast for cast in self.casts("swap") if isinstance(cast, Cast)]
        buttons = []
        for tower in sorted({tower for swap in swaps for tower in swap.target}):
            if page == f"spell.swap.{tower}":
                return self._spell("swap", [swap for swap in swaps if tower in swap.target], "spell.swap")
            label = f"{tower_name(tower)} on {self.view.track.space_of(tower)}"
            buttons.append(turn_to(label, f"spell.swap.{tower}", style="primary"))
        rows = [*in_rows(buttons, 3), [turn_to("Back", "spells")]]
        return self._message([*self._spell_heading("swap"), "Choose the first tower."], rows)
