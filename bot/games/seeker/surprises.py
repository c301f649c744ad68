"""Tells a player why their turn brought something other than its preview."""

from collections import Counter
from collections.abc import Sequence

from bot.games.fitting import sentences
from bot.games.seeker.causes import Cause, Causes, Kind, cast_after_all, end_of_turn, kept_unforeseen
from bot.games.seeker.player import Player
from bot.games.seeker.wording import bold_title, book, books, title
from engine.seeker.content import Colour
from engine.seeker.events import Drew, SeekerEvent, Stole
from engine.seeker.pace.plan import Preview, takes
from words import Phrase, all_of, signed, tr, tr_plural

OWN_DRAWS = ("purple", "root")
"""The causes of a draw that a preview counts."""
_CAUSES: dict[Kind, Phrase] = {
    "cast": Phrase.in_context("why a turn differed from its preview", "{name} cast {spell}."),
    "not_cast": Phrase.in_context("why a turn differed from its preview", "A spell of yours was not cast."),
    "ran_into": Phrase.in_context("why a turn differed from its preview", "You ran into {name} on {square}."),
    "no_book": Phrase.in_context("why a turn differed from its preview", "{name} had no book left."),
    "new_top_book": Phrase.in_context(
        "why a turn differed from its preview", "{name}'s top book had changed."
    ),
    "got_there_first": Phrase.in_context("why a turn differed from its preview", "{name} got there first."),
    "left": Phrase.in_context("why a turn differed from its preview", "{name} had left {square}."),
    # Translators: They had taken the book from that square.
    "cleared": Phrase.in_context("why a turn differed from its preview", "{name} had cleared {square}."),
    "unknown": Phrase.in_context(
        "why a turn differed from its preview", "Those before you had changed the position."
    ),
}


def surprises(player: Player, preview: Preview, events: Sequence[SeekerEvent]) -> list[str]:
    """A line for each difference in books, points or draws. The recap itself tells of spells kept."""
    return [
        *_other_books(player, preview, events),
        *_gold_revalued(player, preview, events),
        *(
            tr(
                "You cast {spell} after all: when its moment came, it was worth casting.",
                spell=bold_title(cast.spell),
            )
            for cast in cast_after_all(player, preview, events)
        ),
        *_other_draws(player, preview, events),
    ]


def _other_books(player: Player, preview: Preview, events: Sequence[SeekerEvent]) -> list[str]:
    taken = takes(events, player.seat)
    short = Counter(take.colour for take in preview.takes) - Counter(take.colour for take in taken)
    if not short and len(taken) == len(preview.takes):
        return []
    causes = Causes(player, preview, events)
    missed: dict[Cause, list[Colour]] = {}
    for take in (Counter(preview.takes) - Counter(taken)).elements():
        if short[take.colour] > 0:
            short[take.colour] -= 1
            missed.setdefault(causes.of_miss(take) or causes.of_detour(), []).append(take.colour)
    if not missed:
        return [sentences(tr("You took more than previewed."), _cause(player, causes.of_detour()))]
    return [sentences(_missed(colours), _cause(player, cause)) for cause, colours in missed.items()]


def _missed(colours: Sequence[Colour]) -> str:
    if set(colours) == {"red"}:
        # Translators: {books} is "🟥 red", which would have cost points.
        return tr("You avoided {books}.", books=books(colours))
    # Translators: You did not get books that you expected, such as "🟩 green + 🟦 blue".
    return tr("You missed {books}.", books=books(colours))


def _cause(player: Player, cause: Cause) -> str:
    spell = title(cause.spell) if cause.spell else ""
    if cause.kind == "cast" and cause.seat == player.seat:
        return tr("You cast {spell}.", spell=spell)
    return _CAUSES[cause.kind].fill(
        name="" if cause.seat is None else player.names[cause.seat],
        square="" if cause.square is None else player.board.name(cause.square),
        spell=spell,
    )


def _gold_revalued(player: Player, preview: Preview, events: Sequence[SeekerEvent]) -> list[str]:
    """Gold scores by count, so a theft before the player's turn changes what their next gold brings."""
    seat, scale = player.seat, player.rules.scoring.gold
    thefts = [
        each for each in events if isinstance(each, Stole) and (each.victim, each.colour) == (seat, "gold")
    ]
    earlier = events[: end_of_turn(events, seat)]
    thieves = [each.seat for each in thefts if each in earlier]
    taken = sum(take.colour == "gold" for take in takes(events, seat))
    at_pick = player.view.stacks[seat].count("gold") - taken + len(thefts)
    scored, shown = (scale[held + taken] - scale[held] for held in (at_pick - len(thieves), at_pick))
    if scored == shown or all(take.colour != "gold" for take in preview.takes):
        return []
    who = [player.names[thief] for thief in dict.fromkeys(thieves)]
    return [
        # Translators: The plural goes by the number of thieves. {gold} is "🟨 gold", and {scored} is "+3".
        tr_plural(
            "Your new {gold} scored {scored}, not {previewed}: {names} stole from your set first.",
            "Your new {gold} scored {scored}, not {previewed}: {names} stole from your set first.",
            len(who),
            gold=book("gold"),
            scored=signed(scored),
            previewed=signed(shown),
            names=all_of(who),
        )
    ]


def _other_draws(player: Player, preview: Preview, events: Sequence[SeekerEvent]) -> list[str]:
    """Why the books and casts that were previewed drew another number of spells."""
    seat, taken = player.seat, takes(events, player.seat)
    drawn = sum(isinstance(each, Drew) and each.seat == seat and each.cause in OWN_DRAWS for each in events)
    purples, foreseen = (
        [each for each in all_ if each.colour == "purple"] for all_ in (taken, preview.takes)
    )
    roots = [*kept_unforeseen(player, preview), *cast_after_all(player, preview, events)]
    if drawn == preview.draws or len(purples) != len(foreseen) or any(cast.spell == "root" for cast in roots):
        return []
    if sum(take.victim is None for take in purples) != sum(take.victim is None for take in foreseen):
        # Translators: {purple} is "🟪 purple", a book. "None" is no spell.
        cause = tr("A stolen {purple} draws none.", purple=book("purple"))
    elif drawn < preview.draws:
        cause = tr("The deck had run out.")
    else:
        cause = tr("Cast spells had refilled the deck.")
    difference = tr_plural(
        "Your turn drew {count} spell, not {previewed}.",
        "Your turn drew {count} spells, not {previewed}.",
        drawn,
        previewed=preview.draws,
    )
    return [sentences(difference, cause)]
