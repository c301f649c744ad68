"""The track in words, for alt text and for those who play without pictures."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import reduce

from engine.towers.rules import Rules
from engine.towers.state import View
from engine.towers.track import SPACES, Crowd, Track
from render.kit.breaks import start_of
from render.kit.picture import whole_sentences
from render.towers.names import card_name, colour_of, potions, times, tower_name
from words import all_of, series, tr, tr_context, tr_plural, with_full_stop

_NAME_LIMIT = 16


def space_contents(rules: Rules, track: Track, space: int, who: Callable[[int], str]) -> str:
    """What is on a space from the ground up, such as "T1 over Pink, Cyan on top". Empty if it is bare."""
    layers = []
    for tower in track.pile(space):
        if beneath := track.under[tower]:
            # Translators: A tower and the wizards trapped beneath it, such as "T1 over Pink and Cyan ×2".
            layers.append(tr("{tower} over {wizards}", tower=tower_name(tower), wizards=_crowd(beneath, who)))
        else:
            layers.append(tower_name(tower))
    if (visible := track.visible[space]) and layers:
        # Translators: Who stands on the roof of a stack of towers, such as "Pink and Cyan ×2 on top".
        layers.append(tr("{wizards} on top", wizards=_crowd(visible, who)))
    elif visible:
        # Translators: Who stands on a space that has no tower, such as "Pink and Cyan ×2 on the ground".
        layers.append(tr("{wizards} on the ground", wizards=_crowd(visible, who)))
    if space != track.keep and rules.shows_shield(track, space):
        layers.append(tr_context("a coat of arms that marks where Ravenskeep may land", "shield"))
    return series(layers)


def _crowd(crowd: Crowd, who: Callable[[int], str]) -> str:
    """The wizards on one surface, listed with no comma, since a comma starts the next layer."""
    owners = [who(owner) + times(count) for owner, count in Counter(crowd).items()]
    return reduce(lambda listed, owner: all_of([listed, owner]), owners)


def track_alt(rules: Rules, track: Track, spaces: range = range(SPACES)) -> str:
    """Each space that is not bare, after its number. Wizards go by colour, since names may be long."""
    contents = {space: space_contents(rules, track, space, colour_of) for space in spaces}
    return "; ".join(f"{space}: {layers}" for space, layers in contents.items() if layers)


def holdings(rules: Rules, view: View, seat: int) -> str:
    # Translators: How many of a player's wizards are inside Ravenskeep, such as "2/5 inside".
    inside = tr("{inside}/{total} inside", inside=view.inside[seat], total=rules.wizards(view.seats))
    parts = [inside, potions(view.potions[seat])]
    if rules.published:
        # Translators: A player's empty potion bottles.
        parts.append(tr_plural("{count} bottle to fill", "{count} bottles to fill", view.bottles[seat]))
    return " · ".join(parts)


def cards_alt(rules: Rules, hand: Sequence[int]) -> str:
    """The cards' names with semicolons between, since a name may have a comma."""
    return "; ".join(card_name(rules.cards[card]) for card in hand)


def board_alt(rules: Rules, names: Sequence[str], view: View, title: str) -> str:
    """The track, whose each colour is, the reader's hand and the standings, as far as they fit."""
    players = "; ".join(
        # Translators: The reader has the wizards of that colour, such as "Orange".
        tr("{colour} is you", colour=colour_of(seat))
        if seat == view.seat
        # Translators: Which player has the wizards of a colour, such as "Pink is Ada".
        else tr("{colour} is {name}", colour=colour_of(seat), name=start_of(name, _NAME_LIMIT))
        for seat, name in enumerate(names)
    )
    spaces = track_alt(rules, view.track)
    sentences = [
        # Translators: A board's alt text. {title} is "Round 3", and {spaces} lists what is on each space.
        tr("{title}. Spaces, from the ground up. {spaces}.", title=title, spaces=spaces),
        with_full_stop(players),
    ]
    if view.hand:
        sentences.append(tr("Your cards: {cards}.", cards=cards_alt(rules, view.hand)))
    standings = (f"{colour_of(seat)}: {holdings(rules, view, seat)}" for seat in range(view.seats))
    return whole_sentences([*sentences, *map(with_full_stop, standings)])
