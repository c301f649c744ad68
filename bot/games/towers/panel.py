"""The private panel. Its front offers the cards; a card's or a spell's page offers the pieces.

Pages are "card.N", "spells", "spell.KEY", "spell.swap.TOWER" and "discard-hand". A button that turns to one
has the choice "to.PAGE". A card that allows only one move makes it from the front.
"""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from bot.games.contract import TEXT_LIMIT
from bot.games.fitting import fits, label, sentences
from bot.games.navigation import Navigation
from bot.games.phone import side_by_side
from bot.games.towers.description import distances, last_call, who_is_to_play
from bot.games.towers.offers import Offer, choice_of, offer, worth_offering
from bot.games.towers.previews import marked_final
from bot.games.towers.recap import trailed
from bot.games.towers.wording import TowersDesk, Voice, bulleted, spell_line
from bot.ui.message import MAX_ROWS, Art, Button, Message, Row, in_rows
from bot.ui.text import Names
from engine.towers.actions import (
    DISCARD_HAND,
    END_TURN,
    Action,
    Cast,
    Discard,
    DiscardHand,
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
from render.towers.board import board_picture, candidates_picture, choice_picture
from render.towers.names import card_name, potions, spell_name, spell_text, tower_on
from words import headed, tr, tr_context, tr_plural, with_full_stop

NAVIGATION = Navigation("to.", "take-back")
turn_to = NAVIGATION.turn_to
_ROOM = TEXT_LIMIT - 300
"""Leaves room for a notice above the page."""
_FRONT_ROWS = MAX_ROWS - 1
_LINES_OF_MOVES = 4
"""More lines of buttons than this would push the picture off a phone's screen."""


def _back(page: str = "") -> Button:
    return turn_to(tr_context("to the page before", "Back"), page)


def _noted(button: Button, note: str) -> Button:
    """The button with a preview of what it leads to, if there is one and the label has room for it."""
    if not note:
        return button
    return replace(button, label=label(headed(button.label, note), button.label), bare_label=button.label)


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
        if page == "discard-hand" and self._discards():
            return self._discard()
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

    def _message(self, lines: Sequence[str], rows: Sequence[Row] = (), art: Art | None = None) -> Message:
        return Message("\n".join(filter(None, lines)), rows, art or self._board())

    def _board(self) -> Art:
        events = trailed(self.desk)
        return Art(partial(board_picture, self.rules, self.voice.names.drawn, self.view, events), "board")

    def _choices(self, offers: Sequence[Offer], title: str) -> Art:
        """The board with those moves drawn. `title` names the card, roll or spell that allows them."""
        moves = [each.movement for each in offers]
        draw = partial(choice_picture, self.rules, self.voice.names.drawn, self.view, moves, title)
        return Art(draw, " ".join(choice_of(each.action) for each in offers))

    def _news(self, recap: str) -> list[str]:
        return [recap, *last_call(self.rules, self.voice, self.view)]

    def _waiting(self, recap: str) -> Message:
        if self.view.ending:
            over = tr("The game is over.")
            return self._message([recap, f"**{over}**"])
        sent = tr("Your turn has been sent.") if self.view.turns > self.desk.seat else ""
        return self._message([*self._news(recap), sentences(sent, who_is_to_play(self.voice, self.view))])

    def _front(self, recap: str) -> Message:
        # Translators: The reader's turn is not sent yet. What they can do next follows.
        unsent = tr("**Not sent yet.**")
        prompt = f"{unsent} {self._prompt()}" if self.desk.events else f"**{self._prompt()}**"
        if pushes := [action for action in self.actions if isinstance(action, Push)]:
            title = tr_context("a card that moves a piece so many spaces", "Tower {steps}", steps=1)
            return self._choose([*self._news(recap), prompt], title, pushes, self._controls(), front=True)
        cards = dict.fromkeys(self.view.hand) if self.view.turn.phase == "cards" else ()
        offers = [only for card in cards if (only := self._only_move(card))]
        steps = self._distances() if cards or self.castable() else ""
        lines = self._explained([*self._news(recap), steps, prompt], offers, front=True)
        rows = in_rows([self._card_button(card) for card in cards])
        return self._message(lines, [*rows, *in_rows(self._controls())])

    def _prompt(self) -> str:
        turn = self.view.turn
        if turn.phase == "cards" and not turn.cards:
            return (
                tr("Play two cards, one at a time.") if self.rules.published else tr("Play one card or two.")
            )
        if turn.phase == "cards" and self.rules.published:
            return tr("Now play a card.") if turn.passed else tr("Play or discard a second card.")
        if turn.phase == "cards":
            return tr("Play on, or press **Send turn**.")
        if turn.phase == "push":
            return tr("Move a tower 1 space if you like, then press **Send turn**.")
        return tr("Cast, or press **Send turn**.") if self.castable() else tr("Press **Send turn**.")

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

    def _only_move(self, card: int) -> Offer | None:
        """The card's move, if it allows just one."""
        if len(moves := self._card_moves(card)) != 1:
            return None
        return offer(self.rules, self.voice, self.view, moves[0], card_name(self.rules.cards[card]))

    def _card_button(self, card: int) -> Button:
        if only := self._only_move(card):
            return only.button
        face = self.rules.cards[card]
        button = turn_to(card_name(face), f"card.{card}", style="primary")
        if not self._is_dead(card):
            walks = [each for each in self._card_moves(card) if isinstance(each, MoveWizard)]
            return _noted(button, self._can_enter(walks))
        if not face.rolls:
            button = self._discard_button(card)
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
        if any(not isinstance(each, Discard) or self._only_move(each.card) for each in self._discards()):
            # Translators: A button that leads to giving up a card, or all the cards in the player's hand.
            controls.append(turn_to(tr_context("a card or a hand", "Discard"), "discard-hand"))
        return controls + NAVIGATION.take_back_buttons(self.desk)

    def _choose(
        self,
        lines: list[str],
        title: str,
        moves: Sequence[Action],
        controls: list[Button],
        *,
        front: bool = False,
    ) -> Message:
        """A button for each move, under a picture of them all."""
        offers = [offer(self.rules, self.voice, self.view, move) for move in moves]
        offers.sort(key=lambda each: not each.enters)
        if any(isinstance(move, MoveWizard) and move.piggyback for move in moves):
            price = tr_plural(
                "Moving two wizards is the spell Piggyback, for {count} potion.",
                "Moving two wizards is the spell Piggyback, for {count} potions.",
                self.rules.costs["piggyback"],
            )
            lines = [*lines, price]
        if len(side_by_side([each.button for each in offers])) > _LINES_OF_MOVES:
            offers = [each.shortened() for each in offers]
        buttons = [*(each.button for each in offers), *controls]
        rows: Sequence[Row] = side_by_side(buttons)
        if len(rows) > (_FRONT_ROWS if front else MAX_ROWS):
            rows = in_rows(buttons)
        art = self._choices(offers, title) if offers else None
        return self._message(self._explained(lines, offers, front=front), rows, art)

    def _explained(self, lines: list[str], offers: Sequence[Offer], *, front: bool) -> list[str]:
        """The lines, and then what the labels have no room for. A front page has room only for the costs."""
        lines, notes = [*lines, *bulleted([each.result for each in offers if each.hides_a_cost])], []
        if any(each.preview.final for each in offers):
            notes.append("-# " + tr("A move marked (final) cannot be taken back, nor can those before it."))
        if front:
            return [*lines, *notes]
        if any(each.pays_the_trapped for each in offers):
            notes.insert(0, "-# " + tr("Each player trapped is paid a potion."))
        for line in bulleted([each.result for each in offers if each.abridged and not each.hides_a_cost]):
            if fits(_ROOM, *lines, line, *notes):
                lines.append(line)
        return [*lines, *notes]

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
        return self._choose(lines, card_name(face), self._card_moves(card), [*controls, _back()])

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
        lines = [recap, self._distances(), f"{rolled} {_after_rolling(die, bool(moves))}"]
        title = tr_context("in the account of anyone's turn", "Rolled {number}", number=die.shows)
        return self._choose(lines, title, moves, controls, front=True)

    def _distances(self) -> str:
        return distances(self.rules, self.view, self.desk.seat)

    def _discards(self) -> list[Action]:
        return [action for action in self.actions if isinstance(action, Discard | DiscardHand)]

    def _discard(self) -> Message:
        cards = [action.card for action in self._discards() if isinstance(action, Discard)]
        lines, controls = [tr("Discard a card in place of playing it.")], [_back()]
        if DISCARD_HAND in self.actions:
            lines.append(tr("Or give up all three instead of playing. You may then move one tower 1 space."))
            controls.insert(0, Button(tr("Discard all three"), choice_of(DISCARD_HAND), "primary"))
        return self._message(lines, [[*map(self._discard_button, cards)], controls])

    def _discard_button(self, card: int) -> Button:
        name = card_name(self.rules.cards[card])
        return Button(
            label(tr("Discard {card}", card=name), f"🗑 {name}"), choice_of(Discard(card)), "primary"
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
            return self._choose(lines, spell_name(spell), casts, controls)
        cards = dict.fromkeys(cast.card for cast in casts if isinstance(cast, MoveWizard))
        art = self._choices(
            [offer(self.rules, self.voice, self.view, cast) for cast in casts], spell_name(spell)
        )
        return self._message(
            [*lines, tr("Choose the card.")], [[*map(self._card_button, cards)], controls], art
        )

    def _swap(self, page: str) -> Message:
        """The pages for swapping any two towers. There are up to 36 pairs, so one is chosen first."""
        swaps = [cast for cast in self.casts("swap") if isinstance(cast, Cast)]
        towers, buttons = sorted({tower for swap in swaps for tower in swap.target}), []
        for tower in towers:
            if page == f"spell.swap.{tower}":
                return self._spell("swap", [swap for swap in swaps if tower in swap.target], "spell.swap")
            name = tower_on(tower, self.view.track.space_of(tower))
            buttons.append(turn_to(name, f"spell.swap.{tower}", style="primary"))
        rows, names = [*in_rows(buttons, 3), [_back("spells")]], self.voice.names.drawn
        art = Art(
            partial(candidates_picture, self.rules, names, self.view, towers, spell_name("swap")), "swap"
        )
        return self._message([*self._spell_heading("swap"), tr("Choose the first tower.")], rows, art)


def _after_rolling(die: Die, has_move: bool) -> str:
    if has_move and die.rolls_left:
        return tr("Move a piece, or lose this roll for another.")
    if has_move:
        return tr("Choose the piece to move.")
    if die.rolls_left:
        return tr("Nothing can move that far. Discard the card, or roll again and lose this roll.")
    return tr("Nothing can move that far. Discard the card.")
