import re
from collections import Counter

from engine.horizon import events as ev

GAIN = re.compile(r"\+|→ |\b(?:for|load|sell|take|hire|buy|wipe|lay|win)\b", re.IGNORECASE)


def unsaid(game, press):
    if not hasattr(press.move, "actions"):
        return []
    label, faults = press.label, []
    gain = found.start() if (found := GAIN.search(label)) else len(label)
    for cost, pattern in _costs(game, press):
        said = re.search(pattern, label)
        if not said or said.start() > gain:
            faults.append(f"{cost} is said after a gain" if said else f"{cost} is not said")
    faults += _small_print(game, press)
    ended = [each for each in press.events if isinstance(each, ev.GameEnded)]
    won = bool(ended) and ended[0].winners == (press.before.seat,)
    if press.final != ("🔒" in f"{label} {press.description}"):
        faults.append("the lock is wrong")
    if "End turn" in label and not press.ends_turn:
        faults.append("the turn does not end")
    if won != bool(re.search(r"\bwin$", label)) and not _happened(press, ev.QuestEnded):
        faults.append("whether it wins is not said")
    return faults


def _happened(press, *kinds):
    return [each for each in press.events if isinstance(each, kinds)]


def _ships(press):
    return press.before.view.ships[press.before.seat], press.after.view.ships[press.before.seat]


def _costs(game, press):
    """What the label itself must say, each with a pattern for it. A quest's own figures are a secret."""
    (had, has), sailed = _ships(press), len(_happened(press, ev.Sailed))
    ends = _happened(press, ev.TurnEnded)
    if ends:
        yield "the end of the turn", r"^\W*End turn"
    elif sailed and _happened(press, ev.Sold) and press.after.view.turn.movement and not press.ends_turn:
        yield "the movement left", "[Ss]top "
    elif sailed > 1:
        yield "the movement", f" in {sailed}"
    if _happened(press, ev.QuestEnded):
        if _happened(press, ev.CrewLeft):
            yield "a member who leaves", "lose crew"
        return
    income = sum(each.coins for each in _happened(press, ev.AbilityUsed, ev.MilestoneReached))
    income += sum(each.price for each in _happened(press, ev.Sold))
    if paid := had.coins + income - has.coins:
        yield "the price", rf"−{paid} coin|pay {paid}\b"
    if has.reputation < had.reputation:
        yield "the reputation", r"−\d+ rep"
    if _happened(press, ev.CrewLeft):
        yield "a member who leaves", "lose crew"
    if any(each.replaced is not None for each in _happened(press, ev.Hired)):
        yield "the member replaced", "Dismiss"
    if any(each.leaving for each in _happened(press, ev.Loaded)):
        yield "the swap", r"[Ss]wap|\w+ →"


def _small_print(game, press):
    """What may be in the label, in a menu's description, or in the page's text."""
    (had, has), rules = _ships(press), game.rules
    port = rules.ports[has.port].name
    notes = [line for line in press.text.splitlines() if re.match("(-# )?[📦📜]", line) and port in line]
    beside = " ".join([press.label, press.description, *notes])
    left = Counter(each.leaving for each in _happened(press, ev.Loaded) if each.leaving)
    given_up = " ".join(
        re.findall(r"(?:Swap|Leave) (.*?) (?:for|behind)", beside) + re.findall("(.*) →", beside)
    )
    for good, count in left.items():
        if not re.search(f"{count if count > 1 else ''} {good.removesuffix('s')}", f" {given_up}"):
            yield f"leaving {count} {good} is not said"
    for begun in _happened(press, ev.QuestBegun):
        quest, aboard = rules.quests[begun.quest], rules.totals(had.crew).skills
        shown = " ".join([beside, *re.findall(f"Quest {quest.code}: .*", press.text)]).replace("*", "")
        if not all(f"{skill} {'✓' if skill in aboard else '✗'}" in shown for skill in quest.skills):
            yield "the quest's skills are not shown"
    if any(each.grade == "poor" for each in _happened(press, ev.QuestEnded)) and "may cost" not in press.text:
        yield "what a poor ending may cost is not said"
    for gone in _happened(press, ev.CrewLeft):
        if f"{rules.cards[gone.card].name} leaves" not in press.text:
            yield "who leaves is not said"
    deals = _happened(press, ev.Sold, ev.Hired, ev.Wiped, ev.BoughtPoint, ev.BoughtReputation)
    turn = press.before.view.turn
    if deals and not _happened(press, ev.Sailed) and not press.ends_turn:
        if turn.visit == "first" and "cannot deal after" not in press.text:
            yield "giving up the closing visit is not said"
        could_sail = any(hasattr(action, "port") for action in press.before.legal)
        if turn.visit == "last" and could_sail and "cannot sail" not in press.text:
            yield "giving up sailing is not said"
