"""Seeker's questions. Nobody casts a spell in any of them."""

from msgspec.structs import replace

from engine.seeker.actions import Stop
from engine.seeker.events import Collected, Moved, Stole
from engine.seeker.forecast import PartialTurn, imagine_turn, lines
from engine.seeker.squares import open_steps

DIRECTIONS = ("North", "East", "South", "West")


def turns(game, view, seat, direction):
    """Each way in which that seat's turn could go, if it began now."""
    seen = replace(view, seat=seat, hand=())
    return list(lines(game.rules, PartialTurn(imagine_turn(seen, direction))))


def listed(words, none):
    return ", ".join(words) or none


def which_direction_takes(game, desk, names, rng):
    view, colour, takes = desk.view, rng.choice(("blue", "gold", "green", "purple", "red")), {}
    for direction in view.directions[desk.seat]:
        takes[DIRECTIONS[direction]] = {
            any(isinstance(event, Collected) and event.colour == colour for event in line.events)
            for line in turns(game, view, desk.seat, direction)
        }
    if len(takes) > 1 and {True} in takes.values() and all(len(each) == 1 for each in takes.values()):
        question = f"Which of the directions that you have left pick up a {colour} book? List all."
        return "", question, listed([name for name, each in takes.items() if each == {True}], "none")
    return None


def where_a_wizard_stops(game, desk, names, rng):
    view, wizard = desk.view, rng.randrange(2)
    direction, start = rng.choice(view.directions[desk.seat]), view.wizards_of(desk.seat)[wizard]
    ways = turns(game, view, desk.seat, direction)
    ends = {line.state.wizards_of(desk.seat)[wizard] for line in ways}
    loops = any(isinstance(action, Stop) for line in ways for action in line.actions)
    if len(ends) > 1 or loops or len(set(view.wizards_of(desk.seat))) == 1:
        return None
    square = view.board.name(start)
    question = f"If you go {DIRECTIONS[direction]}, on which square does your wizard on {square} stop?"
    return "", question, view.board.name(ends.pop())


def robberies(game, desk):
    """For each rival, the directions with which they could rob the player."""
    view = desk.view
    return {
        rival: [
            direction
            for direction in view.directions[rival]
            if any(
                isinstance(event, Stole) and event.victim == desk.seat
                for line in turns(game, view, rival, direction)
                for event in line.events
            )
        ]
        for rival in view.rivals(desk.seat)
    }


def who_can_rob_you(game, desk, names, rng):
    robbers = [names[rival] for rival, directions in robberies(game, desk).items() if directions]
    if not robbers and rng.random() < 0.7:
        return None
    question = "Who could rob you now, with a direction that they have left? List all, or say nobody."
    return "threats", question, listed(robbers, "nobody")


def how_a_rival_robs_you(game, desk, names, rng):
    for rival, directions in robberies(game, desk).items():
        if directions:
            question = f"With which of their remaining directions could {names[rival]} rob you? List all."
            return "threats", question, listed([DIRECTIONS[each] for each in directions], "none")
    return None


def barrier(game, desk, names, rng):
    board = desk.view.board
    found = rng.choice(board.barriers)
    square, side = found.square, found.side if rng.random() < 0.75 else rng.randrange(4)
    step = open_steps(board.columns, board.rows)[square * 4 + side]
    line = ((square, side), (step.square, side ^ 2))
    there = [each for each in board.barriers if (each.square, each.side) in line]
    if len(there) > 1 or (step.kind == "wrap" and there and there[0].square != square):
        return None
    question = f"What is on the {DIRECTIONS[side]} side of {board.name(square)}: wall, mirror or nothing?"
    return "", question, there[0].kind if there else "nothing"


def book(game, desk, names, rng):
    view = desk.view
    square = rng.choice([square for square, colour in enumerate(view.books) if colour])
    return "", f"What colour is the book on {view.board.name(square)}?", view.books[square]


def where_a_rival_stands(game, desk, names, rng):
    view = desk.view
    rival = rng.choice(view.rivals(desk.seat))
    question = f"On which squares are {names[rival]}'s two wizards?"
    return "", question, listed(map(view.board.name, view.wizards_of(rival)), "")


def where_a_rival_came_from(game, desk, names, rng):
    view = desk.view
    moves = [each for each in desk.recap if isinstance(each, Moved) and each.seat != desk.seat]
    move = rng.choice(moves)
    here = view.wizards_of(move.seat)[move.wizard]
    if not move.steps or move.steps[-1].square != here or here == move.start or view.wizards.count(here) > 1:
        return None
    question = (
        f"From which square did {names[move.seat]}'s wizard on {view.board.name(here)} set off last round?"
    )
    return "", question, view.board.name(move.start)


def points(game, desk, names, rng):
    rival = rng.choice(desk.view.rivals(desk.seat))
    return "", f"How many points does {names[rival]} have?", game.scores(desk.view)[rival]


KINDS = (
    *(which_direction_takes, who_can_rob_you, barrier, where_a_rival_came_from, where_a_wizard_stops),
    *(points, how_a_rival_robs_you, book, where_a_wizard_stops, where_a_rival_stands),
    *(barrier, which_direction_takes, who_can_rob_you),
)
