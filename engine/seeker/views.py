"""From a state to what one viewer may know of it, and back to a state that fits."""

from random import Random
from typing import Any

from engine.chance import Chance
from engine.seeker.content import SpellName
from engine.seeker.rules import Rules
from engine.seeker.state import State, View, face_up


def view_of(state: State, seat: int | None) -> View:
    own = ((), None) if seat is None else (tuple(state.hands[seat]), state.picks[seat])
    fields: tuple[Any, ...] = (
        *face_up(state),
        seat,
        *own,
        tuple([pick is not None for pick in state.picks]),
        tuple(map(len, state.hands)),
        len(state.deck),
        tuple(map(tuple, state.hands)) if state.phase == "over" else (),
        () if seat is None else state.spent.get(seat, ()),
    )
    return View(*fields)


def unseen_cards(rules: Rules, view: View) -> list[SpellName]:
    """The cards that are in the deck or in hands that the viewer cannot see."""
    unseen = rules.content.deck()
    for spell in (*view.discards, *(spell for hand in _known_hands(view).values() for spell in hand)):
        unseen.remove(spell)
    return unseen


def _known_hands(view: View) -> dict[int, tuple[SpellName, ...]]:
    return dict(enumerate(view.final_hands)) | ({} if view.seat is None else {view.seat: view.hand})


def deal(rules: Rules, view: View, rng: Random) -> State:
    unseen, known = unseen_cards(rules, view), _known_hands(view)
    rng.shuffle(unseen)
    hands = [
        list(known[seat]) if seat in known else [unseen.pop() for _ in range(count)]
        for seat, count in enumerate(view.held)
    ]
    picks = [_pick(view, seat, rng) for seat in range(view.seats)]
    return with_secrets(view, hands, picks, unseen, Chance(f"{rng.getrandbits(64):x}"))


def with_secrets(
    view: View, hands: list[list[SpellName]], picks: list[int | None], deck: list[SpellName], chance: Chance
) -> State:
    spent = {} if view.seat is None else {view.seat: view.spent}
    fields: tuple[Any, ...] = (*face_up(view), hands, picks, deck, chance, spent)
    return State(*fields)


def _pick(view: View, seat: int, rng: Random) -> int | None:
    if view.revealed:
        return view.revealed[seat]
    if seat == view.seat:
        return view.pick
    return rng.choice(view.directions[seat]) if view.picked[seat] else None
