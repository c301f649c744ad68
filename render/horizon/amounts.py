"""Amounts with their units, such as "3 coins". A `signed` one is a gain or a loss, such as "+3 coins"."""

from engine.horizon.goods import Good
from words import signed as with_sign
from words import tr_plural


def coins(count: int, signed: bool = False) -> str:
    return tr_plural("{count} coin", "{count} coins", count, count=_figure(count, signed))


def points(count: int, signed: bool = False) -> str:
    return tr_plural("{count} point", "{count} points", count, count=_figure(count, signed))


def reputation(count: int, signed: bool = False) -> str:
    # Translators: An amount of reputation, as in "+1 reputation".
    return tr_plural("{count} reputation", "{count} reputation", count, count=_figure(count, signed))


def movement(count: int, signed: bool = False) -> str:
    # Translators: what a ship spends to sail or explore. It has 3 movement a turn.
    return tr_plural("{count} movement", "{count} movement", count, count=_figure(count, signed))


def cubes(good: Good, count: int, signed: bool = False) -> str:
    figure = _figure(count, signed)
    match good:
        case "wood":
            # Translators: Cubes of cargo.
            return tr_plural("{count} wood", "{count} wood", count, count=figure)
        case "fish":
            # Translators: Cubes of cargo.
            return tr_plural("{count} fish", "{count} fish", count, count=figure)
        case "iron":
            # Translators: Cubes of cargo.
            return tr_plural("{count} iron", "{count} iron", count, count=figure)
        case "gems":
            return tr_plural("{count} gem", "{count} gems", count, count=figure)


def _figure(count: int, signed: bool) -> str:
    return with_sign(count) if signed else str(count)
