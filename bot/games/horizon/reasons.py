"""Why a review's move is better than the one played, in whole numbers."""

from collections.abc import Iterator

from bot.games.fitting import sentences
from bot.games.horizon.wording import ending_name
from bot.ui.text import Names
from engine.horizon.actions import Choose, Hire, Lay
from engine.horizon.agents.lookahead import Line
from engine.horizon.comparison import FUTURES, Comparison, Haul, compare, foreseen
from engine.horizon.quests import attempt
from engine.horizon.rules import Rules
from engine.horizon.state import View
from render.horizon import amounts
from render.horizon.abilities import ability_text
from render.horizon.names import member_name, port_name, skill_name
from words import all_of, headed, series, signed, tr, tr_plural


def reason(rules: Rules, names: Names, view: View, played: Line, better: Line) -> str:
    if isinstance(played[0], Choose) and isinstance(better[0], Choose):
        return _ending(rules, view, played[0], better[0])
    found = compare(rules, view, played, better)
    if found.wins:
        return tr("That wins the game this turn.")
    hires = [each.card for each in better if isinstance(each, Hire) and each not in played]
    reasons = [
        *(_routes(rules, names, view, played, better) if isinstance(better[0], Lay) else ()),
        _ledger(found.usual_gain, found.sure),
        *(headed(member_name(rules, card), ability_text(rules.cards[card])) for card in hires),
        *_outlooks(names, view.turn.seat, found),
    ]
    return sentences(*list(filter(None, reasons))[:2]) or _in_the_long_run(found)


def _ending(rules: Rules, view: View, played: Choose, better: Choose) -> str:
    assert view.turn.quest is not None
    choices = rules.quests[view.turn.quest].choices
    poorer, richer = (
        attempt(rules, view, view.turn.seat, choices[each.choice].skills) for each in (played, better)
    )
    # Translators: {skills} is a list such as "lore and craft", and {ending} is such as "fair ending".
    return tr(
        "With your crew's {skills} it scores {score} for the {ending}, "
        "and yours scored {old_score} for the {old_ending}.",
        skills=all_of(map(skill_name, richer.skills)),
        score=richer.score,
        ending=ending_name(richer.grade),
        old_score=poorer.score,
        old_ending=ending_name(poorer.grade),
    )


def _routes(rules: Rules, names: Names, view: View, played: Line, better: Line) -> Iterator[str]:
    """The first new port that comes nearer the player, or else goes further from a rival."""
    assert view.turn.sighting is not None
    charts = [foreseen(rules, view, line)[0].chart for line in (played, better)]
    for seat in sorted(range(len(view.ships)), key=lambda seat: seat != view.turn.seat):
        distances = [chart.distances(rules, view.ships[seat].port) for chart in charts]
        for port in rules.tile_ports[view.turn.sighting.tile]:
            old, new = (each.get(port) for each in distances)
            if not (rules.ports[port].town or rules.ports[port].cubes or rules.ports[port].quests):
                continue
            if seat == view.turn.seat and new and (not old or new < old):
                yield _nearer(port_name(rules, port), new, old)
                return
            if seat != view.turn.seat and old and (not new or new > old):
                yield tr_plural(
                    "Your way left {port} only {count} sailing from {name}.",
                    "Your way left {port} only {count} sailings from {name}.",
                    old,
                    port=port_name(rules, port),
                    name=names[seat],
                )
                return


def _nearer(port: str, sailings: int, old: int | None) -> str:
    if old is None:
        return tr_plural(
            "That puts {port} {count} sailing away, and your way left no route to it.",
            "That puts {port} {count} sailings away, and your way left no route to it.",
            sailings,
            port=port,
        )
    return tr_plural(
        "That puts {port} {count} sailing away instead of {old}.",
        "That puts {port} {count} sailings away instead of {old}.",
        sailings,
        port=port,
        old=old,
    )


def _ledger(gain: Haul, sure: bool) -> str:
    if max(gain) <= 0:
        return ""
    if sure:
        # Translators: {gains} is a list such as "+1 point, −5 coins".
        return tr("Compared with your move, that ends the turn with {gains}.", gains=_gains(gain))
    # Translators: {gains} is a list such as "+1 point, −5 coins".
    return tr("Compared with your move, that usually ends the turn with {gains}.", gains=_gains(gain))


def _in_the_long_run(found: Comparison) -> str:
    if max(found.total_gain) <= 0:
        return tr("It gains nothing this turn, but leaves you better placed for the next.")
    # Translators: {gains} is a list such as "+6 quests, −5 coins".
    return tr_plural(
        "It pays only sometimes: in {count} imagined turn it came to {gains}.",
        "It pays only sometimes: in {count} imagined turns it came to {gains}.",
        FUTURES,
        gains=_gains(found.total_gain),
    )


def _gains(gain: Haul) -> str:
    """The gains, and then the losses. A tracker that was filled for a point is no loss."""
    sales = max(0, gain.sales) if gain.points > 0 else min(0, gain.sales) if gain.points < 0 else gain.sales
    gain = gain._replace(sales=sales)
    parts = (
        amounts.points(gain.points, signed=True),
        tr_plural("{count} quest", "{count} quests", gain.quests, count=signed(gain.quests)),
        amounts.reputation(gain.reputation, signed=True),
        # Translators: An amount of crew members, as in "+1 crew".
        tr_plural("{count} crew", "{count} crew", gain.crew, count=signed(gain.crew)),
        tr_plural("{count} skill", "{count} skills", gain.skills, count=signed(gain.skills)),
        # Translators: In a list of gains. A tracker counts a player's sales of one good.
        tr("{number} on the trackers", number=signed(sales)),
        tr_plural("{count} cube aboard", "{count} cubes aboard", gain.cubes, count=signed(gain.cubes)),
        amounts.coins(gain.coins, signed=True),
    )
    listed = sorted(zip(gain, parts, strict=True), key=lambda each: each[0] < 0)
    return series(part for amount, part in listed if amount)


def _outlooks(names: Names, seat: int, found: Comparison) -> Iterator[str]:
    old, new = found.outlooks[seat]
    rivals = [(names[rival], *pair) for rival, pair in enumerate(found.outlooks) if rival != seat]
    if new.quests > old.quests:
        yield tr_plural(
            "You can expect to end with {count} quest in reach instead of {old}.",
            "You can expect to end with {count} quests in reach instead of {old}.",
            new.quests,
            old=old.quests,
        )
    for name, had, has in rivals:
        if has.quests < had.quests:
            yield tr_plural(
                "{name} can expect {count} quest in reach instead of {old}.",
                "{name} can expect {count} quests in reach instead of {old}.",
                has.quests,
                name=name,
                old=had.quests,
            )
    if new.towns and not old.towns:
        yield tr("Unlike your move, it should leave you within reach of a town.")
    if new.cubes > old.cubes + 1:
        yield tr_plural(
            "You can expect to end with {count} cube in reach instead of {old}.",
            "You can expect to end with {count} cubes in reach instead of {old}.",
            new.cubes,
            old=old.cubes,
        )
    for name, had, has in rivals:
        if has.cubes < had.cubes - 1:
            yield tr_plural(
                "{name} can expect {count} cube in reach instead of {old}.",
                "{name} can expect {count} cubes in reach instead of {old}.",
                has.cubes,
                name=name,
                old=had.cubes,
            )
