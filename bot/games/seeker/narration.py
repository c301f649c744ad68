"""The story of a round: a line for each turn, with its deeds and what it scored.

A deed is a whole label in a list after a colon. It has an entry for each person who can do it or suffer it,
so that a translation can conjugate it.
"""

from collections.abc import Sequence

from bot.games.fitting import sentences
from bot.games.seeker.deeds import EMPTY_HANDED, Act, Deed, Deeds
from bot.games.seeker.wording import ARROWS, as_cast, book, books
from bot.ui.text import Names
from engine.seeker.events import SeekerEvent, SpellCast
from engine.seeker.scoring import Scoring
from engine.seeker.state import View
from render.kit.palette import SEATS
from render.seeker.names import colour_name, direction_name
from words import Phrase, all_of, headed, series, signed, tr, tr_context, with_full_stop

_YOUR_DEEDS = {
    "cast": Phrase.in_context("in the list after 'You:'", "cast {spell}"),
    "hexed": Phrase.in_context("in the list after 'You:'", "cast {spell} on {name}"),
    # Translators: {name} cast that spell to defend themselves.
    "met": Phrase.in_context("in the list after 'You:'", "met {name}'s {spell}"),
    # Translators: A wizard slid onto that player's square.
    "ran_into": Phrase.in_context("in the list after 'You:'", "ran into {name}"),
    "wall": Phrase.in_context("in the list after 'You:'", "hit a wall"),
    # Translators: A loop is a path that a wizard would follow for ever.
    "loop": Phrase.in_context("in the list after 'You:'", "stopped in a loop"),
    # Translators: A wizard did not move.
    "stuck": Phrase.in_context("in the list after 'You:'", "stayed put"),
}
_THEIR_DEEDS = {
    # Translators: {books} is one colour or several, such as "🟩 green + 🟦 blue".
    "took": Phrase.in_context("in the list after 'Ada went North:'", "took {books}"),
    # Translators: {books} is one colour or several, such as "🟩 green + 🟦 blue".
    "stole": Phrase.in_context("in the list after 'Ada went North:'", "stole {books} from {name}"),
    "cast": Phrase.in_context("in the list after 'Ada went North:'", "cast {spell}"),
    "hexed": Phrase.in_context("in the list after 'Ada went North:'", "cast {spell} on {name}"),
    # Translators: {name} cast that spell to defend themselves.
    "met": Phrase.in_context("in the list after 'Ada went North:'", "met {name}'s {spell}"),
    # Translators: A wizard slid onto that player's square.
    "ran_into": Phrase.in_context("in the list after 'Ada went North:'", "ran into {name}"),
    "wall": Phrase.in_context("in the list after 'Ada went North:'", "hit a wall"),
    # Translators: A loop is a path that a wizard would follow for ever.
    "loop": Phrase.in_context("in the list after 'Ada went North:'", "stopped in a loop"),
    # Translators: A wizard did not move.
    "stuck": Phrase.in_context("in the list after 'Ada went North:'", "stayed put"),
}
_BOOKS_IN_BRIEF = {
    # Translators: Books that were collected, such as "green + blue".
    "took": Phrase.in_context("in the list after 'You:' or 'Ada:'", "{books}"),
    # Translators: Books that were stolen from that player, such as "Bo's green + blue".
    "stole": Phrase.in_context("in the list after 'You:' or 'Ada:'", "{name}'s {books}"),
}
_DEEDS_TO_YOU = {
    # Translators: {books} is one colour or several, such as "🟩 green + 🟦 blue".
    "stole": Phrase.in_context("in the list after 'Ada went North:'", "stole your {books}"),
    "hexed": Phrase.in_context("in the list after 'Ada went North:'", "cast {spell} on you"),
    # Translators: You cast that spell to defend yourself.
    "met": Phrase.in_context("in the list after 'Ada went North:'", "met your {spell}"),
    "ran_into": Phrase.in_context("in the list after 'Ada went North:'", "ran into you"),
}


class Narration:
    """Who did what in the events that led to a view. Its viewer, if any, is "you", and is told in brief."""

    def __init__(self, scoring: Scoring, names: Names, view: View, events: Sequence[SeekerEvent]) -> None:
        self.names, self.board, self.you = names, view.board, view.seat
        self.deeds = Deeds(scoring, view, events)

    def lines(self) -> list[str]:
        early = [self._before_reveal(seat, casts) for seat, casts in self.deeds.before_reveal.items()]
        turns = [f"{SEATS[seat].emoji} {self._turn(seat)}" for seat in self.deeds.turns]
        return [sentences(*early), *turns] if early else turns

    def _before_reveal(self, seat: int, casts: Sequence[SpellCast]) -> str:
        spells = all_of(as_cast(each.cast, each.origin, self.board) for each in casts)
        if seat == self.you:
            # Translators: "The reveal" is when everyone's secret directions are shown.
            return tr("Before the reveal, you cast {spells}.", spells=spells)
        return tr("Before the reveal, {name} cast {spells}.", name=self.names[seat], spells=spells)

    def _turn(self, seat: int) -> str:
        deeds = self.deeds.turns[seat]
        way, scored = self.deeds.directions[seat], self.deeds.scored.get(seat)
        if self.you is not None:
            # A turn has one line of a phone. The picture shows where a wizard ended with no book.
            told = [deed for deed in deeds if deed.act.kind not in EMPTY_HANDED] or deeds
            who = (
                tr_context("heads the account of your turn", "You") if seat == self.you else self.names[seat]
            )
            score = "" if scored is None else f" {signed(scored)}"
            listed = with_full_stop(series(self._deed(seat, deed) for deed in told))
            return headed(f"**{who}** {ARROWS[way]}{score}", listed)
        blanks = {
            "name": self.names[seat],
            "direction": direction_name(way),
            "deeds": series(self._deed(seat, deed) for deed in deeds),
        }
        if scored is None:
            # Translators: {deeds} is a list, such as "hit a wall, stayed put".
            return tr("**{name}** went {direction}: {deeds}.", **blanks)
        # Translators: {score} is "+4". {deeds} is a list, such as "hit a wall, took 🟨 gold".
        return tr("**{name}** went {direction} (**{score}**): {deeds}.", score=signed(scored), **blanks)

    def _deed(self, seat: int, deed: Deed) -> str:
        act = deed.act
        to_you = act.other is not None and act.other == self.you
        phrases = _YOUR_DEEDS if seat == self.you else _DEEDS_TO_YOU if to_you else _THEIR_DEEDS
        if self.you is not None and not (to_you and act.kind == "stole"):
            phrases = phrases | _BOOKS_IN_BRIEF
        told = phrases[act.kind].fill(
            books=books(deed.books) if self.you is None else " + ".join(map(colour_name, deed.books)),
            name="" if act.other is None else self.names[act.other],
            spell=as_cast(act.cast, act.origin, self.board) if act.cast else "",
        )
        aside = self._aside(act) if deed.cost is None else signed(deed.cost)
        told += f" ×{deed.times}" if deed.times > 1 else ""
        if aside and act.cast and told.endswith(")"):
            return f"{told[:-1]}; {aside})"
        return f"{told} ({aside})" if aside else told

    def _aside(self, act: Act) -> str:
        """What goes in brackets after a deed that cost a rival nothing."""
        if act.kind == "took" and act.other is not None:
            # Translators: In brackets after "took blue": that book made {name} draw a spell.
            return tr("a spell for {name}", name=self.names[act.other])
        if act.saved:
            # Translators: In brackets after a defensive spell, which kept that book from a thief.
            return tr("it saved {book}", book=book(act.saved))
        # Translators: In brackets after "ran into Ada".
        return tr("no book to steal") if act.kind == "ran_into" else ""
