"""The pages of `/rules`."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from bot.games.contract import TEXT_LIMIT
from bot.games.fitting import lines, within
from bot.games.horizon.wording import card_line, gains
from bot.ui.message import Art, Message
from bot.ui.typed import fold
from engine.horizon import town, turns
from engine.horizon.game import Horizon
from engine.horizon.goods import GOODS
from engine.horizon.quest_book import SKILLS
from engine.horizon.rewards import MILESTONES
from engine.horizon.rules import WINNING_POINTS, Rules
from render.horizon import amounts, diagrams
from render.horizon.names import good_name, member_name, skill_name
from render.kit.picture import Picture
from words import Phrase, all_of, any_of, headed, tr, tr_content, tr_plural

_CREW_A_PAGE = 12

# Translators: {goal} is a whole sentence, such as "The first to 14 explorer points wins."
PRIMER = Phrase(
    "You captain a merchant ship. {goal}\n"
    "You have {movement} movement a turn: **explore** to lay a tile, or **sail** to a port.\n"
    "At ports, **load** goods and take on **quests**, which end better with the right crew.\n"
    "Visit a **town** first or last in your turn, to sell, hire crew, and buy reputation or points.\n"
    "Try things out: **Take back** undoes all but 🔒 moves. A button names its cost first.",
    movement=turns.MOVEMENT,
    goal=Phrase("The first to **{points} explorer points** wins.", points=WINNING_POINTS["full"]),
)


def primer(points: int) -> str:
    if points == WINNING_POINTS["full"]:
        return str(PRIMER)
    return PRIMER.fill(
        goal=tr(
            "The first to **{points} explorer points** wins this short game (a house rule).", points=points
        )
    )


def topics(game: Horizon) -> dict[str, Message]:
    rules = game.rules

    def page(title: str, text: str, draw: Callable[[], Picture]) -> Message:
        return Message(text, art=Art(draw), title=title)

    pages = {
        "overview": page(tr("Overview"), _overview(game), diagrams.key),
        "sailing": page(tr("Sailing and exploring"), _sailing(), partial(diagrams.sailing, game)),
        "market": page(tr("Goods and the market"), _trade(rules), partial(diagrams.price_list, game)),
        "towns": page(tr("Towns and crew"), _towns(), partial(diagrams.cards, game, rules.crew[:3])),
        "quests": page(tr("Quests and reputation"), _quests(), diagrams.quest_score),
    }
    crew = sorted(rules.crew, key=lambda card: fold(member_name(rules, card)))
    for number, start in enumerate(range(0, len(crew), _CREW_A_PAGE), 1):
        pages[f"crew-{number}"] = _crew_page(rules, crew[start : start + _CREW_A_PAGE])
    legends, title = list(rules.legends.values()), tr("Legendary crew")
    about = lines(
        f"**{title}**", tr("Each is won in one quest, and then waits for you to hire them at any town.")
    )
    pages["legends"] = page(title, _roll(rules, about, legends), partial(diagrams.cards, game, legends))
    return pages


def _crew_page(rules: Rules, cards: Sequence[int]) -> Message:
    # Translators: the title of a page of crew members, with the first and last names on it.
    title = tr(
        "Crew: {first} to {last}", first=member_name(rules, cards[0]), last=member_name(rules, cards[-1])
    )
    return Message(_roll(rules, f"**{title}**", cards), title=title)


def _roll(rules: Rules, head: str, cards: Iterable[int]) -> str:
    entries = [f"• {card_line(rules, card, rules.cards[card].cost)}" for card in cards]
    return lines(head, within(TEXT_LIMIT - len(head) - 1, entries))


def _bullets(*points: str) -> str:
    return lines(*(f"• {point}" for point in points))


def _overview(game: Horizon) -> str:
    title = tr_content(game.title)
    credit = tr("A game by Luke Townsend. This unofficial version has its own islands, crew and quests.")
    return lines(
        f"**{title}**",
        primer(game.rules.winning_points),
        tr(
            "Points come from selling sets of goods, from quests that end well, from reputation, "
            "and for coin."
        ),
        tr_plural(
            "If nobody has won after {count} round, the most points wins, and then the most coins.",
            "If nobody has won after {count} rounds, the most points wins, and then the most coins.",
            turns.LAST_ROUND,
        ),
        f"-# {credit}",
    )


def _sailing() -> str:
    return lines(
        tr(
            "**Sail** (1 movement) along the routes to another port, however far. You stop at the first "
            "port that you reach, but where a route forks at a red buoy you may take any branch. "
            "Ships can share a port."
        ),
        tr(
            "**Explore** (1 movement): name a free side of your tile, see the new tile, and lay it there "
            "any way round. Its goods and quest tokens arrive at once. Your ship stays where it is."
        ),
        tr(
            "One button can run a whole **errand**: “Eel Pie in 2: +2 fish” spends 2 movement, and loads. "
            "“wood → fish” leaves a wood behind for a fish, and “Last stop” gives up the rest of your "
            "movement. **Other sailings…** has every other port in reach, and sailing with no errand."
        ),
        # Translators: N and E are your own letters for north and east.
        tr("North is up. In words, 1N 2E is one tile north of the starting island and two east."),
    )


def _trade(rules: Rules) -> str:
    note = tr("Prices with 1 to 10 cubes out of the market.")
    return lines(
        tr("**Load** for free at any port: fill your hold, or swap what you carry for what is there."),
        tr(
            "**Sell** in a town. The more cubes of a good are on the chart and in holds, the more it pays, "
            "so each sale lowers the next price."
        ),
        _bullets(*(headed(good_name(good), " ".join(map(str, rules.trades[good].prices))) for good in GOODS)),
        f"-# {note}",
        # Translators: {goods} is "3 wood, 3 fish, 3 iron or 2 gems".
        tr(
            "Selling {goods}, over any number of turns, earns **1 point**. The first time, it also unlocks "
            "your hold's third slot.",
            goods=any_of(amounts.cubes(good, rules.trades[good].lot) for good in GOODS),
        ),
        tr_plural(
            "Every {count} round, each empty goods mark gets one cube.",
            "Every {count} rounds, each empty goods mark gets one cube.",
            turns.RESTOCK_EVERY,
        ),
    )


def _towns() -> str:
    return lines(
        tr("A visit to **town** is the first or the last thing in your turn, never both. In any order:"),
        _bullets(
            tr("**Sell** goods."),
            tr("**Hire** crew. A fourth costs 1 coin more, a fifth 2 more, and so on, unless replacing one."),
            tr(
                "**Wipe** the offer for {coins}, and see three new faces.",
                coins=amounts.coins(town.WIPE_COST),
            ),
            tr(
                "Buy **1 reputation** (rep) for {coins}, once a turn.",
                coins=amounts.coins(town.REPUTATION_COST),
            ),
            tr("Buy **1 point** for {coins}, once a turn.", coins=amounts.coins(town.POINT_COST)),
        ),
        tr(
            "A member's skills count at once, and their ability from your next turn. Some need a reputation "
            "to join, and leave if you end a turn below it."
        ),
    )


def _quests() -> str:
    prizes = all_of(f"{level} ({gains(coins, 0, points)})" for level, (coins, points) in MILESTONES.items())
    return lines(
        tr(
            "A **quest** is free to take on at a port with a token. You hear its story and pick one of two "
            "choices, each of which tests two of the token's skills."
        ),
        tr(
            "Score 1 for each tested skill that your crew has, and 1 for reputation 3 to 6, or 2 for 7 and "
            "more."
        ),
        _bullets(
            tr("0: the **poor** ending, which can cost coins or reputation"),
            tr("1 or 2: the **fair** ending"),
            tr("3 or more: the **great** ending, where the points are"),
        ),
        tr(
            "Before you take one on, the panel shows the token's skills, with ✓ for those that your crew "
            "has, and how the better choice would end."
        ),
        tr("The skills are {skills}.", skills=all_of(map(skill_name, SKILLS))),
        # Translators: {levels} is a list such as "4 (+1 point) and 7 (+3 coins)".
        tr(
            "**Reputation** runs from 0 to 10, and pays the first time that you reach {levels}.",
            levels=prizes,
        ),
    )
