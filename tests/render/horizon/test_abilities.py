"""A card's rules text is made from its data."""

import pytest
from msgspec import structs

from data.content import load_game
from engine.horizon.abilities import REPEATABLE, TRIGGERS, Perks, Reaction
from engine.horizon.cards import Card
from render.horizon.abilities import ability_text

TEXT = {card.name: ability_text(card) for card in load_game("horizon").rules.cards}


def text_of(**ability):
    return ability_text(Card("New", "Green.", 1, **ability))


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("Velvet Fingers", "Once a turn, when you sell gems, get +4 coins and −1 reputation."),
        ("Old Nine-Arms", "Your hold has 2 more slots. Whenever you sell a cube, get +1 coin."),
        ("Admiral Biscuit", "When you end your turn, get +1 coin and +1 reputation."),
    ],
)
def test_rules_text_is_made_from_the_cards_data(name, text):
    assert TEXT[name] == text


def test_every_trigger_that_content_may_use_has_a_sentence_of_its_own():
    texts = [
        text_of(reaction=Reaction(when, which, each, coins=7))
        for when, narrowings in TRIGGERS.items()
        for which in narrowings
        for each in {False, when in REPEATABLE}
    ]
    assert len(set(texts)) == len(texts)
    assert all(text.endswith(", get +7 coins.") for text in texts)


def test_every_perk_has_a_sentence_of_its_own():
    texts = [text_of(perks=Perks(**{perk.name: 7})) for perk in structs.fields(Perks)]
    assert len(set(texts)) == len(texts)
    assert all("7" in text for text in texts)
