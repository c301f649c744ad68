"""Where things stand, in words."""

from bot.games.towers.wording import Voice
from bot.ui.text import counted, listed
from engine.towers.rules import Rules
from engine.towers.scoring import finishers
from engine.towers.state import View
from engine.towers.track import SPACES, tower_name
from engine.towers.views import buried
from render.towers.alt_text import colour_of, space_lines

WARNING_ROUNDS = 3
TIES = "Potions in hand break a tie."


def holdings(rules: Rules, view: View, seat: int) -> str:
    parts = [f"{view.inside[seat]}/{rules.wizards(view.seats)} inside", counted(view.potions[seat], "potion")]
    if rules.published:
        parts.append(f"{counted(view.bottles[seat], 'bottle')} to fill")
    return " · ".join(parts)


def standings(rules: Rules, voice: Voice, view: View) -> list[str]:
    return [f"{voice.player(seat)}: {holdings(rules, view, seat)}" for seat in range(view.seats)]


def last_call(rules: Rules, voice: Voice, view: View) -> list[str]:
    """A warning, if the end is near."""
    if view.ending:
        return []
    if done := finishers(rules, view):
        return [f"**Last round!** Finished: {listed([voice.name(seat) for seat in done])}. {TIES}"]
    if view.round > rules.content.round_limit - WARNING_ROUNDS:
        most = "Most wizards inside" + " and bottles filled" * rules.published
        return [f"**The game ends after round {rules.content.round_limit}.** {most} wins. {TIES}"]
    return []


def distances(rules: Rules, view: View, seat: int) -> str:
    """What the picture leaves a player to count: how far their wizards have to go."""
    track = view.track
    steps = sorted((track.keep - space) % SPACES for space in track.spaces_with(seat))
    hidden = buried(rules, view)[seat]
    if not steps:
        return "You have no wizard to move until one is freed." if hidden else "All your wizards are inside."
    away = f"Your steps to Ravenskeep: {', '.join(f'**{each}**' for each in steps)}."
    return away + f" You have {counted(hidden, 'wizard')} buried." * bool(hidden and rules.memory)


def hand_line(rules: Rules, view: View) -> str:
    return f"Your hand: {' · '.join(f'**{rules.cards[card].name}**' for card in view.hand) or 'empty'}"


def describe(rules: Rules, voice: Voice, view: View) -> str:
    turn = "The game is over" if view.ending else f"To play: {voice.name(view.mover)}"
    lines = [f"**Round {view.round}.** {turn}. Ravenskeep is on {view.track.keep}."]
    lines.append(f"Spaces 0 to {SPACES - 1}, each from the ground up. Those left out are bare.")
    lines += [f"- Space {line}" for line in space_lines(rules, view.track, voice.name)]
    if rules.published:
        towers = listed([tower_name(tower) for tower in rules.tower_shields])
        lines.append(
            f"Shields are on {towers}, and on the ground of {listed([*map(str, rules.ground_shields)])}."
        )
    for seat, hidden in enumerate(buried(rules, view)):
        lines.append(
            f"{voice.name(seat)} ({colour_of(seat)}): {holdings(rules, view, seat)} · {hidden} buried"
        )
    return "\n".join(lines if view.seat is None else [*lines, hand_line(rules, view)])
