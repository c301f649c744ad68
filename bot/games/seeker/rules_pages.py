"""The primer and the pages of `/rules`. Every figure comes from the match's content."""

from collections.abc import Mapping
from functools import partial

from bot.games.fitting import paragraphs
from bot.games.seeker.wording import ASK_ON, CARD, book, card_text, number, points, title
from bot.ui.message import Art, Message
from bot.ui.text import counted
from engine.seeker.content import SPELL_NAMES, SpellName
from engine.seeker.game import Seeker
from engine.seeker.spells import SPELLS
from render.seeker.cards import card_picture
from render.seeker.diagrams import diagram_picture

PRIMER = f"""\
1. Each round, secretly pick a direction. Both your wizards slide that way, round the edges too. \
Played directions stay out until you have only one left.
2. A wizard stops at the first book and takes it, or at a rival and steals their top book.
3. Blue and green score well, gold grows with each one, red costs you. Purple draws a spell.
4. Walls stop you, mirrors turn you back, portals jump. \
Each button previews its points, and {CARD} for a spell drawn.
5. When a stack is full or the red books run out, spells you have kept score too, and most points wins. \
**Rules** has the rest."""


def topics(game: Seeker) -> Mapping[str, Message]:
    def page(text: str, diagram: str = "") -> Message:
        return Message(text, art=Art(partial(diagram_picture, game, diagram), diagram) if diagram else None)

    pages = {
        "Overview": page(OVERVIEW, "sliding"),
        "A round": page(ROUND),
        "Walls and mirrors": page(BARRIERS, "barriers"),
        "Portals": page(PORTALS, "portals"),
        "Stealing": page(STEALING, "stealing"),
        "Loops": page(LOOPS, "loops"),
        "Books and scoring": page(_books(game), "books"),
        "The end": page(_the_end(game)),
        "Spells": page(_spells(game)),
        "Plans and previews": page(paragraphs(PLANS, BY_HAND)),
        "Tiles": page(TILES, "twist"),
    }
    return pages | {title(spell): _spell(game, spell) for spell in _in_the_deck(game)}


def _in_the_deck(game: Seeker) -> list[SpellName]:
    return [spell for spell in SPELL_NAMES if game.content.spells[spell].copies]


OVERVIEW = f"""\
**Seeker of Spells** is by Ellie Dix, published by MindWare. This bot is unofficial.

{PRIMER.removesuffix(" **Rules** has the rest.")}

The board's layout, most figures and all spells but Blink and Twist are house rules."""

ROUND = """\
1. Everyone picks one of their direction cards in secret. All are revealed together.
2. In turn, each player moves both wizards that way, one after the other, in either order.
3. A played card stays out until you have only one left. Then you take them all back.
4. The next player round the table moves first next time.

A wizard slides until something stops it. Leaving one edge, it comes in at the opposite one. \
It passes through your other wizard, and may share a square with it.

Stacks, played directions and how many spells you hold are public. Your pick and your spells are secret. \
`/hand` shows every stack in order."""

BARRIERS = """\
A **wall** stops a wizard on the square before it.
A **mirror** turns it round, and it slides on the other way.

Both work from either side, and also where the board wraps. \
If two lie on one line, the one on the square being left counts."""

PORTALS = """\
A wizard that enters a portal jumps to its twin, which has the same letter, and slides on the same way.

A book or a rival on the portal stops it first, with no jump. One on the twin stops it there.
A wizard that starts its move on a portal may jump first or not."""

STEALING = """\
A wizard that enters a rival's square stops and takes the **top book** of their stack. \
Whoever is robbed draws a spell.

It robs each rival there once, in the order its owner likes. A stolen purple or blue gives no further spell.
A rival with no books still stops it. Starting on a rival's square steals nothing."""

LOOPS = """\
If nothing would ever stop a wizard, its owner stops it on any empty square \
of the loop that it keeps going round.

Empty means no book and no other wizard. If the loop has no such square, the wizard stays where it was."""

TILES = """\
The forest is 16 tiles of 2×2 squares, shuffled and turned for each game. \
Columns are lettered from A in the west, and rows numbered from 1 in the north.

**Twist** turns one tile a quarter clockwise, with all that is on it."""

PLANS = f"""\
One tap on a direction is a whole plan. \
You can change it until the last plan is in, and then the round is played.

**Previews** show what you would take if no rival moved first. \
Each {CARD} is a spell that you would draw. \
Small choices, such as which wizard goes first, are made to score you the most.

**Queued** spells are cast on your turn. If by then the target has gone, or the spell would gain less \
than you were shown and no more than the card is worth, you keep the card.

**Any-time** spells are cast just before the reveal, or **armed**. An armed card fires when you are about \
to be robbed and it would leave you better off. `/preferences` can arm them as you draw them.

No card is spent without your word, and you can take one back until it fires."""

BY_HAND = f"""\
**Ask me and table pace**
Press **{ASK_ON}**, and every round stops there. You see the real position \
and make every choice, spells included. The others wait for you, so it makes for a slower game. \
You can switch it off again at your next pick.

At **table pace**, chosen with `/play`, everyone plays by hand, and whoever holds any card is asked before \
being robbed. With `windows` set to all, \
they are also asked as each rival wizard sets off, and before it takes anything."""


def _books(game: Seeker) -> str:
    books = game.content.books
    worth = books.points
    return f"""\
{book("blue")}: {points(worth["blue"])}. Collect one, and the rival with the fewest books draws a spell.
{book("green")}: {points(worth["green"])}.
{book("purple")}: {points(worth["purple"])}. Collect one, and you draw a spell.
{book("red")}: {points(worth["red"])}.
{book("gold")}: {", ".join(map(number, books.gold))} in all for one, two, three and so on; \
then {number(books.further_gold)} for each more.

Each book goes on top of your stack, where a thief can reach it. Spells that you never cast score too."""


def _the_end(game: Seeker) -> str:
    end = game.content.end
    return f"""\
The round is played out, and is the last, once:
- a stack reaches {end.stack_for_two} books with two players, or {end.stack_for_more} with more, or
- at most one red book is left on the board.

No game goes past round {end.last_round}.
Most points wins, from books and unplayed spells. \
On a tie, most red books wins; after that the win is shared."""


def _spells(game: Seeker) -> str:
    lines = [f"**{title(spell)}**: {card_text(game, spell)}" for spell in _in_the_deck(game)]
    return "\n".join(["You may cast any number in a turn, from your panel or with `/cast`.", "", *lines])


def _spell(game: Seeker, spell: SpellName) -> Message:
    copies = counted(game.content.spells[spell].copies, "copy", "copies")
    text = (
        f"**{title(spell)}**: {card_text(game, spell)}\n\n{SPELLS[spell].fine_print} The deck has {copies}."
    )
    return Message(text, art=Art(partial(card_picture, game, spell), spell))
