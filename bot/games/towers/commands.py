"""`/cast`: reads a typed spell and target, and suggests both.

It takes the reader's language and English.
"""

import re
from collections.abc import Mapping

from bot.games.towers.offers import offer
from bot.games.towers.panel import Panel
from bot.games.towers.presses import act
from bot.host.desk import Move
from bot.refusal import Refusal
from bot.ui.message import MAX_ENTRIES, Entry
from bot.ui.text import quote
from bot.ui.typed import abbreviates, among, listed, meant, spellings, words
from engine.towers.actions import Action, Cast, MoveWizard, SpellKey
from engine.towers.spells import SPELLS, TYPED_NAMES, Nudge, WizardSpell
from render.towers.names import card_name, colour_of, potions, spell_name, tower_name
from words import ENGLISH, Phrase, any_of, speaking, tr, tr_context, tr_plural

_ENTRY_LIMIT = 100
_TYPED_KEEP = "ravenskeep"
# Translators: List, with commas, what people type to nudge Ravenskeep forward. The first is shown.
_FORWARD = Phrase.in_context("typed as a way along the track", "forward")
# Translators: List, with commas, what people type to nudge Ravenskeep back. The first is shown.
_BACK = Phrase.in_context("typed as a way along the track", "back")
# Translators: Not shown. List, with commas, what people type for a wizard of their own, as in "7 mine".
_MINE = Phrase.in_context("typed for one's own wizard", "me, mine")


def cast(panel: Panel, typed: Mapping[str, str]) -> Move:
    _check_moment(panel)
    if not typed.get("spell", "").strip():
        if not panel.castable():
            raise Refusal(
                tr("No spell can be cast just now. `/hand` shows your potions and what each costs.")
            )
        return Move(page="spells")
    spell = _find_spell(panel, typed["spell"])
    if not typed.get("target", "").strip():
        return Move(page=f"spell.{spell}")
    return act(panel.rules, panel.desk, _find_cast(panel, spell, typed["target"]))


def _words(text: str) -> list[str]:
    """The words and numbers of a text in lower case, with "T 3" and "t3" alike."""
    joined = re.sub(r"\bt (?=\d)", "t", " ".join(words(text)))
    return re.findall(r"t\d+|\d+|[^\d ]+", joined)


def _begins_words(typed: str, known: list[str]) -> bool:
    """Whether each typed word is the start of a known one."""
    return all(
        among(start, known) or any(word.startswith(start) for word in known) for start in _words(typed)
    )


def _names_of(spell: SpellKey) -> list[str]:
    return [TYPED_NAMES[spell], spell_name(spell)]


def _spells_like(typed: str, spells: list[SpellKey]) -> list[SpellKey]:
    """The spells whose names the text could be the start of, word by word."""
    return [spell for spell in spells if any(_begins_words(typed, _words(name)) for name in _names_of(spell))]


def _find_spell(panel: Panel, typed: str) -> SpellKey:
    """The spell that the text means. Raises `Refusal` if that is unclear, or it cannot be cast now."""
    view, in_play = panel.view, list(panel.rules.costs)
    found = meant(re.split("[(（]", typed)[0], {spell: [*_names_of(spell), spell] for spell in in_play})
    found = found or [spell for spell in in_play if abbreviates(typed, spell_name(spell))]
    found = found or [spell for spell in in_play if abbreviates(typed, TYPED_NAMES[spell])]
    if len(found) != 1:
        names = any_of(
            f"**{spell_name(spell)}**" for spell in found or _spells_like(typed, in_play) or in_play
        )
        raise Refusal(tr("Which spell is {typed}? Choose {spells}.", typed=quote(typed), spells=names))
    spell, held = found[0], view.potions[panel.desk.seat]
    if panel.casts(spell):
        return spell
    if held < panel.rules.costs[spell]:
        raise Refusal(
            # Translators: {held} is "1 potion".
            tr_plural(
                "{spell} costs {count} potion, and you have {held}.",
                "{spell} costs {count} potions, and you have {held}.",
                panel.rules.costs[spell],
                spell=spell_name(spell),
                held=potions(held),
            )
        )
    if view.turn.die:
        raise Refusal(tr("Finish with your roll first, then cast."))
    raise Refusal(
        tr("{spell} has no target now. Press **My turn** to see what you can do.", spell=spell_name(spell))
    )


def _check_moment(panel: Panel) -> None:
    if not panel.actions:
        raise Refusal(tr("Spells are cast on your own turn. `/hand` shows them and your potions."))
    if panel.view.turn.cast:
        raise Refusal(tr("You have cast this turn's one spell. Press **My turn** to go on."))
    if panel.view.turn.phase == "closed":
        raise Refusal(tr("A wizard has entered Ravenskeep, so your turn is over. Press **Send turn**."))


def _typed_target(panel: Panel, action: Action) -> str:
    """A cast's target as it is typed, in English: "T3", "T3 T5", "back", "7 Cyan" or "7 with Wizard 3"."""
    with speaking(ENGLISH):
        return _target(panel, action)


def _target(panel: Panel, action: Action) -> str:
    """A cast's target as it is typed in the reader's language."""
    if isinstance(action, MoveWizard):
        card = card_name(panel.rules.cards[action.card])
        # Translators: An example to type, as "7 with Wizard 3": a space's number, and a card.
        # Keep a space on each side of any word of yours.
        return tr_context("typed as a target", "{space} with {card}", space=action.space, card=card)
    assert isinstance(action, Cast)
    spell = SPELLS[action.spell]
    if isinstance(spell, WizardSpell):
        return f"{action.target[0]} {colour_of(action.target[1])}"
    if isinstance(spell, Nudge):
        return listed(_way(action))[0]
    return " ".join(map(tower_name, action.target))


def _way(nudge: Cast) -> Phrase:
    return _FORWARD if nudge.target[0] > 0 else _BACK


def _casts_like(panel: Panel, spell: SpellKey, typed: str) -> list[Action]:
    """The casts whose target is just what was typed or, failing that, has all its words."""
    wanted, casts = sorted(_TYPED_KEEP if word == "k" else word for word in _words(typed)), panel.casts(spell)
    for target in (_target, _typed_target):
        if exact := [action for action in casts if sorted(_words(target(panel, action))) == wanted]:
            return exact
    known = {action: _target_words(panel, action) for action in casts}
    return [action for action in casts if all(among(word, known[action]) for word in wanted)]


def _target_words(panel: Panel, action: Action) -> list[str]:
    """Every word that may name a target, in both languages, with the name of the player who owns a wizard."""
    known = _words(f"{_target(panel, action)} {_typed_target(panel, action)}")
    if not isinstance(action, Cast):
        return known
    if isinstance(SPELLS[action.spell], Nudge):
        known += _words(" ".join(spellings(_way(action))))
    elif isinstance(SPELLS[action.spell], WizardSpell):
        owner = action.target[1]
        known += [word for word in _words(panel.voice.names.plain[owner]) if not word.isdigit()]
        known += _words(" ".join(spellings(_MINE))) if owner == panel.desk.seat else []
    return known


def _find_cast(panel: Panel, spell: SpellKey, typed: str) -> Action:
    found = _casts_like(panel, spell, typed) if _words(typed) else []
    if len(found) == 1:
        return found[0]
    if found:
        problem = tr("{typed} could mean more than one target.", typed=quote(typed))
    else:
        problem = tr("{typed} is no target for {spell} now.", typed=quote(typed), spell=spell_name(spell))
    examples = any_of(f"`{_target(panel, action)}`" for action in (found or panel.casts(spell))[:4])
    advice = tr("Try {examples}, or leave the target out to get buttons.", examples=examples)
    raise Refusal(f"{problem} {advice}")


def suggest(panel: Panel, field: str, typed: Mapping[str, str]) -> list[Entry]:
    """Autocomplete for either field. An entry's label is in the reader's language, and its value English."""
    rules, spells = panel.rules, _spells_like(typed.get("spell", ""), panel.castable())
    if field == "spell":
        return [
            Entry(f"{spell_name(spell)} ({potions(rules.costs[spell])})", TYPED_NAMES[spell])
            for spell in spells
        ]
    if field != "target" or len(spells) != 1:
        return []
    offers = [offer(rules, panel.voice, panel.view, action) for action in panel.casts(spells[0])]
    offers.sort(key=lambda each: (not each.enters, not each.helps))
    entries = []
    for each in offers:
        target = _typed_target(panel, each.action)
        card = card_name(rules.cards[each.action.card]) if isinstance(each.action, MoveWizard) else ""
        known = [*_words(each.preview.whole), *_target_words(panel, each.action)]
        if _begins_words(typed.get("target", ""), known):
            entries.append(Entry(each.label(_ENTRY_LIMIT, card), target))
    return entries[:MAX_ENTRIES]
