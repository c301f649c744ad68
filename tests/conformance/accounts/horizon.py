import re
from collections import Counter

from engine.horizon.events import GameEnded
from tests.conformance.reading import NAMES

SIGNED = re.compile(r"([+−])(\d+) (point|coin|rep)")
PRICED = re.compile(r"\b(sell|Sold|buy|Bought|hire|Hired|wipe|Wiped) (?:(?! for )[^.\n])+ for (\d+) coin")
BOUGHT = re.compile(r"\b(?:buy|Bought) \**(\d+) (point|rep)")
TITLE = re.compile(r"(?<=on )\*[^*]+\*")


def untold(game, sent):
    """A panel tells the whole turn so far, a receipt the last press, and a recap the rivals' turns."""
    seat, problems = sent[0].desk.seat, []
    rivals = [rival for rival in range(len(sent[0].desk.view.ships)) if rival != seat]
    opened = previous = game.view(game.setup(len(rivals) + 1, ""), None)
    closed = opened

    def check(each, who, since):
        told, change = _told(game, each.text, "You" if who == seat else NAMES[who]), Counter()
        change.update(_holdings(game, each.desk.view, who))
        change.subtract(_holdings(game, since, who))
        if told != change:
            problems.append(f"seat {who} is told {dict(+told)} less {dict(-told)}, not {change}: {each.text}")

    for each in sent:
        view = each.desk.view
        if each.kind in ("opening", "last"):
            for rival in rivals:
                check(each, rival, closed)
            if _cut_short(each.desk) and view.turn.seat == seat:
                check(each, seat, opened)
            opened = view
        elif each.kind == "receipt":
            closed = view
            if not _cut_short(each.desk):
                check(each, seat, previous)
        elif _holdings(game, view, seat) != _holdings(game, previous, seat):
            check(each, seat, opened)
        previous = view
    return problems


def _cut_short(desk):
    """Whether the game has been won on the spot, in which case the last message tells all of that turn."""
    return any(isinstance(event, GameEnded) and event.reason == "points" for event in desk.recap)


def _holdings(game, view, seat):
    ship, cards = view.ships[seat], game.rules.cards
    held = Counter(point=ship.points, coin=ship.coins, rep=ship.reputation)
    held.update(cards[card].name for card in ship.crew)
    held.update(f"promise of {cards[card].name}" for card in ship.reserved)
    return held


def _told(game, text, who):
    start = "(?:You|Your last turn:?|Earlier:?) " if who == "You" else rf"\S+ \*\*{who}\*\*:? "
    words = TITLE.sub("", "\n".join(re.findall(rf"^{start}(.*)", text, re.MULTILINE)))
    told = Counter()
    for sign, amount, what in SIGNED.findall(words):
        told[what] += int(amount) if sign == "+" else -int(amount)
    for verb, amount in PRICED.findall(words):
        told["coin"] += int(amount) if verb in ("sell", "Sold") else -int(amount)
    for amount, what in BOUGHT.findall(words):
        told[what] += int(amount)
    names = "|".join(re.escape(card.name) for card in game.rules.cards)

    def listed(verbs):
        lists = re.findall(rf"(?:{verbs}) ((?:(?:{names})(?:, | and )?)+)", words)
        return Counter(re.findall(names, " ".join(lists)))

    hired, lost, won = listed("hire|Hired"), listed("lose|Lost|in place of"), listed("Won over")
    for number, card in enumerate(game.rules.cards):
        told[card.name] = hired[card.name] - lost[card.name]
        if game.rules.is_legend(number):
            promised = won[card.name] + words.count(f"**{card.name}** will sign on")
            told[f"promise of {card.name}"] = promised - hired[card.name]
    return told
