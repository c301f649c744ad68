"""`/cast`: reads a typed spell and target, and suggests both."""

import re
from collections.abc import Mapping
from dataclasses import replace

from bot.games.towers.offers import FINAL, offer
from bot.games.towers.panel import Panel
from bot.games.towers.presses import act
from bot.host.desk import Move
from bot.refusal import Refusal
from bot.ui.message import MAX_ENTRIES, Entry
from bot.ui.text import counted, listed, quote, shorten
from bot.ui.typed import abbreviates, meant
from engine.towers.actions import Action, Cast, MoveWizard, SpellKey
from engine.towers.spells import NAMES, SPELLS, Nudge, WizardSpell
from engine.towers.track import KEEP, tower_name
from render.towers.alt_text import colour_of

_ENTRY = 100


def cast(panel: Panel, typed: Mapping[str, str]) -> Move:
    _check_moment(panel)
    if not typed.get("spell", "").strip():
        if not panel.castable():
            raise Refusal("No spell can be cast just now. `/hand` shows your potions and what each costs.")
        return Move(page="spells")
    spell = _find_spell(panel, typed["spell"])
    if not typed.get("target", "").strip():
        return Move(page=f"spell.{spell}")
    return act(panel.rules, panel.desk, _find_cast(panel, spell, typed["target"]))


def _words(text: str) -> list[str]:
    """Lower case, with "T 3" and "t3" alike."""
    return re.findall(r"t\d+|\d+|[^\W\d_]+", re.sub(r"\bt\s+(?=\d)", "t", text.casefold()))


def _spells_like(typed: str, spells: list[SpellKey]) -> list[SpellKey]:
    """Those with a word beginning as each typed word does."""
    return [
        spell
        for spell in spells
        if all(any(word.startswith(start) for word in _words(NAMES[spell])) for start in _words(typed))
    ]


def _find_spell(panel: Panel, typed: str) -> SpellKey:
    """The spell meant, if it can be cast now."""
    view, in_play = panel.view, list(panel.rules.costs)
    found = meant(typed.partition("(")[0], {spell: [NAMES[spell], spell] for spell in in_play})
    found = found or [spell for spell in in_play if abbreviates(typed, NAMES[spell])]
    if len(found) != 1:
        names = listed(
            [f"**{NAMES[spell]}**" for spell in found or _spells_like(typed, in_play) or in_play], "or"
        )
        raise Refusal(f"Which spell is {quote(typed)}? Choose {names}.")
    spell, potions = found[0], view.potions[panel.desk.seat]
    if panel.casts(spell):
        return spell
    if potions < panel.rules.costs[spell]:
        raise Refusal(f"{NAMES[spell]} costs {panel.cost(spell)}, and you have {counted(potions, 'potion')}.")
    if view.turn.die:
        raise Refusal("Finish with your roll first, then cast.")
    raise Refusal(f"{NAMES[spell]} has no target now. Press **My turn** to see what you can do.")


def _check_moment(panel: Panel) -> None:
    if not panel.actions:
        raise Refusal("Spells are cast on your own turn. `/hand` shows them and your potions.")
    if panel.view.turn.cast:
        raise Refusal("You have cast this turn's one spell. Press **My turn** to go on.")
    if panel.view.turn.phase == "closed":
        raise Refusal("A wizard has entered Ravenskeep, so your turn is over. Press **Send turn**.")


def _target(panel: Panel, action: Action) -> str:
    """A cast's target as it is typed: "T3", "T3 T5", "back", "7 Cyan", or "7 with Wizard 3" for Piggyback."""
    if isinstance(action, MoveWizard):
        return f"{action.space} with {panel.rules.cards[action.card].name}"
    assert isinstance(action, Cast)
    spell = SPELLS[action.spell]
    if isinstance(spell, WizardSpell):
        return f"{action.target[0]} {colour_of(action.target[1])}"
    if isinstance(spell, Nudge):
        return "forward" if action.target[0] > 0 else "back"
    return " ".join(map(tower_name, action.target))


def _casts_like(panel: Panel, spell: SpellKey, typed: str) -> list[Action]:
    """Those whose target is just what was typed or, failing that, has all its words."""
    words = [tower_name(KEEP).casefold() if word == "k" else word for word in _words(typed)]
    targets = {action: _words(_target(panel, action)) for action in panel.casts(spell)}
    exact = [action for action, target in targets.items() if sorted(target) == sorted(words)]
    return exact or [
        action for action, target in targets.items() if set(words) <= {*target, *_owner_words(panel, action)}
    ]


def _owner_words(panel: Panel, action: Action) -> list[str]:
    """A wizard may be named by its player too."""
    if not (isinstance(action, Cast) and isinstance(SPELLS[action.spell], WizardSpell)):
        return []
    owner = action.target[1]
    name = [word for word in _words(panel.voice.names.plain[owner]) if not word.isdigit()]
    return [*name, "me", "mine"] if owner == panel.desk.seat else name


def _find_cast(panel: Panel, spell: SpellKey, typed: str) -> Action:
    found = _casts_like(panel, spell, typed) if _words(typed) else []
    if len(found) == 1:
        return found[0]
    examples = listed([f"`{_target(panel, action)}`" for action in (found or panel.casts(spell))[:4]], "or")
    problem = "could mean more than one target" if found else f"is no target for {NAMES[spell]} now"
    raise Refusal(f"{quote(typed)} {problem}. Try {examples}, or leave the target out to get buttons.")


def suggest(panel: Panel, field: str, typed: Mapping[str, str]) -> list[Entry]:
    spells = _spells_like(typed.get("spell", ""), panel.castable())
    if field == "spell":
        return [Entry(f"{NAMES[spell]} ({panel.cost(spell)})", NAMES[spell]) for spell in spells]
    if field != "target" or len(spells) != 1:
        return []
    voice = replace(panel.voice, label=True)
    offers = [offer(panel.rules, voice, panel.view, action) for action in panel.casts(spells[0])]
    offers.sort(key=lambda each: (not each.enters, not each.helps))
    entries = []
    for each in offers:
        target, mark = _target(panel, each.action), FINAL * each.label.endswith(FINAL)
        card = f" ({panel.rules.cards[each.action.card].name})" if isinstance(each.action, MoveWizard) else ""
        known = [*_words(f"{target} {each.result}"), *_owner_words(panel, each.action)]
        if all(any(word.startswith(start) for word in known) for start in _words(typed.get("target", ""))):
            entries.append(Entry(shorten(each.result + card, _ENTRY - len(mark)) + mark, target))
    return entries[:MAX_ENTRIES]
