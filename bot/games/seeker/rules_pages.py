"""The primer and the pages of `/rules`. Every figure comes from the match's content."""

from collections.abc import Mapping
from functools import partial

from bot.games.fitting import lines, paragraphs
from bot.games.seeker.wording import ASK_ON, CARD, bold_title, book, card_text, points
from bot.ui.message import Art, Message
from engine.seeker.content import SPELL_NAMES, SpellName
from engine.seeker.game import Seeker
from render.seeker.cards import card_picture
from render.seeker.diagrams import diagram_picture
from render.seeker.names import spell_fine_print, spell_title
from words import Phrase, figure, headed, series, tr, tr_context, tr_plural

# Translators: Seeker of Spells in five lines. The colours are those of books, and {card} is an emoji.
_IN_BRIEF = Phrase(
    "1. Each round, secretly pick a direction. Both your wizards slide that way, round the edges too. "
    "Played directions stay out until you have only one left.\n"
    "2. A wizard stops at the first book and takes it, or at a rival and steals their top book. "
    "**Threats** shows who could rob you.\n"
    "3. Blue and green score well, gold grows with each one, red costs you. Purple draws a spell.\n"
    "4. Walls stop you, mirrors turn you back, portals jump. "
    "Each button previews its points, and {card} for a spell drawn.\n"
    "5. When a stack is full or one red book is left, spells you have kept score too, and most points wins.",
    card=CARD,
)
# Translators: {primer} is the game in five numbered lines, and comes first. **Rules** is a button.
PRIMER = Phrase("{primer} **Rules** has the rest.", primer=_IN_BRIEF)


def topics(game: Seeker) -> Mapping[str, Message]:
    def page(title: str, text: str, diagram: str = "") -> Message:
        art = Art(partial(diagram_picture, game, diagram), diagram) if diagram else None
        return Message(text, art=art, title=title)

    pages = {
        "overview": page(tr("Overview"), _overview(), "sliding"),
        # Translators: A topic of the rules.
        "round": page(tr("A round"), _a_round()),
        "barriers": page(tr("Walls and mirrors"), _barriers(), "barriers"),
        "portals": page(tr("Portals"), _portals(), "portals"),
        "stealing": page(tr("Stealing"), _stealing(), "stealing"),
        # Translators: A topic of the rules: paths that a wizard would follow for ever.
        "loops": page(tr("Loops"), _loops(), "loops"),
        "books": page(tr("Books and scoring"), _books(game), "books"),
        "end": page(tr_context("a topic of the rules", "The end"), _the_end(game)),
        "spells": page(tr("Spells"), _spells(game)),
        "plans": page(tr("Plans and previews"), paragraphs(_plans(), _by_hand())),
        # Translators: A topic of the rules: the square pieces that make up the board.
        "tiles": page(tr("Tiles"), _tiles(), "twist"),
    }
    return pages | {spell: _spell(game, spell) for spell in _in_the_deck(game)}


def _in_the_deck(game: Seeker) -> list[SpellName]:
    return [spell for spell in SPELL_NAMES if game.content.spells[spell].copies]


def _overview() -> str:
    return paragraphs(
        tr("**Seeker of Spells** is by Ellie Dix, published by MindWare. This bot is unofficial."),
        str(_IN_BRIEF),
        tr("The board's layout, most figures and all spells but Blink and Twist are house rules."),
    )


def _a_round() -> str:
    steps = [
        tr("Everyone picks one of their direction cards in secret. All are revealed together."),
        tr("In turn, each player moves both wizards that way, one after the other, in either order."),
        tr("A played card stays out until you have only one left. Then you take them all back."),
        tr("The next player round the table moves first next time."),
    ]
    return paragraphs(
        lines(*(f"{place}. {step}" for place, step in enumerate(steps, 1))),
        tr(
            "A wizard slides until something stops it. Leaving one edge, it comes in at the opposite one. "
            "It passes through your other wizard, and may share a square with it."
        ),
        tr(
            "Stacks, played directions and how many spells you hold are public. "
            "Your pick and your spells are secret. `/hand` shows every stack in order."
        ),
    )


def _barriers() -> str:
    return paragraphs(
        tr(
            "A **wall** stops a wizard on the square before it.\n"
            "A **mirror** turns it round, and it slides on the other way."
        ),
        # Translators: Of walls and mirrors.
        tr(
            "Both work from either side, and also where the board wraps. "
            "If two lie on one line, the one on the square being left counts."
        ),
    )


def _portals() -> str:
    return paragraphs(
        tr(
            "A wizard that enters a portal jumps to its twin, which has the same letter, "
            "and slides on the same way."
        ),
        tr(
            "A book or a rival on the portal stops it first, with no jump. One on the twin stops it there.\n"
            "A wizard that starts its move on a portal may jump first or not."
        ),
    )


def _stealing() -> str:
    return paragraphs(
        tr(
            "A wizard that enters a rival's square stops and takes the **top book** of their stack. "
            "Whoever is robbed draws a spell."
        ),
        # Translators: "It" is a wizard that enters a rival's square.
        tr(
            "It robs each rival there once, in the order its owner likes. "
            "A stolen purple or blue gives no further spell.\n"
            "A rival with no books still stops it. Starting on a rival's square steals nothing."
        ),
    )


def _loops() -> str:
    return paragraphs(
        tr(
            "If nothing would ever stop a wizard, its owner stops it on any empty square "
            "of the loop that it keeps going round."
        ),
        tr(
            "Empty means no book and no other wizard. "
            "If the loop has no such square, the wizard stays where it was."
        ),
    )


def _tiles() -> str:
    return paragraphs(
        tr(
            "The forest is 16 tiles of 2×2 squares, shuffled and turned for each game. "
            "Columns are lettered from A in the west, and rows numbered from 1 in the north."
        ),
        tr("**Twist** turns one tile a quarter clockwise, with all that is on it."),
    )


def _plans() -> str:
    return paragraphs(
        tr(
            "One tap on a direction is a whole plan. "
            "You can change it until the last plan is in, and then the round is played."
        ),
        # Translators: {card} is an emoji.
        tr(
            "**Previews** show what you would score if no rival moved first. "
            "Each {card} is a spell that you would draw. "
            "What a button costs is in brackets: a red book, a spell, or that the tap is final. "
            "Small choices, such as which wizard goes first, are made to score you the most.",
            card=CARD,
        ),
        tr(
            "**Threats** shows whom each rival could reach with the directions that they have left. "
            "It knows nothing of their picks or spells."
        ),
        tr(
            "**Queued** spells are cast on your turn. If by then the target has gone, or the spell would "
            "gain less than you were shown and no more than the card is worth, you keep the card."
        ),
        tr(
            "**Any-time** spells are cast just before the reveal, or **armed**. An armed card fires when you "
            "are about to be robbed and it would leave you better off. "
            "`/preferences` can arm them as you draw them."
        ),
        tr("No card is spent without your word, and you can take one back until it fires."),
    )


def _by_hand() -> str:
    return paragraphs(
        tr(
            "**Ask me and table pace**\n"
            "In `/hand`, press **{button}**, and every round stops there. You see the real position "
            "and make every choice, spells included. The others wait for you, so it makes for a slower game. "
            "You can switch it off again at your next pick.",
            button=ASK_ON,
        ),
        tr(
            "At **table pace**, chosen with `/play`, everyone plays by hand, and whoever holds any card is "
            "asked before being robbed. With `windows` set to all, "
            "they are also asked as each rival wizard sets off, and before it takes anything."
        ),
    )


def _books(game: Seeker) -> str:
    books = game.content.books
    # Translators: "🟩 green: 3 points."
    worth = {
        colour: tr("{book}: {points}.", book=book(colour), points=points(each))
        for colour, each in books.points.items()
    }
    # Translators: Of blue books.
    blue = tr("Collect one, and the rival with the fewest books draws a spell.")
    # Translators: Of purple books.
    purple = tr("Collect one, and you draw a spell.")
    # Translators: "🟨 gold: 1, 4, 9, 16, 25 in all for one, two, three and so on; then 11 for each more."
    gold = tr(
        "{book}: {totals} in all for one, two, three and so on; then {points} for each more.",
        book=book("gold"),
        totals=series(map(figure, books.gold)),
        points=figure(books.further_gold),
    )
    return paragraphs(
        lines(f"{worth['blue']} {blue}", worth["green"], f"{worth['purple']} {purple}", worth["red"], gold),
        tr(
            "Each book goes on top of your stack, where a thief can reach it. "
            "Spells that you never cast score too."
        ),
    )


def _the_end(game: Seeker) -> str:
    end = game.content.end
    return paragraphs(
        tr_plural(
            "The round is played out, and is the last, once:\n"
            "- a stack reaches {count} book with two players, or {with_more} with more, or\n"
            "- at most one red book is left on the board.",
            "The round is played out, and is the last, once:\n"
            "- a stack reaches {count} books with two players, or {with_more} with more, or\n"
            "- at most one red book is left on the board.",
            end.stack_for_two,
            with_more=end.stack_for_more,
        ),
        lines(
            tr("No game goes past round {number}.", number=end.last_round),
            tr(
                "Most points wins, from books and unplayed spells. "
                "On a tie, most red books wins; after that the win is shared."
            ),
        ),
    )


def _spells(game: Seeker) -> str:
    return paragraphs(
        # Translators: Any number of spells.
        tr("You may cast any number in a turn, from your panel or with `/cast`."),
        lines(*(_card(game, spell) for spell in _in_the_deck(game))),
    )


def _spell(game: Seeker, spell: SpellName) -> Message:
    # Translators: Copies of one spell card.
    copies = tr_plural(
        "The deck has {count} copy.", "The deck has {count} copies.", game.content.spells[spell].copies
    )
    text = paragraphs(_card(game, spell), f"{spell_fine_print(spell)} {copies}")
    return Message(text, art=Art(partial(card_picture, game, spell), spell), title=spell_title(spell))


def _card(game: Seeker, spell: SpellName) -> str:
    return headed(bold_title(spell), card_text(game, spell))
