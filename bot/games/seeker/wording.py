"""The nouns and labels that all of Seeker's messages share. `render/seeker/names.py` has the bare names."""

from collections import Counter
from collections.abc import Iterable, Sequence

from bot.ui.text import Names, shorten
from engine.seeker.actions import Cast
from engine.seeker.board import Board
from engine.seeker.content import Colour, SpellName
from engine.seeker.forecast import Timed
from engine.seeker.game import Seeker
from engine.seeker.pace.plan import Preview, Take
from engine.seeker.spells import SPELLS
from render.seeker.names import colour_name, direction_name, spell_text, spell_title
from words import Phrase, all_of, figure, series, signed, tr, tr_context, tr_plural

BOOK_EMOJI: dict[Colour, str] = {"red": "🟥", "green": "🟩", "purple": "🟪", "blue": "🟦", "gold": "🟨"}
ARROWS = ("⬆️", "➡️", "⬇️", "⬅️")
NAME_ON_A_BUTTON = 14
CARD = "🃏"
SPELL = "✨"
ASK_ON = Phrase("Ask me again when my turn comes")
ASK_OFF = Phrase("Ask me only for a direction")

title = spell_title


def book(colour: Colour) -> str:
    return f"{BOOK_EMOJI[colour]} {colour_name(colour)}"


def books(colours: Iterable[Colour]) -> str:
    return " + ".join(map(book, colours))


def bold_title(spell: SpellName) -> str:
    return f"**{title(spell)}**"


def titles(spells: Iterable[SpellName]) -> list[str]:
    """Each different spell once, such as "Blink" and "Ward ×2"."""
    return [title(spell) + (f" ×{count}" if count > 1 else "") for spell, count in Counter(spells).items()]


def card_text(game: Seeker, spell: SpellName) -> str:
    """What a spell does, when it can be cast, and what it scores if it never is."""
    kept = game.rules.scoring.per_spell[spell]
    if SPELLS[spell].timing == "own_turn":
        # Translators: When a spell can be cast, and its score if it never is. {points} is "2 points".
        terms = tr("Your turn; {points} if kept.", points=points(kept))
    else:
        # Translators: When a spell can be cast, and its score if it never is. {points} is "2 points".
        terms = tr("Any time; {points} if kept.", points=points(kept))
    return f"{spell_text(spell)} *{terms}*"


def points(total: int) -> str:
    return tr_plural("{count} point", "{count} points", total, count=figure(total))


def book_count(count: int) -> str:
    return tr_plural("{count} book", "{count} books", count)


def spell_count(count: int) -> str:
    return tr_plural("{count} spell", "{count} spells", count)


def wizard(index: int) -> str:
    """A wizard within a sentence or in brackets, such as "wizard 1"."""
    return tr("wizard {number}", number=index + 1)


def wizard_label(index: int) -> str:
    """A wizard as a label of its own, such as "Wizard 1"."""
    return tr("Wizard {number}", number=index + 1)


def short_name(names: Names, seat: int) -> str:
    return shorten(names.plain[seat], NAME_ON_A_BUTTON)


def haul(takes: Sequence[Take]) -> str:
    """The books that a turn would bring, such as "green + steal gold"."""
    parts = [colour_name(take.colour) for take in takes if take.victim is None]
    if stolen := [colour_name(take.colour) for take in takes if take.victim is not None]:
        # Translators: On a button, among what a move would bring: "North: green + steal gold, +4".
        parts.append(tr("steal {colours}", colours=" + ".join(stolen)))
    # Translators: On a button, as what a move would bring: "North: no book, +0".
    return " + ".join(parts) or tr("no book")


def worth(preview: Preview) -> str:
    """A turn's points from books, and a card for each spell drawn, such as "+4 🃏"."""
    return f"{signed(preview.book_points)} {CARD * preview.draws}".strip()


def previewed(preview: Preview) -> str:
    """All that a turn would bring, such as "green + purple, +4 🃏"."""
    return series([haul(preview.takes), worth(preview)])


def previews(preview: Preview) -> list[str]:
    """What a turn would bring, and then ever shorter versions, in which a long haul is only counted."""
    return [previewed(preview), series([book_count(len(preview.takes)), worth(preview)]), worth(preview)]


def in_brief(preview: Preview) -> list[str]:
    """A turn's thefts and points, and then its points alone. The picture shows the books that it collects."""
    stolen = [take for take in preview.takes if take.victim is not None and take.colour != "red"]
    if not stolen:
        return [worth(preview)]
    # Translators: On a button, among what a move would bring: "North: steal 2, +7". A number of books.
    thefts = tr_plural("steal {count}", "steal {count}", len(stolen)) if stolen[1:] else haul(stolen)
    return [series([thefts, worth(preview)]), worth(preview)]


def aim(cast: Cast, board: Board, rival: str = "") -> str:
    """A cast's targets, for brackets, such as "wizard 1 to C4"; empty if it has none. `rival` is for Hex."""
    squares = all_of(map(board.name, cast.squares))
    if cast.rival is not None:
        return tr_context("who gets Hex's red book", "to {name}", name=rival)
    if cast.wizard is None:
        return squares
    mark = cast.wizard + 1
    if cast.direction is not None:
        # Translators: A spell's target, in brackets: "Veer (wizard 1 goes North)".
        return tr("wizard {number} goes {direction}", number=mark, direction=direction_name(cast.direction))
    if cast.spell == "twist":
        # Translators: A spell's target, in brackets: "Twist (wizard 1's tile)".
        return tr("wizard {number}'s tile", number=mark)
    if squares:
        # Translators: A spell's target, in brackets: "Blink (wizard 1 to C4)".
        return tr("wizard {number} to {square}", number=mark, square=squares)
    return wizard(cast.wizard)


def aim_labels(cast: Cast, board: Board, rival: str = "") -> list[str]:
    """A cast's targets as a label of their own, such as "Wizard 1 to C4", and then ever shorter versions."""
    squares = all_of(map(board.name, cast.squares))
    if cast.rival is not None:
        return [tr_context("who gets Hex's red book", "To {name}", name=rival)]
    if cast.wizard is None:
        return [squares]
    mark = cast.wizard + 1
    if cast.direction is not None:
        way = direction_name(cast.direction)
        return [
            tr("Wizard {number} goes {direction}", number=mark, direction=way),
            # Translators: Short for "Wizard 1 goes North".
            tr("Wizard {number} {direction}", number=mark, direction=way),
            f"#{mark} {way}",
        ]
    if cast.spell == "twist":
        return [
            tr("Wizard {number}'s tile", number=mark),
            # Translators: Short for "Wizard 1's tile".
            tr("#{number}'s tile", number=mark),
        ]
    if squares:
        return [
            tr("Wizard {number} to {square}", number=mark, square=squares),
            # Translators: Short for "Wizard 1 to C4".
            tr("#{number} to {square}", number=mark, square=squares),
        ]
    return [wizard_label(cast.wizard), f"#{mark}"]


def cast_labels(cast: Cast, board: Board, rival: str = "") -> list[str]:
    """A spell and its targets as a label, such as "Leap wizard 1", and then any shorter version."""
    spell = title(cast.spell)
    if cast.wizard is None:
        squares = "/".join(map(board.name, cast.squares))
        aims = [aim(cast, board, rival), squares or rival]
    elif cast.direction is None and not cast.squares:
        aims = [wizard(cast.wizard), f"#{cast.wizard + 1}"]
    else:
        aims = aim_labels(cast, board)[-1:]
    # Translators: A button that casts a spell: "Leap wizard 1". A colon may read better.
    return [tr("{spell} {target}", spell=spell, target=each) if each else spell for each in aims]


def as_cast(cast: Cast, origin: int | None, board: Board) -> str:
    """A spell that was cast, with its squares: "**Blink** (A1 to C4)". Its wizard stood on `origin`."""
    squares = all_of(map(board.name, cast.squares))
    if origin is None or cast.wizard is None:
        where = squares
    elif cast.spell == "twist":
        tile = board.tile(origin)
        # Translators: In brackets after Twist: a tile, by two opposite corners.
        where = tr("tile {first}–{last}", first=board.name(min(tile)), last=board.name(max(tile)))
    elif cast.direction is not None:
        # Translators: In brackets after Veer: how a wizard was sent, and where it stood.
        where = tr(
            "{direction} from {square}", direction=direction_name(cast.direction), square=board.name(origin)
        )
    elif squares:
        # Translators: In brackets after Blink: the two squares of a wizard's hop.
        where = tr("{start} to {end}", start=board.name(origin), end=squares)
    else:
        where = board.name(origin)
    return bold_title(cast.spell) + (f" ({where})" if where else "")


def casting(cast: Cast, board: Board, names: Names) -> str:
    """A spell with its targets, such as "**Blink** (wizard 1 to C4)"."""
    targets = aim(cast, board, "" if cast.rival is None else names[cast.rival])
    return bold_title(cast.spell) + (f" ({targets})" if targets else "")


def moment_label(timed: Timed) -> str:
    """When in a turn a spell is cast, such as "Before wizard 1 moves"."""
    if timed.after:
        return tr("After wizard {number} moves", number=timed.wizard + 1)
    return tr("Before wizard {number} moves", number=timed.wizard + 1)


def book_tally(count: int, colour: Colour) -> str:
    """So many books of one colour, such as "2 red"."""
    match colour:
        case "red":
            # Translators: A number of red books.
            return tr_plural("{count} red", "{count} red", count)
        case "green":
            # Translators: A number of green books.
            return tr_plural("{count} green", "{count} green", count)
        case "purple":
            # Translators: A number of purple books.
            return tr_plural("{count} purple", "{count} purple", count)
        case "blue":
            # Translators: A number of blue books.
            return tr_plural("{count} blue", "{count} blue", count)
        case "gold":
            # Translators: A number of gold books.
            return tr_plural("{count} gold", "{count} gold", count)


def top_of(stack: Sequence[Colour], limit: int) -> str:
    """How full a stack is, and what a thief would get, such as "2/20 books, 🟪 purple on top"."""
    if not stack:
        # Translators: A stack is empty, and is full at {count} books.
        return tr_plural("0/{count} book", "0/{count} books", limit)
    # Translators: A stack is full at {count} books. {book} is such as "🟦 blue".
    return tr_plural(
        "{held}/{count} book, {book} on top",
        "{held}/{count} books, {book} on top",
        limit,
        held=len(stack),
        book=book(stack[-1]),
    )


def in_order(stack: Sequence[Colour]) -> str:
    """A stack's colours from the top, which is the order in which thieves would get them."""
    return series(map(colour_name, reversed(stack)))
