"""Autocomplete for `/pick` and `/cast`: only what the player holds and may do, best first, with previews."""

from collections.abc import Mapping

from bot.games.seeker import parsing
from bot.games.seeker.commands import meant
from bot.games.seeker.offers import Targets, at_each_moment, hints
from bot.games.seeker.player import Player
from bot.games.seeker.turn_page import window_casts, window_label
from bot.games.seeker.wording import previewed, sentence, title, when, wizard, worth
from bot.refusal import Refusal
from bot.ui.message import MAX_ENTRIES, Entry
from bot.ui.text import shorten
from engine.seeker.actions import WIZARDS, Cast
from engine.seeker.content import SpellName
from engine.seeker.forecast import moments
from engine.seeker.pace.offers import Offer
from engine.seeker.spells import SPELLS
from engine.seeker.squares import DIRECTION_NAMES

ENTRY_LIMIT = 100


def suggest(player: Player, name: str, field: str, fields: Mapping[str, str]) -> list[Entry]:
    try:
        entries = _directions(player) if name == "pick" else _for_cast(player, field, fields)
    except Refusal:
        return []
    begun = fields.get(field, "").strip().lower()
    if field != "target":
        entries = [entry for entry in entries if begun in entry.choice.lower()] or entries
        entries.sort(key=lambda entry: not entry.choice.lower().startswith(begun))
    return [Entry(shorten(entry.label, ENTRY_LIMIT), entry.choice) for entry in entries[:MAX_ENTRIES]]


def _directions(player: Player) -> list[Entry]:
    if not player.picking:
        return []
    ranked = sorted(player.outlooks.items(), key=lambda item: -item[1].turn.points)
    return [
        Entry(f"{DIRECTION_NAMES[way]}: {previewed(seen.preview)}", DIRECTION_NAMES[way].lower())
        for way, seen in ranked
    ]


def _for_cast(player: Player, field: str, fields: Mapping[str, str]) -> list[Entry]:
    if field == "spell":
        return _spells(player)
    if field == "wizard":
        squares = [player.board.name(square) for square in player.view.wizards_of(player.seat)]
        return [
            Entry(f"{sentence(wizard(index))} (on {squares[index]})", str(index + 1)) for index in WIZARDS
        ]
    spell = parsing.read_spell(player, fields.get("spell", ""))
    if field == "target":
        return _targets(player, spell, fields)
    return _moments(player, spell, fields) if field == "moment" else []


def _spells(player: Player) -> list[Entry]:
    worthwhile = hints(player)
    defences = [cast.spell for cast in window_casts(player)] if player.in_window else []
    return [
        Entry(f"{title(spell)}{worthwhile.get(spell, '')} · {SPELLS[spell].text}", spell)
        for spell in dict.fromkeys([*defences, *worthwhile, *player.spells])
    ]


def _targets(player: Player, spell: SpellName, fields: Mapping[str, str]) -> list[Entry]:
    if player.in_window:
        casts = [cast for cast in window_casts(player) if cast.spell == spell and player.aim(cast)]
        return [Entry(window_label(player, cast), _value(player, cast)) for cast in casts]
    targets, named = Targets(player, spell), parsing.read_wizard(player, fields.get("wizard", ""))
    begun = "".join(parsing.without_preview(fields.get("target", "")).lower().split())
    casts = [
        cast
        for cast in targets.casts
        if (named is None or cast.wizard in (None, named))
        and player.aim(cast)
        and _matches(player, cast, begun)
    ]
    offers = targets.weighed(casts) if len(casts) <= MAX_ENTRIES else targets.best(casts)
    return [Entry(_label(targets, offer), _value(player, offer.cast)) for offer in offers]


def _label(targets: Targets, offer: Offer) -> str:
    aimed = sentence(targets.player.aim(offer.cast)) + targets.going(offer)
    return f"{aimed}: {previewed(offer.preview)} ({worth(offer.without)} without it)"


def _matches(player: Player, cast: Cast, begun: str) -> bool:
    """Whether what is typed so far, without its spaces, starts some way of naming the target."""
    squares = [player.board.name(square) for square in cast.squares]
    ways = [player.aim(cast), "".join(squares), "".join(reversed(squares))]
    if cast.wizard is not None:
        ways.append(str(cast.wizard + 1) + "".join(squares))
    if cast.direction is not None:
        ways.append(DIRECTION_NAMES[cast.direction])
    if cast.rival is not None:
        ways.append(player.names.plain[cast.rival])
    return any("".join(way.lower().split()).startswith(begun) for way in ways)


def _value(player: Player, cast: Cast) -> str:
    """Two rivals may share a name, so one is given by seat."""
    return player.aim(cast) if cast.rival is None else f"player {cast.rival + 1}"


def _moments_of_a_turn(player: Player, spell: SpellName, target: str) -> list[Entry]:
    """Once a target is given, the moments at which it would be legal."""
    casts = meant(player, spell, target.strip(), None)
    if not casts:
        return [Entry(sentence(when(timed)), when(timed)) for timed in moments(Cast(spell))]
    return [
        Entry(f"{sentence(when(timed))}: {previewed(offer.preview)}", when(timed))
        for timed, offer in at_each_moment(player, casts[0])
    ]


def _moments(player: Player, spell: SpellName, fields: Mapping[str, str]) -> list[Entry]:
    entries = []
    if player.casts_now(spell):
        entries.append(Entry("Now", "now"))
    elif player.can_plan(spell) and SPELLS[spell].timing == "any_time":
        entries.append(Entry("Just before the reveal", "reveal"))
    elif player.can_plan(spell):
        entries.append(Entry("The best moment", "best"))
        if not SPELLS[spell].on_wizard:
            entries += _moments_of_a_turn(player, spell, fields.get("target", ""))
    if player.can_arm(spell):
        armed = Entry("Armed: fires when you are about to be robbed, if it helps", "armed")
        entries.insert(0 if SPELLS[spell].only_in_windows else len(entries), armed)
    if player.plan.spare(spell) < player.view.hand.count(spell):
        entries.append(Entry("Take back: keep the card", "take back"))
    return entries
