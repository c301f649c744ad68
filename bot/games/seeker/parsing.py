"""Reads what people type into `/pick` and `/cast`, or what their client sends for a suggestion.

English is always understood. So are the names that the reader is shown for directions, spells and seats.
"""

import re
from typing import Literal

from bot.games.fitting import sentences
from bot.games.seeker.keywords import DIRECTION_WORDS, typed_rival
from bot.games.seeker.moves import check_held, directions_left, spells_held
from bot.games.seeker.player import Player
from bot.games.seeker.wording import short_name, title
from bot.refusal import Refusal
from bot.ui.text import quote
from bot.ui.typed import abbreviates, meant
from engine.seeker.content import SPELL_NAMES, SpellName
from engine.seeker.squares import DIRECTIONS
from render.kit.palette import SEATS
from render.seeker.names import direction_name
from words import any_of, tr

Timing = Literal["best", "before", "after", "reveal", "armed", "back"]

_TIMINGS: dict[Timing, set[str]] = {
    "back": {"back", "disarm", "disarmed", "cancel", "undo"},
    "armed": {"arm", "armed"},
    "reveal": {"reveal", "now"},
    "best": {"best"},
    "before": {"before"},
    "after": {"after", "afterwards"},
}
_WIZARD = re.compile(r"\bwizard\s*([0-9]+)(?:'s)?|^\s*([0-9]+)\b", re.IGNORECASE)
_SQUARE = re.compile(r"(?<![a-z])[a-z]\s*[0-9]+", re.IGNORECASE)
_ARROWS = ("up", "right", "down", "left")


def without_preview(text: str) -> str:
    """A suggestion's label, less the preview that follows its value."""
    return re.split(r"[:(]", text.strip().lstrip("("), maxsplit=1)[0]


def words(text: str) -> list[str]:
    return re.findall(r"[^\W\d_]+", without_preview(text).lower())


def direction_in(text: str) -> int | None:
    """The direction that the text names by one word, its initial or three letters. "No" and "so" are none."""
    named = [word for word in words(text) if word not in ("go", "goes", "to")]
    if len(named) != 1:
        return None
    (word,) = named
    for way, name in enumerate(DIRECTION_WORDS):
        if word in (name[0].lower(), _ARROWS[way]) or abbreviates(word, name, 3):
            return way
    return next((way for way in DIRECTIONS if abbreviates(word, direction_name(way), 3)), None)


def read_direction(player: Player, text: str) -> int:
    way = direction_in(text)
    if way is None:
        problem = tr("{typed} is not a direction.", typed=quote(text)) if text.strip() else tr("Which way?")
        raise Refusal(sentences(problem, directions_left(player)))
    return way


def read_spell(player: Player, text: str) -> SpellName:
    typed = words(text.partition(" · ")[0])
    named = [spell for spell in SPELL_NAMES if spell in typed]
    named = named or [spell for spell in SPELL_NAMES if _shown_name(spell).match(text.strip().lower())]
    named = named or [spell for spell in SPELL_NAMES if abbreviates("".join(typed[:1]), spell)]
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


def _shown_name(spell: SpellName) -> re.Pattern[str]:
    return re.compile(re.escape(title(spell).lower()) + r"(?![a-z])")


def read_target(spell_text: str, target: str, spell: SpellName) -> str:
    """The target, from its own field or from after the spell's name, as in "blink c4"."""
    typed = "" if " · " in spell_text else spell_text.lower()
    name = _shown_name(spell).search(typed) or re.search(spell, typed)
    rest = typed[name.end() :] if name else typed.strip().partition(" ")[2]
    rest, target = re.sub(r"^\W*spell\b", "", rest).strip(" :,.!?*_`'\"()"), target.strip()
    if rest and target and rest != target.lower():
        raise Refusal(
            tr(
                "That gives two targets, {one} and {other}: leave one out.",
                one=quote(rest),
                other=quote(target),
            )
        )
    return target or rest


def wizard_in(text: str) -> int | None:
    found = _WIZARD.search(without_preview(text))
    if found is None:
        return None
    if (mark := found[1] or found[2]) not in ("1", "2"):
        raise Refusal(tr("Your wizards are marked 1 and 2: give one of those."))
    return int(mark) - 1


def without_wizard(text: str) -> str:
    return _WIZARD.sub(" ", without_preview(text))


def read_wizard(player: Player, text: str) -> int | None:
    """A wizard, by its mark or by the square that it stands on. None if the text is blank."""
    mark = wizard_in(text)
    if mark is not None or not text.strip():
        return mark
    standing = player.view.wizards_of(player.seat)
    if (square := player.board.parse(text)) is not None and square in standing:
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
    typed, rivals = " ".join(text.lower().split()), player.view.rivals(player.seat)
    plain = {seat: player.names.plain[seat].lower() for seat in rivals}
    readings = (
        [seat for seat in rivals if typed == typed_rival(seat)],
        [seat for seat in rivals if typed.removeprefix("@") in (plain[seat], plain[seat].removeprefix("@"))],
        [seat for seat in rivals if re.match(_labelled(player, seat), typed)],
        [seat for seat in rivals if typed in (SEATS[seat].title.text.lower(), SEATS[seat].name.lower())],
        meant(text, {seat: [plain[seat]] for seat in rivals}) if typed else list(rivals),
    )
    for found in readings:
        if len(found) == 1:
            return found[0]
    names = any_of(player.names[seat] for seat in rivals)
    # Translators: {names} is a choice, such as "Ada or Bo".
    raise Refusal(tr("{typed} is not one rival. {names}?", typed=quote(text), names=names))


def _labelled(player: Player, seat: int) -> str:
    """A pattern for "to NAME", with or without the preview that a suggestion adds."""
    return rf"to {re.escape(short_name(player.names, seat).lower())}($|:| \()"  # not shown


def read_timing(text: str) -> Timing:
    typed = set(words(text))
    named = [timing for timing, names in _TIMINGS.items() if typed & names]
    if len(named) == 1 or named == ["reveal", "before"]:
        return named[0]
    if not text.strip():
        return "best"
    raise Refusal(
        tr(
            "{typed} is not a moment: give `before`, `after`, `armed` or `take back`, or leave it out.",
            typed=quote(text),
        )
    )
