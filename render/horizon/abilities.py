"""A crew card's rules text. It is made from the same data as the card's effect, so the two always agree."""

from collections.abc import Iterator

from engine.horizon.abilities import Perks, Reaction, When
from engine.horizon.cards import Card
from engine.horizon.goods import GOODS
from render.horizon import amounts
from render.horizon.names import good_name
from words import Phrase, all_of, tr, tr_plural

_A_GOOD = "good"
"""Stands for any of the four goods as a reaction's `which`."""

_ONCE_A_TURN: dict[tuple[When, str | None], Phrase] = {
    ("sail", None): Phrase("Once a turn, when you sail, get {gains}."),
    ("sail", "town"): Phrase("Once a turn, when you sail to a town, get {gains}."),
    ("sail", "rival"): Phrase("Once a turn, when you sail to a port where a rival is docked, get {gains}."),
    ("sail", "far"): Phrase("Once a turn, when you sail right across a tile, get {gains}."),
    ("explore", None): Phrase("Once a turn, when you lay a tile, get {gains}."),
    ("explore", "town"): Phrase("Once a turn, when you lay a tile with a town, get {gains}."),
    ("explore", "goods"): Phrase("Once a turn, when you lay a tile with a goods mark, get {gains}."),
    ("explore", "quest"): Phrase("Once a turn, when you lay a tile with a quest mark, get {gains}."),
    ("load", None): Phrase("Once a turn, when you load a free slot, get {gains}."),
    ("load", _A_GOOD): Phrase("Once a turn, when you load {good} into a free slot, get {gains}."),
    ("quest", None): Phrase("Once a turn, when you finish a quest, get {gains}."),
    ("quest", "poor"): Phrase("Once a turn, when your quest ends poorly, get {gains}."),
    ("quest", "fair"): Phrase("Once a turn, when your quest has a fair ending, get {gains}."),
    ("quest", "great"): Phrase("Once a turn, when your quest has a great ending, get {gains}."),
    ("sell", None): Phrase("Once a turn, when you sell a cube, get {gains}."),
    ("sell", _A_GOOD): Phrase("Once a turn, when you sell {good}, get {gains}."),
    ("lot", None): Phrase("Once a turn, when you fill a sales tracker, get {gains}."),
    ("hire", None): Phrase("Once a turn, when you hire, get {gains}."),
    # Translators: to wipe the offer is to replace the three crew cards that are for hire.
    ("wipe", None): Phrase("Once a turn, when you wipe the offer, get {gains}."),
    ("buy", "point"): Phrase("Once a turn, when you buy a point, get {gains}."),
    ("buy", "reputation"): Phrase("Once a turn, when you buy reputation, get {gains}."),
    ("end", None): Phrase("When you end your turn, get {gains}."),
    # Translators: {gains} is a list such as "+2 coins and −1 reputation". It may be only a loss.
    ("end", "town"): Phrase("When you end your turn at a town, get {gains}."),
    ("end", "wilds"): Phrase("When you end your turn away from a town, get {gains}."),
    ("end", "full"): Phrase("When you end your turn with a full hold, get {gains}."),
    ("end", "empty"): Phrase("When you end your turn with an empty hold, get {gains}."),
    ("end", "rested"): Phrase("When you end your turn with movement to spare, get {gains}."),
    ("end", "behind"): Phrase("When you end your turn with fewer points than a rival, get {gains}."),
}
_EVERY_TIME: dict[tuple[When, str | None], Phrase] = {
    ("explore", None): Phrase("Whenever you lay a tile, get {gains}."),
    ("explore", "town"): Phrase("Whenever you lay a tile with a town, get {gains}."),
    ("explore", "goods"): Phrase("Whenever you lay a tile with a goods mark, get {gains}."),
    ("explore", "quest"): Phrase("Whenever you lay a tile with a quest mark, get {gains}."),
    ("load", None): Phrase("Whenever you load a free slot, get {gains}."),
    ("load", _A_GOOD): Phrase("Whenever you load {good} into a free slot, get {gains}."),
    ("quest", None): Phrase("Whenever you finish a quest, get {gains}."),
    ("quest", "poor"): Phrase("Whenever your quest ends poorly, get {gains}."),
    ("quest", "fair"): Phrase("Whenever your quest has a fair ending, get {gains}."),
    ("quest", "great"): Phrase("Whenever your quest has a great ending, get {gains}."),
    ("sell", None): Phrase("Whenever you sell a cube, get {gains}."),
    ("sell", _A_GOOD): Phrase("Whenever you sell {good}, get {gains}."),
    ("lot", None): Phrase("Whenever you fill a sales tracker, get {gains}."),
}


def ability_text(card: Card) -> str:
    return " ".join([*_perks(card.perks), *([_reaction(card.reaction)] if card.reaction else [])])


def _perks(perks: Perks) -> Iterator[str]:
    if count := perks.movement:
        yield tr_plural("You have {count} more movement.", "You have {count} more movement.", count)
    if count := perks.hold:
        # Translators: A hold is a ship's cargo space.
        yield tr_plural("Your hold has {count} more slot.", "Your hold has {count} more slots.", count)
    if count := perks.quest_bonus:
        # Translators: the number is added to the score that decides how well a quest ends.
        yield tr("Add {number} in every quest.", number=count)
    if count := perks.hire_discount:
        yield tr_plural("Hiring costs {count} coin less.", "Hiring costs {count} coins less.", count)
    if count := perks.point_discount:
        yield tr_plural("Points cost {count} coin less.", "Points cost {count} coins less.", count)
    if count := perks.reputation_discount:
        yield tr_plural("Reputation costs {count} coin less.", "Reputation costs {count} coins less.", count)
    if count := perks.extra_points:
        yield tr_plural(
            "You may buy {count} more point a turn.", "You may buy {count} more points a turn.", count
        )


def _reaction(reaction: Reaction) -> str:
    sentences, gains = _EVERY_TIME if reaction.each else _ONCE_A_TURN, all_of(_gains(reaction))
    if reaction.which in GOODS:
        return sentences[reaction.when, _A_GOOD].fill(good=good_name(reaction.which), gains=gains)
    return sentences[reaction.when, reaction.which].fill(gains=gains)


def _gains(reaction: Reaction) -> Iterator[str]:
    for count, amount in (
        (reaction.coins, amounts.coins),
        (reaction.reputation, amounts.reputation),
        (reaction.points, amounts.points),
        (reaction.movement, amounts.movement),
    ):
        if count:
            yield amount(count, signed=True)
    if reaction.cube:
        # Translators: fills {gains} in "Once a turn, when you sail, get {gains}."
        yield tr("a cube of {good} from the market (if you have room)", good=good_name(reaction.cube))
    if reaction.tracker:
        # Translators: fills {gains} in "Once a turn, when you sail, get {gains}."
        yield tr("one extra step on your {good} tracker", good=good_name(reaction.tracker))
