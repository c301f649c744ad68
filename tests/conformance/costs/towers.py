import re

from engine.towers.actions import END_TURN, Discard, DiscardHand
from engine.towers.track import SPACES

GAINS = re.compile(r"\+\d|frees|carries|takes|away|flies|you win|you enter|enter from|traps (?!you)")


def unsaid(game, press):
    """A cost is on the label, before any gain. Or else the label has no gain, and the text has the cost."""
    label, faults = press.label, []
    gain = GAINS.search(label)
    for cost in costs(game, press):
        if said := re.search(cost, label):
            faults += [f"{cost} comes after a gain"] * bool(gain and gain.start() < said.start())
        elif gain or not any(re.search(cost, line) for line in lines_about(press)):
            faults.append(f"does not say {cost}")
    return faults


def lines_about(press):
    """The bullets for a label whose "…" says that there is more."""
    move = re.split("[:…]", press.label)[0].removesuffix(" (final)")
    lines = press.text.splitlines() if press.label.endswith("…") else []
    return [line for line in lines if line.startswith(f"- {move}")]


def costs(game, press):
    """A pattern for each thing that the press paid, gave up or made final."""
    actions = getattr(press.move, "actions", ())
    if not actions:
        return
    if END_TURN in actions:
        yield "Send turn"
        return
    before, after, me = press.before.view, press.after.view, press.before.seat
    # After an entry Ravenskeep may fly to the space that the wizard left, but never on to anyone.
    trapped = before.inside == after.inside and is_trapped(before.track, after.track, me)
    filled = before.bottles[me] - after.bottles[me]
    earned = filled if game.rules.published else trapped
    if paid := before.potions[me] + earned - after.potions[me]:
        yield f"−{paid} potion"
    if trapped:
        yield "traps you"
    if press.final:
        yield r"\(final\)"
    if after.turn.phase == "closed":
        yield "ends turn"
    if any(isinstance(action, Discard | DiscardHand) for action in actions):
        yield "Discard"


def is_trapped(before, after, seat):
    """Whether a tower has come to stand where one of the seat's wizards was in view."""
    return any(
        seat in before.visible[space] and len(after.pile(space)) > len(before.pile(space))
        for space in range(SPACES)
    )
