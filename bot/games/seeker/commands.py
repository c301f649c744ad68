"""`/pick` and `/cast`."""

import re
from collections.abc import Mapping
from dataclasses import replace

from bot.games.fitting import sentences
from bot.games.seeker import moves, parsing
from bot.games.seeker.keywords import Timing
from bot.games.seeker.offers import Targets
from bot.games.seeker.player import Player
from bot.games.seeker.wording import title
from bot.host.desk import Move
from bot.refusal import Refusal
from bot.ui.text import quote
from bot.ui.typed import fold
from engine.seeker.actions import WIZARDS, Cast
from engine.seeker.content import SpellName
from engine.seeker.pace.offers import Moment, offers_now
from engine.seeker.spells import SPELLS
from words import tr


def pick(player: Player, fields: Mapping[str, str]) -> Move:
    moves.check_picking(player)
    return moves.pick(player, parsing.read_direction(player, fields.get("direction", "")))


def cast(player: Player, fields: Mapping[str, str]) -> Move:
    spell = parsing.read_spell(player, fields.get("spell", ""))
    timing = parsing.read_timing(fields.get("moment", ""))
    now = bool(player.casts_now(spell))
    if timing == "back":
        return moves.take_back(player, [], spell)
    target = parsing.read_target(fields.get("spell", ""), fields.get("target", ""), spell)
    if target and not SPELLS[spell].target_fields:
        raise Refusal(
            tr("{spell} takes no target: leave out {typed}.", spell=title(spell), typed=quote(target))
        )
    if timing == "armed" or (SPELLS[spell].only_in_windows and not now):
        armed = moves.arm(player, {spell: player.plan.armed.count(spell) + 1})
        unused = tr("An armed spell picks its own target, so {typed} is not used.", typed=quote(target))
        return replace(armed, notice=sentences(armed.notice, unused)) if target else armed
    if not now and not player.can_plan(spell):
        raise Refusal(moves.why_not_now(player, spell))
    wizard = parsing.read_wizard(player, fields.get("wizard", ""))
    casts = meant(player, spell, target, wizard)
    if not casts:
        return Move(page=f"spell:{spell}", notice=tr("Choose a target for {spell}.", spell=title(spell)))
    if now:
        return _cast_now(player, casts, timing)
    if SPELLS[spell].timing == "any_time":
        if timing in ("before", "after"):
            raise Refusal(
                tr(
                    "{spell} is cast just before the reveal, or armed: leave `moment` out.",
                    spell=title(spell),
                )
            )
        return moves.cast_early(player, casts[0])
    moment = _moment(spell, timing, wizard, fields.get("moment", ""))
    return moves.queue(player, casts, moment, _times(player, casts[0], moment))


def _times(player: Player, cast: Cast, moment: Moment) -> int:
    """How many copies to leave queued. Typing Hex again adds a spare one, unless a moment is given."""
    another = SPELLS[cast.spell].repeats and player.plan.spare(cast.spell) > 0 and moment == Moment()
    return max(1, player.plan.copies(cast) + another)


def meant(player: Player, spell: SpellName, target: str, wizard: int | None) -> list[Cast]:
    """The casts that the fields could mean, legal or not; none if they say too little."""
    card = SPELLS[spell]
    fields, squares = card.target_fields, card.squares_named
    if not fields:
        return [Cast(spell)]
    if not target and (wizard is None or fields != ("wizard",)):
        only = Targets(player, spell).casts
        return only if len(only) == 1 else []
    if "rival" in fields:
        return [Cast(spell, rival=parsing.read_rival(player, target))]
    if not card.on_wizard:
        return [Cast(spell, None, *parsing.read_squares(player, target, squares))]
    if fields == ("wizard",):
        return [Cast(spell, _wizard_at(player, spell, target) if wizard is None else wizard)]
    named = parsing.wizard_in(target) if wizard is None else wizard
    wizards = WIZARDS if named is None else (named,)
    if squares:
        return [Cast(spell, mover, *parsing.read_squares(player, target, squares)) for mover in wizards]
    if (way := parsing.direction_in(parsing.without_wizard(target))) is None:
        raise Refusal(tr("{spell}'s target is a direction. North, East, South or West?", spell=title(spell)))
    return [Cast(spell, mover, direction=way) for mover in wizards]


def _wizard_at(player: Player, spell: SpellName, target: str) -> int | None:
    """The wizard that a target names. For Twist, any square of that wizard's tile will do."""
    square = player.board.parse(fold(target))
    if spell == "twist" and square is not None:
        for wizard, standing in enumerate(player.view.wizards_of(player.seat)):
            if standing in player.board.tile(square):
                return wizard
    return parsing.read_wizard(player, target)


def _cast_now(player: Player, casts: list[Cast], timing: Timing) -> Move:
    spell = casts[0].spell
    if timing == "after":
        raise Refusal(
            tr(
                "By hand, {spell} is cast at once: leave `moment` out when the time has come.",
                spell=title(spell),
            )
        )
    legal = [cast for cast in casts if cast in player.desk.legal]
    if not legal:
        raise moves.no_such_target(spell)
    return moves.act(
        player, legal[0] if len(legal) == 1 else offers_now(player.rules, player.view, legal)[0].cast
    )


def _moment(spell: SpellName, timing: Timing, wizard: int | None, text: str) -> Moment:
    if timing == "reveal":
        raise Refusal(
            # Translators: {moments} is "before or after" in your language.
            tr(
                "{spell} waits for your own turn: give {moments}, or leave `moment` out.",
                moments=parsing.moments_to_type("before", "after"),
                spell=title(spell),
            )
        )
    if SPELLS[spell].on_wizard:
        if timing == "after":
            raise Refusal(
                tr("{spell} is cast before its wizard moves: leave `moment` out.", spell=title(spell))
            )
        return Moment()
    if mark := re.search(r"(?<![0-9a-z])[12](?![0-9a-z])", parsing.without_preview(text)):
        wizard = int(mark[0]) - 1
    return Moment(wizard, None if timing == "best" else timing == "after")
