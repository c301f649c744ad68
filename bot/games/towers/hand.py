"""The answer to `/hand`."""

from functools import partial

from bot.games.towers import description
from bot.games.towers.panel import Panel
from bot.games.towers.wording import bulleted
from bot.ui.message import Art, Message
from render.towers.alt_text import holdings
from render.towers.cards import hand_picture
from words import tr


def hand(panel: Panel) -> Message:
    rules, desk = panel.rules, panel.desk
    lines = [description.hand_line(rules, desk.view), holdings(rules, desk.view, desk.seat), ""]
    lines.append(tr("**Spells**, one a turn:"))
    lines += bulleted([panel.spell_line(spell) for spell in rules.costs])
    art = Art(partial(hand_picture, rules, desk.seat, desk.view.hand), "hand") if desk.view.hand else None
    return Message("\n".join(lines), art=art)
