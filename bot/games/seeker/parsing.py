"""Reads what people type into `/pick` and `/cast`, or what their client sends for a suggestion.

It takes the reader's language and English.
"""

import re
from functools import partial

from bot.games.fitting import sentences
from bot.games.seeker import keywords
from bot.games.seeker.keywords import TIMINGS, Timing, typed_rival
from bot.games.seeker.moves import check_held, directions_left, spells_held
from bot.games.seeker.player import Player
from bot.games.seeker.wording import title
from bot.refusal import Refusal
from bot.ui.text import quote
from bot.ui.typed import (
    abbreviates,
    by_spelling,
    fold,
    in_both_languages,
    listed,
    meant,
    mentioned,
    pattern_for,
    spellings,
    words,
)
from engine.seeker.actions import Cast
from engine.seeker.content import SPELL_NAMES, SpellName
from engine.seeker.squares import DIRECTIONS
from render.kit.palette import SEATS
from render.seeker.names import compass_letter, direction_name
from words import any_of, cache_by_language, tr

_SQUARE = re.compile(r"(?<![a-z])[a-z] ?[0-9]+")
_SHORTEST_START = 3


def without_preview(text: str) -> str:
    """A suggestion's label, folded, less the preview that follows its value."""
    return re.split(r"[:(]", fold(text).lstrip("("), maxsplit=1)[0]


def direction_in(text: str) -> int | None:
    """The direction named by a word, three letters of it or its compass letter. "No" and "so" are none."""
    ways, typed = _directions(), without_preview(text)[:100]
    ignored = rf"(?:{pattern_for(spellings(keywords.AROUND_A_DIRECTION))}|[\W\d_])*"
    found = re.fullmatch(f"{ignored}({pattern_for(ways)}){ignored}", typed)
    return ways[found[1]] if found else None


@cache_by_language
def _directions() -> dict[str, int]:
    def names(way: int) -> list[str]:
        name = direction_name(way)
        starts = [name[:length] for length in range(_SHORTEST_START, len(name))]
        return [name, *starts, compass_letter(way), *listed(keywords.OTHER_DIRECTION_WORDS[way])]

    return by_spelling(lambda: {way: names(way) for way in DIRECTIONS})


def read_direction(player: Player, text: str) -> int:
    way = direction_in(text)
    if way is None:
        problem = tr("{typed} is not a direction.", typed=quote(text)) if text.strip() else tr("Which way?")
        raise Refusal(sentences(problem, directions_left(player)))
    return way


def read_spell(player: Player, text: str) -> SpellName:
    typed = without_preview(text.partition(" · ")[0])
    start = "".join(words(re.sub(r"\d", " ", typed))[:1])
    begun = in_both_languages(lambda: [spell for spell in SPELL_NAMES if abbreviates(start, title(spell))])
    named = mentioned(typed, _spells()) or begun[0] or begun[-1]
    spell = named[0] if len(named) == 1 else None
    check_held(player, spell or next(iter(player.spells), SPELL_NAMES[0]))
    if spell is None:
        problem = (
            tr("{typed} is not one of your spells.", typed=quote(text))
            if text.strip()
            else tr("Which spell?")
        )
        raise Refusal(sentences(problem, spells_held(player)))
    return spell


@cache_by_language
def _spells() -> dict[str, SpellName]:
    return by_spelling(lambda: {spell: [title(spell)] for spell in SPELL_NAMES})


def read_target(spell_text: str, target: str, spell: SpellName) -> str:
    """The target, from its own field or from after the spell's name, as in "blink c4"."""
    typed = "" if " · " in spell_text else fold(spell_text)
    name = re.search(pattern_for(name for name, each in _spells().items() if each == spell), typed)
    rest = typed[name.end() :] if name else typed.partition(" ")[2]
    rest, target = re.sub(r"^\W*spell\b", "", rest).strip(" :,.。!?*_`'\"()"), target.strip()
    if rest and target and rest != fold(target):
        raise Refusal(
            tr(
                "That gives two targets, {one} and {other}: leave one out.",
                one=quote(rest),
                other=quote(target),
            )
        )
    return target or rest


def wizard_in(text: str) -> int | None:
    found = re.search(_wizard(), without_preview(text))
    if found is None:
        return None
    if (mark := found[1] or found[2]) not in ("1", "2"):
        raise Refusal(tr("Your wizards are marked 1 and 2: give one of those."))
    return int(mark) - 1


def without_wizard(text: str) -> str:
    return re.sub(_wizard(), " ", without_preview(text))


def _wizard() -> str:
    """A pattern for "wizard 1", or for a number at the start."""
    return rf"{pattern_for(spellings(keywords.WIZARD))} ?#?([0-9]+)(?:'s)?|^ ?#?([0-9]+)(?![0-9a-z])"


def read_wizard(player: Player, text: str) -> int | None:
    """A wizard, by its mark or by the square that it stands on. None if the text is blank."""
    mark = wizard_in(text)
    if mark is not None or not text.strip():
        return mark
    standing = player.view.wizards_of(player.seat)
    if (square := player.board.parse(fold(text))) is not None and square in standing:
        return standing.index(square)
    first, second = (player.board.name(square) for square in standing)
    raise Refusal(
        tr(
            "{typed} is not one of your wizards. Wizard 1 on {first}, or 2 on {second}?",
            typed=quote(text),
            first=first,
            second=second,
        )
    )


def read_squares(player: Player, text: str, count: int) -> list[int]:
    names = _SQUARE.findall(without_wizard(text))
    squares = [square for name in names if (square := player.board.parse(name)) is not None]
    if len(squares) == len(names) == count:
        return sorted(squares)
    blanks = {"typed": quote(text), "last": player.board.name(len(player.view.books) - 1)}
    if count == 1:
        raise Refusal(tr("{typed} will not do: give one square from A1 to {last}, such as A2.", **blanks))
    raise Refusal(tr("{typed} will not do: give two squares from A1 to {last}, such as A2 B3.", **blanks))


def read_rival(player: Player, text: str) -> int:
    """A rival by seat number, name, label or colour, or else by whole words of a name."""
    typed, rivals = fold(text), player.view.rivals(player.seat)
    plain = {seat: fold(player.names.plain[seat]) for seat in rivals}
    readings = (
        [seat for seat in rivals if typed == typed_rival(seat)],
        [seat for seat in rivals if typed.removeprefix("@") in (plain[seat], plain[seat].removeprefix("@"))],
        [seat for seat in rivals if re.match(_labelled(player, seat), typed)],
        [seat for seat in rivals if typed in map(fold, in_both_languages(SEATS[seat].title.fill))],
        meant(text, {seat: [player.names.plain[seat]] for seat in rivals}) if typed else list(rivals),
    )
    for found in readings:
        if len(found) == 1:
            return found[0]
    names = any_of(player.names[seat] for seat in rivals)
    # Translators: {names} is a choice, such as "Ada or Bo".
    raise Refusal(tr("{typed} is not one rival. {names}?", typed=quote(text), names=names))


def _labelled(player: Player, seat: int) -> str:
    """A pattern for "to NAME", with or without the preview that a suggestion adds."""
    labels = in_both_languages(partial(player.aim_labels, Cast("hex", rival=seat)))
    return rf"{pattern_for(versions[0] for versions in labels)}($| ?[:(])"


def read_timing(text: str) -> Timing:
    timings = by_spelling(lambda: {timing: listed(names) for timing, names in TIMINGS.items()})
    named = mentioned(without_preview(text), timings)
    if len(named) == 1:
        return named[0]
    if set(named) == {"reveal", "before"}:
        return "reveal"
    if not text.strip():
        return "best"
    raise Refusal(
        # Translators: {moments} is a list of your words under "typed as a moment": "before or after".
        tr(
            "{typed} is not a moment: give {moments}, or leave it out.",
            typed=quote(text),
            moments=moments_to_type("before", "after", "armed", "back"),
        )
    )


def moments_to_type(*timings: Timing) -> str:
    """A choice of what to type for these timings, such as "`before` or `after`"."""
    return any_of(f"`{listed(TIMINGS[timing])[0]}`" for timing in timings)
