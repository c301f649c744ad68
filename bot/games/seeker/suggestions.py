"""Autocomplete for `/pick` and `/cast`: only what the player holds and may do, best first, with previews."""

from collections.abc import Mapping

from bot.games.fitting import label
from bot.games.seeker import parsing
from bot.games.seeker.commands import meant
from bot.games.seeker.keywords import DIRECTION_WORDS, TAKE_BACK, typed_moment, typed_target
from bot.games.seeker.offers import Hint, Targets, at_each_moment, hints
from bot.games.seeker.player import Player
from bot.games.seeker.window import window_button, window_casts
from bot.games.seeker.wording import moment_label, previews, title, worth
from bot.refusal import Refusal
from bot.ui.message import MAX_ENTRIES, Entry
from bot.ui.typed import fold
from engine.seeker.actions import WIZARDS, Cast
from engine.seeker.content import SpellName
from engine.seeker.forecast import moments
from engine.seeker.pace.offers import Offer
from engine.seeker.pace.plan import Preview
from engine.seeker.spells import SPELLS
from render.seeker.names import direction_name, spell_text, spell_timing
from words import ENGLISH, headed, language, tr, tr_context

ENTRY_LIMIT = 100


def suggest(player: Player, name: str, field: str, fields: Mapping[str, str]) -> list[Entry]:
    try:
        entries = _directions(player) if name == "pick" else _for_cast(player, field, fields)
    except Refusal:
        return []
    begun = fold(fields.get(field, ""))
    if name == "pick" and (way := parsing.direction_in(begun)) is not None:
        begun = fold(DIRECTION_WORDS[way])
    if field != "target":
        entries = [each for each in entries if begun in each.choice or _starts(each, begun)] or entries
        entries.sort(key=lambda entry: not _starts(entry, begun))
    return entries[:MAX_ENTRIES]


def with_labels_as_values(player: Player, name: str, fields: Mapping[str, str]) -> Mapping[str, str]:
    """The fields with each suggestion's label, which some clients send, turned back into its value.

    An English label is left as it is, since the parser reads it without weighing the suggestions again.
    """
    if language() == ENGLISH:
        return fields
    values = dict(fields)
    for field in ("direction", "spell", "wizard", "target", "moment"):
        if sent := values.get(field):
            entries = suggest(player, name, field, values)
            values[field] = next((entry.choice for entry in entries if entry.label == sent), sent)
    return values


def _starts(entry: Entry, begun: str) -> bool:
    return entry.choice.startswith(begun) or fold(entry.label).startswith(begun)


def _entry(value: str, *labels: str) -> Entry:
    return Entry(label(*labels, limit=ENTRY_LIMIT), value)


def _previewed(value: str, move: str, preview: Preview) -> Entry:
    return _entry(value, *(headed(move, result) for result in previews(preview)))


def _directions(player: Player) -> list[Entry]:
    if not player.picking:
        return []
    ranked = sorted(player.outlooks.items(), key=lambda item: -item[1].turn.points)
    return [
        _previewed(DIRECTION_WORDS[way].lower(), direction_name(way), seen.preview) for way, seen in ranked
    ]


def _for_cast(player: Player, field: str, fields: Mapping[str, str]) -> list[Entry]:
    if field == "spell":
        return _spells(player)
    if field == "wizard":
        squares = [player.board.name(square) for square in player.view.wizards_of(player.seat)]
        return [
            Entry(
                tr("Wizard {number} (on {square})", number=index + 1, square=squares[index]), str(index + 1)
            )
            for index in WIZARDS
        ]
    spell = parsing.read_spell(player, fields.get("spell", ""))
    if field == "target":
        return _targets(player, spell, fields)
    return _moments(player, spell, fields) if field == "moment" else []


def _spells(player: Player) -> list[Entry]:
    worthwhile = hints(player)
    defences = [cast.spell for cast in window_casts(player)] if player.in_window else []
    return [
        _spell_entry(spell, worthwhile.get(spell))
        for spell in dict.fromkeys([*defences, *worthwhile, *player.spells])
    ]


def _spell_entry(spell: SpellName, hint: Hint | None) -> Entry:
    """A spell with its hint and its card's text, or with its timing if that text does not fit."""
    names = [title(spell)]
    if hint:
        names = [headed(each, worth(hint.preview)) for each in hint.supposing(title(spell))]
    notes = spell_text(spell), spell_timing(spell)
    return _entry(spell, *(f"{name} · {note}" for note in notes for name in names))


def _targets(player: Player, spell: SpellName, fields: Mapping[str, str]) -> list[Entry]:
    if player.in_window:
        casts = [cast for cast in window_casts(player) if cast.spell == spell and cast != Cast(spell)]
        return [Entry(window_button(player, cast).label, typed_target(cast, player.board)) for cast in casts]
    targets, named = Targets(player, spell), parsing.read_wizard(player, fields.get("wizard", ""))
    casts = [
        cast
        for cast in targets.casts
        if (named is None or cast.wizard in (None, named))
        and cast != Cast(spell)
        and _matches(player, cast, fields.get("target", ""))
    ]
    offers = targets.weighed(casts) if len(casts) <= MAX_ENTRIES else targets.best(casts)
    return [_target_entry(targets, offer) for offer in offers]


def _target_entry(targets: Targets, offer: Offer) -> Entry:
    aimed = targets.hint(offer).supposing(*targets.player.aim_labels(offer.cast))[0]
    labels = [
        # Translators: Such as "Wizard 2 to B3: blue + green, +9 (+4 without it)". "It" is the spell.
        tr(
            "{target}: {preview} ({points} without it)",
            target=aimed,
            preview=result,
            points=worth(offer.without),
        )
        for result in previews(offer.preview)
    ]
    return _entry(
        typed_target(offer.cast, targets.player.board), *labels, headed(aimed, worth(offer.preview))
    )


def _matches(player: Player, cast: Cast, typed: str) -> bool:
    """Whether the text, spaces aside, starts some way of naming the target, or holds its whole label."""
    if not typed:
        return True
    shown, begun = player.aim_labels(cast)[0], _squeezed(parsing.without_preview(typed))
    squares = [player.board.name(square) for square in cast.squares]
    ways = [shown, "".join(squares), "".join(reversed(squares))]
    if cast.wizard is not None:
        ways.append(str(cast.wizard + 1) + "".join(squares))
    if cast.direction is not None:
        ways += [DIRECTION_WORDS[cast.direction], direction_name(cast.direction)]
    ways.append(typed_target(cast, player.board) if cast.rival is None else player.names.plain[cast.rival])
    return shown in typed or any(_squeezed(way).startswith(begun) for way in ways)


def _squeezed(text: str) -> str:
    return fold(text).replace(" ", "")


def _moments_of_a_turn(player: Player, spell: SpellName, target: str) -> list[Entry]:
    """Once a target is given, the moments at which it would be legal."""
    casts = meant(player, spell, target.strip(), None)
    if not casts:
        return [Entry(moment_label(timed), typed_moment(timed)) for timed in moments(Cast(spell))]
    return [
        _previewed(typed_moment(timed), moment_label(timed), offer.preview)
        for timed, offer in at_each_moment(player, casts[0])
    ]


def _moments(player: Player, spell: SpellName, fields: Mapping[str, str]) -> list[Entry]:
    entries = []
    if player.casts_now(spell):
        entries.append(Entry(tr_context("when to cast a spell", "Now"), "now"))
    elif player.can_plan(spell) and SPELLS[spell].timing == "any_time":
        entries.append(Entry(tr("Just before the reveal"), "reveal"))
    elif player.can_plan(spell):
        # Translators: An answer to when a spell is cast: whenever it gains most.
        entries.append(Entry(tr("The best moment"), "best"))
        if not SPELLS[spell].on_wizard:
            entries += _moments_of_a_turn(player, spell, fields.get("target", ""))
    if player.can_arm(spell):
        armed = Entry(tr("Armed: fires when you are about to be robbed, if it helps"), "armed")
        entries.insert(0 if SPELLS[spell].only_in_windows else len(entries), armed)
    if player.plan.spare(spell) < player.view.hand.count(spell):
        entries.append(Entry(tr("Take back: keep the card"), TAKE_BACK))
    return entries
