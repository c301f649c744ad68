import re
from collections import Counter

from render.towers.names import card_name
from tests.conformance.reading import NAMES

NUMBERS = {"a": 1, "2": 2, "3": 3, "4": 4}


def untold(game, sent):
    """Each message that tells a story must lead from the last opening panel's holdings to its own."""
    opened, hand, problems = game.view(game.setup(sent[0].desk.view.seats, ""), None), None, []
    for each in sent:
        desk, fresh = each.desk, each.kind in ("opening", "last")
        if each.kind == "receipt" or not (fresh or "**Your turn so far**" in each.text):
            continue
        change, cards = read(each.text if each.kind != "last" else each.notice)
        for what, before in holdings(opened, desk.seat).items():
            if before + change[what] != (now := holdings(desk.view, desk.seat)[what]):
                problems.append(
                    f"{what} went from {before} to {now}, but was told {change[what]:+}: {each.text}"
                )
        held = Counter(card_name(game.rules.cards[card]) for card in desk.view.hand)
        if hand is not None and any(
            hand[name] + cards[name] != held[name] for name in hand | held | +cards | -cards
        ):
            problems.append(f"held {hand}, was told {cards} and holds {held}: {each.text}")
        if fresh:
            opened, hand = desk.view, held
    return problems


def holdings(view, seat):
    return {"inside": view.inside[seat], "potions": view.potions[seat], "bottles": view.bottles[seat]}


def read(text):
    """What the words say that the reader gained and lost: pieces, and cards by name."""
    change, cards, mine = Counter(), Counter(), False
    for line in text.splitlines():
        if line.startswith("-# You "):
            read_summary(line, change, cards)
        elif heading := re.fullmatch(rf"\*\*Your turn so far\*\*|\*\*\S+ (You|{'|'.join(NAMES)})\*\*", line):
            mine = heading[1] in (None, "You")
        elif turn := re.fullmatch(rf"\*\*\S+ (You|{'|'.join(NAMES)})\*\*: (.*)", line):
            for move in turn[2].split("; "):
                read_move(f"- {move}", turn[1] == "You", change, cards)
        elif line.startswith("- "):
            read_move(line, mine, change, cards)
        else:
            mine = False
    return change, cards


def cards_in(words):
    found = re.findall(r"(?<!\*)\*([^*]+)\*(?!\*)(?: ×(\d))?", words)
    return [name for name, copies in found for _ in range(int(copies or 1))]


def read_summary(line, change, cards):
    spent, _, drawn = line.partition("drew ")
    cards.subtract(cards_in(spent))
    cards.update(cards_in(drawn))
    for price in re.findall(r"cast [^(]+ \(−(\d) potions?\)", line):
        change["potions"] -= int(price)
    for bottles, potions in re.findall(
        r"(?:filled (\w) bottles?|trapped yourself) \(\+(\d) potions?\)", line
    ):
        change["potions"] += int(potions)
        change["bottles"] -= NUMBERS.get(bottles, 0)
    for count in re.findall(r"got (\w) wizards? inside", line):
        change["inside"] += NUMBERS[count]


def read_move(line, mine, change, cards):
    if entry := re.search(r"(your |'s |two )?wizards? from [\w ]+ \*\*into Ravenskeep", line, re.IGNORECASE):
        who = (entry[1] or "").strip().lower()
        change["inside"] += {"your": 1, "'s": 0, "two": 2 * mine, "": mine}[who]
    change["potions"] += bool(re.search(r"traps you\b.*\+1 potion for (you|each player trapped)", line))
    if not mine:
        return
    if re.search(r"traps .*fills your bottle \(\+1 potion\)", line):
        change.update(potions=1, bottles=-1)
    for price in re.findall(r"✨ [^(]+ \(−(\d) potions?\)", line):
        change["potions"] -= int(price)
    (cards.update if line.startswith("- Drew") else cards.subtract)(cards_in(line))
