"""Each card plays a scene twice, on duty and just hired, and the difference must be what the card says."""

from collections import Counter

import pytest

from engine.horizon.abilities import Perks, Reaction
from engine.horizon.actions import (
    END_TURN,
    BuyPoint,
    BuyReputation,
    Explore,
    Hire,
    Lay,
    Load,
    Sail,
    Sell,
    Wipe,
)
from engine.horizon.cards import Card
from engine.horizon.events import AbilityUsed
from engine.horizon.hold import capacity
from engine.horizon.rules import HOME
from tests.engine.horizon.sandbox import GAME, Sandbox, only

SAGE = Card("Sage", "Wise.", 0, ("diplomacy", "lore"), reaction=Reaction("hire", coins=99))
TEMP = Card("Temp", "Brief.", 3, reaction=Reaction("wipe", coins=99))


def sell(good, times=2):
    return lambda s: s.set(hold=(good,) * times).do(*[Sell(good)] * times)


def load(good):
    return lambda s: s.stock(good, good).do(Load(good), Load(good))


def swap(s):
    return s.set(hold=("wood",)).stock("gems").do(Load("gems", "wood"))


def explore(*tiles):
    sides = list(zip(tiles, "NS", strict=False))
    return lambda s: [event for tile, side in sides for event in s.on_top(tile).do(Explore(side), Lay(0))]


def sail(tile, *, over=None, rival=False):
    def scene(s):
        if over:
            s.chart(over, (1, 0))
        port = s.chart(tile, (2 if over else 1, 0)).rules.tile_ports[s.tile(tile)][0]
        s.state.ships[1].port = port if rival else HOME
        return s.do(Sail(port))

    return scene


def quest(grade):
    def scene(s):
        if grade == "great":
            s.ship.crew += s.take_from_deck("Sage")
        return s.set(reputation={"poor": 0, "fair": 3, "great": 7}[grade]).play_quest(
            choice=int(grade == "fair")
        )

    return scene


def deal(*actions):
    return lambda s: s.do(*actions)


def hire(s):
    return s.offer("Temp").do(Hire(s.card("Temp")))


def two_points(s):
    return s.do(BuyPoint()) + (s.do(BuyPoint()) if BuyPoint() in s.legal else [])


def end(*, movement=0, rival_points=0, hold=(), at_town=True):
    def scene(s):
        s.set(hold=hold).state.turn.movement, s.state.ships[1].points = movement, rival_points
        return (s if at_town else s.dock()).do(END_TURN)

    return scene


def begin_turn(s):
    """Movement is granted as a turn begins, so only a member kept until then gives it."""
    s.ship.crew, gone = s.state.turn.on_duty, set(s.ship.crew) - set(s.state.turn.on_duty)
    s.state.retired += tuple(gone)
    return s.dock().next_round()


def nothing(s):
    return []


CARDS = [
    ("Splinter Meg", sell("wood"), {"coins": 4}, sell("fish")),
    ("Halibut Jones", sell("fish"), {"coins": 4}, sell("wood")),
    ("Rusty Ferreira", sell("iron"), {"coins": 4}, sell("gems")),
    ("Velvet Fingers", sell("gems"), {"coins": 4, "reputation": -1}, sell("iron")),
    ("Auntie Haggle", sell("iron"), {"coins": 2}, load("iron")),
    ("Brother Chowder", sell("fish"), {"reputation": 1}, sell("wood")),
    ("Two-Plank Tam", sell("wood"), {"points": 1, "slots": 1, "sold wood": -2}, sell("iron")),
    ("Gunner Thumbscale", sell("iron", 1), {"sold iron": 1}, sell("wood")),
    ("Purser Pettifog", sell("gems", 4), {"coins": 6}, sell("wood")),
    ("Loud Cornelius", sell("gems", 4), {"reputation": 2}, sell("wood")),
    ("Heave-Ho Hattie", load("wood"), {"movement": 1}, swap),
    ("Magpie Lovelace", load("gems"), {"reputation": 1}, load("iron")),
    ("Stowaway Pip", load("fish"), {"coins": 2}, swap),
    ("Crow's-Nest Nell", explore("rock", "reef"), {"movement": 1}, sail("rock")),
    ("Inky Mercator", explore("rock", "bends"), {"coins": 2}, sail("rock")),
    ("Sir Percival Flagg", explore("town"), {"points": 1}, explore("mine")),
    ("Rumour Ruth", explore("mine", "twins"), {"reputation": 1}, explore("woods")),
    ("Dowser Dunn", explore("woods", "mine"), {"iron": 1}, explore("town")),
    ("Thirsty Bosun Bell", sail("town"), {"movement": 1}, sail("rock")),
    ("Honest Ned", sail("rock", rival=True), {"coins": 4, "reputation": -1}, sail("rock")),
    ("Doctor Leech", sail("rock", rival=True), {"reputation": 1}, sail("town")),
    ("Long-Line Lotte", sail("rock", over="crossroads"), {"fish": 1}, sail("rock")),
    ("Notary Nib", quest("fair"), {"coins": 1}, explore("mine")),
    ("Calamity Joan", quest("poor"), {"coins": 3, "reputation": 1}, quest("fair")),
    ("Ballad Bartholomew", quest("fair"), {"reputation": 1}, quest("great")),
    ("Trophy Tess", quest("great"), {"gems": 1}, quest("fair")),
    ("Getaway Gil", quest("poor"), {"movement": 1}, explore("mine")),
    ("Mother Carey", hire, {"reputation": 1}, deal(Wipe())),
    ("Pressgang Polly", hire, {"coins": 2}, deal(BuyPoint())),
    ("Madame Zsa-Zsa", deal(Wipe(), Wipe()), {"coins": 2}, hire),
    ("Professor Footnote", two_points, {"coins": 1}, deal(BuyReputation())),
    ("Lady Namedrop", deal(BuyReputation()), {"coins": 1}, deal(BuyPoint())),
    ("Hammock Harry", end(movement=1), {"coins": 3}, end()),
    ("Underdog Ulla", end(rival_points=1), {"coins": 2}, end()),
    ("Chips Mulligan", nothing, {"slots": 1}, end()),
    ("Commodore Gale", begin_turn, {"movement": 1}, nothing),
    ("Commodore Gale", end(), {"reputation": -1}, end(at_town=False)),
    ("Admiral Biscuit", end(), {"coins": 1, "reputation": 1}, nothing),
    ("The Widow Tempest", begin_turn, {"movement": 1}, nothing),
    ("The Widow Tempest", sail("rock", over="crossroads"), {"coins": 1}, sail("rock")),
    ("Ozymandia Quill", explore("rock", "reef"), {"coins": 1, "movement": 1}, sail("rock")),
    ("Old Nine-Arms", sell("fish"), {"coins": 2, "slots": 2}, end()),
    ("The Late Captain Marrow", quest("fair"), {"coins": 1, "points": 1, "reputation": -1}, quest("great")),
    ("Countess Ducat", two_points, {"coins": -3, "points": 1}, deal(BuyReputation())),
]


def worths(card, scene, on_duty, extra):
    sandbox = Sandbox(cards=[SAGE, TEMP, *extra], coins=20, reputation=5, best_reputation=10).aboard(card)
    if not on_duty:
        sandbox.state.turn.on_duty = ()
    scene(sandbox)
    ship, state = sandbox.ship, sandbox.state
    have = Counter(ship.hold)
    have.update(
        coins=ship.coins, points=ship.points, reputation=ship.reputation, movement=state.turn.movement
    )
    have.update({f"sold {good}": sold for good, sold in ship.trackers.items()})
    have.update(slots=capacity(sandbox.rules, state, 0))
    return have


def difference(card, scene, extra=()):
    gained = worths(card, scene, True, extra)
    gained.subtract(worths(card, scene, False, extra))
    return {what: amount for what, amount in gained.items() if amount}


@pytest.mark.parametrize(("card", "scene", "gain", "near_miss"), CARDS, ids=[row[0] for row in CARDS])
def test_a_card_does_what_it_says_and_only_then(card, scene, gain, near_miss):
    assert difference(card, scene) == gain
    assert difference(card, near_miss) == {}


def test_every_card_has_a_scene():
    assert {row[0] for row in CARDS} == {card.name for card in GAME.rules.cards}


@pytest.mark.parametrize(
    ("when", "which", "scene", "near_miss"),
    [
        ("sail", None, sail("rock"), explore("rock")),
        ("buy", "point", deal(BuyPoint()), deal(BuyReputation())),
        ("buy", "reputation", deal(BuyReputation()), deal(BuyPoint())),
        ("end", "wilds", end(at_town=False), end()),
        ("end", "full", end(hold=("wood", "wood")), end(hold=("wood",))),
        ("end", "empty", end(), end(hold=("wood",))),
    ],
)
def test_a_new_card_is_only_data(when, which, scene, near_miss):
    card = Card("New", "Green.", 1, reaction=Reaction(when, which, coins=7))
    assert (difference("New", scene, [card]), difference("New", near_miss, [card])) == ({"coins": 7}, {})


def test_a_once_a_turn_ability_is_ready_again_next_turn():
    sandbox = Sandbox().aboard("Madame Zsa-Zsa")
    events = sandbox.do(Wipe(), Wipe()) + sandbox.next_round() + sandbox.do(Wipe())
    assert only(AbilityUsed, events) == [AbilityUsed(0, sandbox.card("Madame Zsa-Zsa"), coins=2)] * 2


def test_a_free_cube_needs_a_free_slot_and_a_cube_in_the_market():
    full, sold_out = Sandbox(hold=("wood", "wood")), Sandbox().stock(*["iron"] * 10)
    for sandbox in (full, sold_out):
        assert not only(AbilityUsed, explore("woods")(sandbox.aboard("Dowser Dunn")))
        assert "iron" not in sandbox.ship.hold


def test_perks_add_up():
    sandbox = Sandbox().aboard("Chips Mulligan", "Old Nine-Arms")
    assert capacity(sandbox.rules, sandbox.state, 0) == 5


def test_a_discount_never_pays_the_buyer():
    patron = Card("Patron", "Rich.", 0, perks=Perks(hire_discount=9, point_discount=9, reputation_discount=9))
    sandbox = Sandbox(cards=[patron, TEMP], coins=0).aboard("Patron")
    assert [event.paid for event in hire(sandbox) + sandbox.do(BuyPoint(), BuyReputation())] == [0, 0, 0]
