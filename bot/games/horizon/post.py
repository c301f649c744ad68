"""The bot as narrator: a quest read aloud, and the public account of a turn."""

from collections.abc import Sequence
from functools import partial

from bot.games.contract import TEXT_LIMIT, Scene
from bot.games.fitting import fullest, lines, paragraphs, sentences
from bot.games.horizon import narration
from bot.games.horizon.deeds import Voice
from bot.games.horizon.wording import grades_explained, reputation_level, standing, victory
from bot.games.ranking import badge
from bot.ui.message import Art, Message
from bot.ui.text import Names
from engine.horizon.events import HorizonEvent, QuestEnded, Sailed, TurnEnded
from engine.horizon.quest_book import Grade, Quest
from engine.horizon.rules import WINNING_POINTS, Rules
from engine.horizon.state import View
from render.horizon.board import board_picture
from render.horizon.captions import (
    prices_sentence,
)
from render.horizon.names import port_name, ship_name, skill_name
from words import Phrase, tr, tr_content, tr_context, tr_plural

_LINE = 100
"""The most characters that one line of the log gathers."""
_ENDINGS: dict[Grade, Phrase] = {
    # Translators: how a quest ended. {gains} is such as "+2 coins".
    "poor": Phrase("Poor ending: {gains}."),
    "fair": Phrase("Fair ending: {gains}."),
    "great": Phrase("Great ending: {gains}."),
}


def quoted(prose: str) -> str:
    """A passage from the quest book, translated and set as a quotation."""
    return "\n".join(f"> {line}" for line in tr_content(prose).splitlines())


def heading(quest: Quest) -> str:
    title, place = tr_content(quest.title), tr_content(quest.place)
    return f"📜 **{title}** · {place}"


def _ending(rules: Rules, event: QuestEnded) -> str:
    result = _ENDINGS[event.grade].fill(gains=narration.reward(event))
    return lines(read_out(rules, event), sentences(result, narration.legend_won(rules, event)))


def read_out(rules: Rules, event: QuestEnded) -> str:
    return quoted(rules.quests[event.quest].choices[event.choice].ending(event.grade).text)


def tale(rules: Rules, event: QuestEnded) -> str:
    return lines(read_out(rules, event), _reckoning(rules, event))


def _reckoning(rules: Rules, event: QuestEnded) -> str:
    """The sum that decided a quest's ending."""
    tested = rules.quests[event.quest].choices[event.choice].skills
    parts = (
        *(f"{skill_name(skill)} {int(skill in event.skills)}" for skill in tested),
        reputation_level(event.standing),
        # Translators: what the crew's abilities add to a quest's score.
        *([tr("abilities {number}", number=event.bonus)] if event.bonus else []),
    )
    # Translators: a quest's score, such as "craft 1 + lore 0 + reputation 1 = 2."
    total = tr(
        "{sum} = {score}.", sum=" + ".join(parts), score=len(event.skills) + event.standing + event.bonus
    )
    return f"-# {total} {grades_explained()}"


def post(rules: Rules, names: Names, scene: Scene[HorizonEvent, View]) -> Message:
    view, events = scene.view, scene.events
    text = _turn_told(rules, view, events, names) if events else _standing_by(rules, view, names)
    return Message(text, art=Art(partial(board_picture, rules, view, names.drawn, events)))


def _standing_by(rules: Rules, view: View, names: Names) -> str:
    """The text for a board with no turn to tell of."""
    if view.turns_done:
        return _standings(rules, view, names)
    fleet = [
        # Translators: {ship} is the name of that player's ship, such as "Condor".
        tr("{name} has the {ship}", name=badge(names, seat), ship=ship_name(seat))
        for seat in range(len(view.ships))
    ]
    blank = tr("The chart is blank beyond **{port}**.", port=port_name(rules, view.ship.port))
    if rules.winning_points == WINNING_POINTS["full"]:
        goal = tr_plural(
            "The first to {count} explorer point wins.",
            "The first to {count} explorer points wins.",
            rules.winning_points,
        )
    else:
        goal = tr_plural(
            "The first to {count} explorer point wins (a house rule).",
            "The first to {count} explorer points wins (a house rule).",
            rules.winning_points,
        )
    return paragraphs(sentences(blank, goal), lines(*fleet), f"-# {prices_sentence(rules, view)}")


def _turn_told(rules: Rules, view: View, events: Sequence[HorizonEvent], names: Names) -> str:
    """The log of a turn. One with many quests loses their stories, and then their endings, until it fits."""
    ended = next((event for event in events if isinstance(event, TurnEnded)), view.turn)
    # Translators: A heading, after a player's name. {ship} is a ship's name, such as "Condor".
    log = tr("log of the {ship}, round {round}", ship=ship_name(ended.seat), round=ended.round)
    head = f"{badge(names, ended.seat)} · {log}"
    foot = lines(
        victory(rules, view, ended.seat), narration.restocking(rules, events), _standings(rules, view, names)
    )
    room = TEXT_LIMIT - len(head) - len(foot) - 4
    entries = narration.entries(rules, events, Voice.LOG)
    body = fullest(room, (_entries(rules, entries, detail) for detail in (2, 1, 0)))
    port = port_name(rules, view.ships[ended.seat].port)
    idle = tr_context("ship's log, of any player", "Lay at anchor off {port}.", port=port)
    return paragraphs(lines(head, body or idle), foot)


def _standings(rules: Rules, view: View, names: Names) -> str:
    return lines(*(standing(rules, view, names, seat) for seat in range(len(view.ships))))


def _entries(rules: Rules, told: Sequence[narration.Told], detail: int) -> list[str]:
    """A line for each port of call, and a passage for each quest."""
    entries: list[str] = []
    in_a_line = False
    for event, sentence in told:
        if isinstance(event, QuestEnded) and detail:
            entries.append(_retold(rules, event, detail))
            in_a_line = False
        elif in_a_line and len(entries[-1]) + len(sentence) <= _LINE and not isinstance(event, Sailed):
            entries[-1] = sentences(entries[-1], sentence)
        else:
            entries.append(f"• {sentence}")
            in_a_line = True
    return entries


def _retold(rules: Rules, event: QuestEnded, detail: int) -> str:
    quest = rules.quests[event.quest]
    story, choice = quoted(quest.story) if detail > 1 else "", tr_content(quest.choices[event.choice].label)
    return lines(heading(quest), story, f"➜ *{choice}*", _ending(rules, event))
