"""The bot as narrator: a quest read aloud, and the public account of a turn."""

from collections.abc import Sequence
from functools import partial

from bot.games.contract import TEXT_LIMIT, Scene
from bot.games.fitting import fullest, lines, paragraphs
from bot.games.horizon import narration
from bot.games.horizon.wording import standing
from bot.games.ranking import badge
from bot.ui.message import Art, Message
from bot.ui.text import Names
from engine.horizon.events import HorizonEvent, QuestEnded, Sailed, TurnEnded
from engine.horizon.quest_book import Quest
from engine.horizon.rules import WINNING_POINTS, Rules
from engine.horizon.state import SHIP_NAMES, View
from render.horizon.board import board_picture
from render.horizon.captions import prices

_LINE = 100


def quoted(prose: str) -> str:
    return "\n".join(f"> {line}" for line in prose.splitlines())


def heading(quest: Quest) -> str:
    return f"📜 **{quest.title}** · {quest.place}"


def _ending(rules: Rules, event: QuestEnded) -> str:
    return lines(
        _read_out(rules, event), f"{event.grade.capitalize()} ending: {narration.reward(rules, event)}."
    )


def _read_out(rules: Rules, event: QuestEnded) -> str:
    return quoted(rules.quests[event.quest].choices[event.choice].ending(event.grade).text)


def tale(rules: Rules, event: QuestEnded) -> str:
    return lines(_read_out(rules, event), _reckoning(rules, event))


def _reckoning(rules: Rules, event: QuestEnded) -> str:
    """Why the ending was what it was."""
    tested = rules.quests[event.quest].choices[event.choice].skills
    parts = (
        *(f"{skill} {int(skill in event.skills)}" for skill in tested),
        f"reputation {event.standing}",
        *([f"abilities {event.bonus}"] if event.bonus else []),
    )
    score = len(event.skills) + event.standing + event.bonus
    return f"-# {' + '.join(parts)} = {score}. Fair takes 1, great 3."


def post(rules: Rules, names: Names, scene: Scene[HorizonEvent, View]) -> Message:
    view, events = scene.view, scene.events
    text = _turn_told(rules, view, events, names) if events else _standing_by(rules, view, names)
    return Message(text, art=Art(partial(board_picture, rules, view, names.drawn, events)))


def _standing_by(rules: Rules, view: View, names: Names) -> str:
    """For a board with no turn to tell of."""
    if view.turns_done:
        return _standings(rules, view, names)
    fleet = [f"{badge(names, seat)} has the {SHIP_NAMES[seat]}" for seat in range(len(view.ships))]
    house = "" if rules.winning_points == WINNING_POINTS["full"] else " (a house rule)"
    home = rules.ports[view.ship.port].name
    return paragraphs(
        f"The chart is blank beyond **{home}**. "
        f"The first to {rules.winning_points} explorer points wins{house}.",
        lines(*fleet),
        f"-# Prices: {prices(rules, view)}.",
    )


def _turn_told(rules: Rules, view: View, events: Sequence[HorizonEvent], names: Names) -> str:
    """A turn with many quests loses their stories, and then their endings, until it fits."""
    ended = next((event for event in events if isinstance(event, TurnEnded)), view.turn)
    head = f"{badge(names, ended.seat)} · log of the {SHIP_NAMES[ended.seat]}, round {ended.round}"
    foot = lines(narration.restocking(rules, events), _standings(rules, view, names))
    room = TEXT_LIMIT - len(head) - len(foot) - 4
    entries = narration.entries(rules, events)
    body = fullest(room, (_entries(rules, entries, detail) for detail in (2, 1, 0)))
    idle = f"Lay at anchor off {rules.ports[view.ships[ended.seat].port].name}."
    return paragraphs(lines(head, body or idle), foot)


def _standings(rules: Rules, view: View, names: Names) -> str:
    return lines(*(standing(rules, view, names, seat) for seat in range(len(view.ships))))


def _entries(rules: Rules, told: Sequence[narration.Told], detail: int) -> list[str]:
    """A line for each port of call, and a passage for each quest."""
    entries: list[str] = []
    for event, present in told:
        clause = narration.past(present)
        if isinstance(event, QuestEnded) and detail:
            entries.append(_retold(rules, event, detail))
        elif entries and _runs_on(entries[-1], clause) and not isinstance(event, Sailed):
            entries[-1] = f"{entries[-1][:-1]}; {clause}."
        else:
            entries.append(f"• {clause[0].upper()}{clause[1:]}.")
    return entries


def _runs_on(entry: str, clause: str) -> bool:
    return entry.startswith("•") and len(entry) + len(clause) <= _LINE


def _retold(rules: Rules, event: QuestEnded, detail: int) -> str:
    quest = rules.quests[event.quest]
    story = quoted(quest.story) if detail > 1 else ""
    return lines(heading(quest), story, f"➜ *{quest.choices[event.choice].label}*", _ending(rules, event))
