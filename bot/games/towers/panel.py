"""The private panel. Its front offers the cards; a card's or a spell's page offers the pieces.

Pages are "card.N", "spells", "spell.KEY", "spell.swap.TOWER" and "discard-hand". A button that turns to one
has the choice "to.PAGE".
"""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from bot.games.contract import TEXT_LIMIT
from bot.games.fitting import fits, label, paragraphs
from bot.games.navigation import Navigation
from bot.games.towers.description import distances, hand_line, last_call, standings, who_is_to_play
from bot.games.towers.narration import turns_in
from bot.games.towers.offers import choice_of, marked_final, offer, worth_offering
from bot.games.towers.wording import TowersDesk, Voice, bulleted, potions, spell_line
from bot.ui.message import MAX_ROWS, Art, Button, Message, Row, in_rows
from bot.ui.text import Names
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
from engine.towers.state import Die
from render.towers.board import board_picture
from render.towers.names import card_name, spell_name, spell_text, tower_name
from words import tr, tr_context, tr_plural, with_full_stop

NAVIGATION = Navigation("to.", "take-back")
turn_to = NAVIGATION.turn_to
_ROOM = TEXT_LIMIT - 300
"""Leaves room for a notice above the page."""
_FRONT_ROWS = MAX_ROWS - 1


def _back(page: str = "") -> Button:
    return turn_to(tr_context("to the page before", "Back"), page)


def _noted(button: Button, note: str) -> Button:
    """The button with a preview of what it leads to, if there is one and the label has room for it."""
    if not note:
        return button
    return replace(button, label=label(f"{button.label}: {note}", button.label), bare_label=button.label)


class Panel:
    """The pages of one player's panel, at one moment of the match."""

    def __init__(self, rules: Rules, names: Names, desk: TowersDesk) -> None:
        self.rules, self.desk, self.view = rules, desk, desk.view
        self.voice = Voice(names, desk.seat)
        self.actions = [action for action in desk.legal if worth_offering(rules, desk.view, action)]

    def page(self, page: str, recap: str) -> Message:
        """The page of that name, or the front if there is none or it has nothing to offer now."""
        if not self.actions:
            return self._waiting(recap)
        if die := self.view.turn.die:
            return self._rolled(die, recap)
        if inner := self._inner_page(page):
            reminder = tr("Your turn is not sent yet.")
            return replace(inner, text=f"{inner.text}\n-# {reminder}")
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

    def spell_line(self, spell: SpellKey) -> str:
        return spell_line(self.rules, spell, potions(self.rules.costs[spell]))

    def _message(self, lines: Sequence[str], rows: Sequence[Row] = ()) -> Message:
        """A page with the board, which shows the trails of this turn or, until it has any, of the last."""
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
            over = tr("The game is over.")
            return self._message([*self._position(recap), f"**{over}**"])
        sent = [tr("Your turn has been sent.")] if self.view.turns > self.desk.seat else []
        awaited = " ".join([*sent, who_is_to_play(self.voice, self.view)])
        return self._message([*self._position(recap), hand_line(self.rules, self.view), "", awaited])

    def _front(self, recap: str) -> Message:
        # Translators: The reader's turn is not sent yet. What they can do next follows.
        unsent = tr("**Not sent yet.**")
        prompt = f"{unsent} {self._prompt()}" if self.desk.events else f"**{self._prompt()}**"
        lines = [*self._position(recap), "", self._distances(), prompt]
        if pushes := [action for action in self.actions if isinstance(action, Push)]:
            return self._choose(lines, pushes, self._controls(), _FRONT_ROWS)
        cards = dict.fromkeys(self.view.hand) if self.view.turn.phase == "cards" else ()
        rows = in_rows([self._card_button(card) for card in cards])
        return self._message(lines, [*rows, self._controls()] if self._controls() else rows)

    def _prompt(self) -> str:
        turn = self.view.turn
        if turn.phase == "cards" and not turn.cards:
            return (
                tr("Play two cards, one at a time.") if self.rules.published else tr("Play one card or two.")
            )
        if turn.phase == "cards" and self.rules.published:
            return tr("Now play a card.") if turn.passed else tr("Play or discard a second card.")
        if turn.phase == "cards":
            return tr("Play a second card, or press **Send turn**.")
        if turn.phase == "push":
            return tr("Move a tower 1 space if you like, then press **Send turn**.")
        return (
            tr("Cast a spell if you like, then press **Send turn**.")
            if self.castable()
            else tr("Press **Send turn**.")
        )

    def _card_moves(self, card: int) -> list[Action]:
        return [
            each for each in self.actions if isinstance(each, MoveWizard | MoveTower) and each.card == card
        ]

    def _can_enter(self, actions: Sequence[Action]) -> str:
        """The note for a button that leads to these actions, if one takes the player's wizard inside."""
        seat = self.desk.seat
        after = (preview(self.rules, self.view, action)[0] for action in actions)
        if not any(each.inside[seat] > self.view.inside[seat] for each in after):
            return ""
        # Translators: It could take one of your wizards into Ravenskeep, as in "Wizard 3: can enter".
        return tr_context("a note on a card's or a spell's button", "can enter")

    def _is_dead(self, card: int) -> bool:
        return not can_move(self.rules, self.view.track, card, self.view.track.spaces_with(self.desk.seat))

    def _card_button(self, card: int) -> Button:
        face = self.rules.cards[card]
        button = turn_to(card_name(face), f"card.{card}", style="primary")
        if not self._is_dead(card):
            walks = [each for each in self._card_moves(card) if isinstance(each, MoveWizard)]
            return _noted(button, self._can_enter(walks))
        if not face.rolls:
            button = Button(tr("Discard {card}", card=card_name(face)), choice_of(Discard(card)), "primary")
        # Translators: The card can move no piece, as in "Discard Wizard 3: no move".
        return _noted(button, tr_context("a note on a card's or a spell's button", "no move"))

    def _controls(self) -> list[Button]:
        controls = [Button(tr("Send turn"), choice_of(END_TURN), "success")] * (END_TURN in self.actions)
        if spells := self.castable():
            note = self._can_enter([action for action in self.actions if isinstance(action, Cast)])
            if spells[1:]:
                name, page = tr("Cast a spell"), "spells"
            else:
                name = label(tr("Cast {spell}", spell=spell_name(spells[0])), tr("Cast a spell"))
                page = f"spell.{spells[0]}"
            controls.append(_noted(turn_to(name, page, emoji="✨"), note))
        if DISCARD_HAND in self.actions:
            # Translators: A button that gives up all the cards in the player's hand.
            controls.append(turn_to(tr("Discard hand"), "discard-hand"))
        return controls + NAVIGATION.take_back_buttons(self.desk)

    def _choose(
        self, lines: list[str], moves: Sequence[Action], controls: list[Button], rows: int = MAX_ROWS
    ) -> Message:
        """A button for each move. What a label has no room for is in the text."""
        offers = [offer(self.rules, self.voice, self.view, move) for move in moves]
        offers.sort(key=lambda each: not each.enters)
        if any(isinstance(move, MoveWizard) and move.piggyback for move in moves):
            price = tr_plural(
                "Moving two wizards is the spell Piggyback, for {count} potion.",
                "Moving two wizards is the spell Piggyback, for {count} potions.",
                self.rules.costs["piggyback"],
            )
            lines = [*lines, price]
        notes = []
        if any(each.pays_the_trapped for each in offers):
            notes.append("-# " + tr("Each player trapped is paid a potion."))
        if any(each.final for each in offers):
            notes.append("-# " + tr("A move marked (final) cannot be taken back, nor can those before it."))
        for line in bulleted([each.result for each in offers if each.abridged]):
            if fits(_ROOM, *lines, line, *notes):
                lines = [*lines, line]
        buttons = in_rows([each.button for each in offers], max(2, -(-len(offers) // (rows - 1))))
        return self._message([*lines, *notes], [*buttons, *in_rows(controls)])

    def _card(self, card: int) -> Message:
        face, prompt = self.rules.cards[card], tr("Choose the piece to move.")
        controls = [Button(tr_context("a card", "Discard it"), choice_of(Discard(card)))] * (
            Discard(card) in self.actions
        )
        if face.rolls and self._is_dead(card):
            prompt = tr("No roll could move anything, so discard it. That, unlike a roll, can be taken back.")
            # Translators: A button that rolls the die.
            controls.append(Button(marked_final(tr("Roll anyway")), choice_of(Roll(card)), emoji="🎲"))
        elif face.rolls:
            prompt = self._before_rolling(card)
            controls.insert(
                0, Button(marked_final(tr("Roll the die")), choice_of(Roll(card)), "primary", "🎲")
            )
        heading = f"**{with_full_stop(card_name(face))}**"
        lines = [self._distances(), f"{heading} {prompt}"]
        return self._choose(lines, self._card_moves(card), [*controls, _back()])

    def _before_rolling(self, card: int) -> str:
        face = self.rules.cards[card]
        if face.rolls == 1:
            rolls = tr("Roll once.")
        else:
            rolls = tr_plural(
                "Roll up to {count} time; the last roll counts.",
                "Roll up to {count} times; the last roll counts.",
                face.rolls,
            )
        stuck = face.moves == "either" and not self.view.track.spaces_with(self.desk.seat)
        then = tr("Then choose a tower.") if stuck else tr("Then choose the piece.")
        return " ".join([rolls, then, tr("A roll cannot be taken back, nor can the moves before it.")])

    def _rolled(self, die: Die, recap: str) -> Message:
        moves, controls = self._card_moves(die.card), []
        if die.rolls_left:
            counted = tr_plural("Roll again, {count} left", "Roll again, {count} left", die.rolls_left)
            again = label(marked_final(counted), marked_final(tr("Roll again")))
            controls.append(Button(again, choice_of(Roll(die.card)), emoji="🎲"))
        if not moves:
            controls.append(Button(tr("Discard the card"), choice_of(Discard(die.card)), "primary"))
        rolled = tr("🎲 **You rolled {number}.**", number=die.shows)
        lines = [paragraphs(recap, self._distances()), f"{rolled} {_after_rolling(die, bool(moves))}"]
        return self._choose(lines, moves, controls, _FRONT_ROWS)

    def _distances(self) -> str:
        return distances(self.rules, self.view, self.desk.seat)

    def _discard_hand(self) -> Message:
        lines = [
            hand_line(self.rules, self.view),
            tr("Give up all three instead of playing? You may then move one tower 1 space."),
        ]
        return self._message(
            lines, [[Button(tr("Discard all three"), choice_of(DISCARD_HAND), "primary"), _back()]]
        )

    def _spells(self) -> Message:
        held, castable = self.view.potions[self.desk.seat], self.castable()
        lines = [
            tr_plural(
                "**One spell a turn.** You have {count} potion.",
                "**One spell a turn.** You have {count} potions.",
                held,
            )
        ]
        lines += bulleted([self.spell_line(spell) for spell in castable])
        if others := [spell_name(spell) for spell in self.rules.costs if spell not in castable]:
            # Translators: "Dear" is costly.
            lines.append("-# " + tr("Too dear, or with no target now: {spells}", spells=" · ".join(others)))
        buttons = [
            _noted(
                turn_to(spell_name(spell), f"spell.{spell}", style="primary"),
                self._can_enter(self.casts(spell)),
            )
            for spell in castable
        ]
        return self._message(lines, [*in_rows(buttons, 2), [_back()]])

    def _spell_heading(self, spell: SpellKey) -> list[str]:
        price = tr_plural(
            "✨ **{spell}** costs {count} potion.",
            "✨ **{spell}** costs {count} potions.",
            self.rules.costs[spell],
            spell=spell_name(spell),
        )
        return [self._distances(), f"{price} {spell_text(self.rules, spell)}"]

    def _spell(self, spell: SpellKey, casts: Sequence[Action], back: str = "spells") -> Message:
        lines, controls = self._spell_heading(spell), [_back(back if self.castable()[1:] else "")]
        if spell != "piggyback":
            return self._choose(lines, casts, controls)
        cards = dict.fromkeys(cast.card for cast in casts if isinstance(cast, MoveWizard))
        return self._message([*lines, tr("Choose the card.")], [[*map(self._card_button, cards)], controls])

    def _swap(self, page: str) -> Message:
        """The pages for swapping any two towers. There are up to 36 pairs, so one is chosen first."""
        swaps = [cast for cast in self.casts("swap") if isinstance(cast, Cast)]
        buttons = []
        for tower in sorted({tower for swap in swaps for tower in swap.target}):
            if page == f"spell.swap.{tower}":
                return self._spell("swap", [swap for swap in swaps if tower in swap.target], "spell.swap")
            # Translators: A tower and the numbered space where it stands, such as "T3 on 7".
            name = tr("{tower} on {space}", tower=tower_name(tower), space=self.view.track.space_of(tower))
            buttons.append(turn_to(name, f"spell.swap.{tower}", style="primary"))
        rows = [*in_rows(buttons, 3), [_back("spells")]]
        return self._message([*self._spell_heading("swap"), tr("Choose the first tower.")], rows)


def _after_rolling(die: Die, has_move: bool) -> str:
    if has_move and die.rolls_left:
        return tr("Choose the piece to move, or roll again and lose this roll.")
    if has_move:
        return tr("Choose the piece to move.")
    if die.rolls_left:
        return tr("Nothing can move that far. Discard the card, or roll again and lose this roll.")
    return tr("Nothing can move that far. Discard the card.")
