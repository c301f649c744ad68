"""Towers' questions. One about a move is asked of the picture that follows choosing its card."""

from engine.towers.actions import MoveTower, MoveWizard
from engine.towers.events import TowerMoved, WizardMoved
from engine.towers.forecast import preview
from engine.towers.track import SPACES


def moves(game, desk, kind):
    """Each such move of a card that leaves a choice, with its page and what happens."""
    plain = [each for each in desk.legal if isinstance(each, MoveTower | MoveWizard)]
    plain = [each for each in plain if not getattr(each, "piggyback", False)]
    return [
        (f"card.{action.card}", action, event)
        for action in plain
        if isinstance(action, kind) and sum(other.card == action.card for other in plain) > 1
        for event in preview(game.rules, desk.view, action)[1]
        if isinstance(event, TowerMoved | WizardMoved)
    ]


def chosen(piece, event):
    return f"You have chosen a card that can move a {piece} by {event.by}."


def landing(event):
    return (event.start + event.by) % SPACES


def where_a_tower_lands(game, desk, names, rng):
    if found := [each for each in moves(game, desk, MoveTower) if each[1].tower]:
        page, action, event = rng.choice(found)
        return page, f"{chosen('tower', event)} On which space does T{action.tower} land?", landing(event)
    return None


def where_a_wizard_lands(game, desk, names, rng):
    if found := moves(game, desk, MoveWizard):
        page, action, event = rng.choice(found)
        question = f"{chosen('wizard', event)} On which space does your wizard on {action.space} land?"
        return page, question, landing(event)
    return None


def which_wizard_enters(game, desk, names, rng):
    for page, action, event in moves(game, desk, MoveWizard):
        if event.entered:
            question = (
                f"{chosen('wizard', event)} From which space can it take a wizard of yours into Ravenskeep?"
            )
            return page, question, action.space
    return None


def whom_a_tower_traps(game, desk, names, rng):
    found = [each for each in moves(game, desk, MoveTower) if each[1].tower]
    if found := [each for each in found if each[2].trapped or rng.random() < 0.1]:
        page, action, event = rng.choice(found)
        question = (
            f"{chosen('tower', event)} Whose wizards would T{action.tower} trap? "
            "List all by name, with 'you' for yourself, or say nobody."
        )
        return page, question, ", ".join(names[seat] for seat in event.trapped) or "nobody"
    return None


def where_ravenskeep_is(game, desk, names, rng):
    return "", "On which space is Ravenskeep?", desk.view.track.keep


def top_tower(game, desk, names, rng):
    track = desk.view.track
    if piled := [space for space, stack in enumerate(track.stacks) if len(stack) > 1 and space != track.keep]:
        space = rng.choice(piled)
        return "", f"Which tower is on top on space {space}?", f"T{track.stacks[space][-1]}"
    return None


def who_is_in_view(game, desk, names, rng):
    visible = desk.view.track.visible
    if spaces := [space for space, crowd in enumerate(visible) if crowd]:
        space = rng.choice(spaces)
        question = f"Whose wizards stand in view on space {space}? List all by name, with 'you' for yourself."
        return "", question, ", ".join(names[seat] for seat in visible[space])
    return None


def wizards_inside(game, desk, names, rng):
    rival = rng.choice([seat for seat in range(len(names)) if seat != desk.seat])
    return "", f"How many wizards does {names[rival]} have inside Ravenskeep?", desk.view.inside[rival]


KINDS = (
    *(where_a_tower_lands, who_is_in_view, whom_a_tower_traps, where_ravenskeep_is, where_a_wizard_lands),
    *(top_tower, where_a_tower_lands, wizards_inside, whom_a_tower_traps, which_wizard_enters),
)
