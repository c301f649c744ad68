"""What to expect of a quest that has not been read, and a stand-in quest book for search."""

from copy import copy
from functools import cache
from itertools import combinations

from engine.horizon.quest_book import SKILLS, Choice, Ending, Grade, Quest
from engine.horizon.quests import grade
from engine.horizon.rules import Rules

USUAL_ENDINGS: dict[Grade, Ending] = {
    "poor": Ending("poor"),
    "fair": Ending("fair", coins=2, reputation=1),
    "great": Ending("great", coins=2, reputation=1, points=1),
}


@cache
def token_odds(shown: int, known: int, added: int) -> tuple[tuple[Grade, float], ...]:
    """The chance of each ending with the better choice, for a crew that has `known` of a token's skills."""
    pairs = {0, 1}, {shown - 2, shown - 1}
    grades = [
        grade(added + max(len(pair.intersection(had)) for pair in pairs))
        for had in combinations(range(shown), known)
    ]
    return tuple((each, grades.count(each) / len(grades)) for each in dict.fromkeys(grades))


@cache
def unseen_odds(skills: int, added: int) -> tuple[tuple[Grade, float], ...]:
    """The same for a token still in the bag, and a crew with that many different skills."""
    tokens = [token for shown in (3, 4) for token in combinations(range(len(SKILLS)), shown)]
    odds: dict[Grade, float] = dict.fromkeys(USUAL_ENDINGS, 0.0)
    for token in tokens:
        for each, chance in token_odds(len(token), sum(skill < skills for skill in token), added):
            odds[each] += chance / len(tokens)
    return tuple(odds.items())


def with_unread_quests(rules: Rules, told: int | None = None, guess: int = 0) -> Rules:
    """The same pieces, but every quest is made up from its token alone. One that is told keeps its tests.

    Each `guess` shares out a token's skills between the two choices in another way.
    """
    unread = copy(rules)
    unread.quests = tuple(
        _stand_in(quest, number == told, guess) for number, quest in enumerate(rules.quests)
    )
    return unread


def _stand_in(quest: Quest, told: bool, guess: int) -> Quest:
    code, skills = quest.code, tuple(sorted(quest.skills))
    turned = skills[guess:] + skills[:guess]
    pairs = [choice.skills for choice in quest.choices] if told else [turned[:2], turned[-2:]]
    poor, fair, great = USUAL_ENDINGS.values()
    first, second = (Choice(code, pair, poor, fair, great) for pair in pairs)
    return Quest(code, code, code, code, skills, (first, second))
