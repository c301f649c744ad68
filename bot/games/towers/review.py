"""After the game: how it went, and the turns that could have been played better."""

from functools import partial

from bot.games import coaching
from bot.games.fitting import lines, paragraphs, sentences
from bot.games.towers.narration import tell
from bot.games.towers.verdict import verdict
from bot.games.towers.wording import Voice, bulleted, card_names
from bot.ui.message import Art, Message
from bot.ui.text import Names
from engine.record import Record
from engine.review import Moment, review
from engine.towers.actions import Action, Roll
from engine.towers.events import Rolled, TowersEvent
from engine.towers.forecast import Line, foresee, peeks
from engine.towers.game import Towers
from engine.towers.reasons import DEALS, Reason, reasons
from engine.towers.rules import Rules
from engine.towers.state import View
from render.caption import round_title
from render.towers.board import board_picture
from words import tr, tr_plural

_MOST_REASONS = 2


def review_pages(game: Towers, names: Names, record: Record, seat: int) -> list[Message]:
    found, voice = review(record, seat), Voice(names, seat)
    summary = verdict(game, voice, record, found, seat)
    return coaching.review_pages(found, seat, summary, _where, partial(_advice, game.rules, voice))


def _where(moment: Moment[View, Action]) -> str:
    view = moment.choice.view
    if view.turn.cards or view.turn.cast or view.turn.die:
        return tr("Round {number}, in mid-turn", number=view.round)
    return round_title(view.round)


def _advice(rules: Rules, voice: Voice, moment: Moment[View, Action]) -> Message:
    view, played, better = moment.choice.view, moment.choice.played, moment.better
    text = paragraphs(
        lines(_heading(rules, view), *_story(rules, voice, view, played)),
        lines(tr("**Better, as in the picture:**"), *_story(rules, voice, view, better)),
        _why(voice, view, reasons(rules, view, played, better)),
    )
    # Translators: The title of a picture of how round 3, say, could have been played better.
    title = tr("A better round {number}", number=view.round)
    draw = partial(board_picture, rules, voice.names.drawn, view, foresee(rules, view, better)[1], title)
    return Message(text, art=Art(draw, f"review-{view.round}"))


def _heading(rules: Rules, view: View) -> str:
    """What the player had to choose with."""
    cards = card_names(rules, view.hand)
    if die := view.turn.die:
        # Translators: The moves that were played are listed below.
        return tr("You held {cards} and had rolled {number}. You played:", cards=cards, number=die.shows)
    # Translators: The moves that were played are listed below.
    return tr("You held {cards}. You played:", cards=cards)


def _story(rules: Rules, voice: Voice, view: View, line: Line) -> list[str]:
    die, last = view.turn.die, line[-1]
    roll: list[TowersEvent] = [Rolled(view.mover, die.card, die.shows)] if die else []
    told = tell(rules, voice, roll + foresee(rules, view, line)[1])
    if isinstance(last, Roll):
        told.append(
            # Translators: A step of a turn: the die is rolled again.
            tr("Another roll")
            if die and not told
            # Translators: A step of a turn: the die is rolled for that card.
            else tr("A roll for {card}", card=card_names(rules, [last.card]))
        )
    elif peeks(rules, last):
        # Translators: A step of a turn: lifting a tower shows the wizards hidden under it.
        told.append(tr("A look at who was beneath"))
    return bulleted(told or [tr("No further move")])


def _why(voice: Voice, view: View, found: list[Reason]) -> str:
    if not found:
        return tr("No one thing makes the difference, but it does better when the game is played on.")
    if found[0].kind == "wins" and found[0].better == DEALS:
        return tr("**That would have won the game.**")
    next_player = voice.name((view.mover + 1) % view.seats)
    return sentences(*(_reason(reason, next_player) for reason in found[:_MOST_REASONS]))


def _reason(reason: Reason, next_player: str) -> str:
    count, other = reason.better, reason.played
    odds = {"better": round(100 * count / DEALS), "played": round(100 * other / DEALS)}
    match reason.kind:
        case "entries":
            return tr_plural(
                "It takes {count} wizard inside, instead of {other}.",
                "It takes {count} wizards inside, instead of {other}.",
                count,
                other=other,
            )
        case "gifts":
            return tr("Your spell took a rival's wizard inside, and it counted for them.")
        case "bottles":
            return tr_plural(
                "It fills {count} bottle, instead of {other}.",
                "It fills {count} bottles, instead of {other}.",
                count,
                other=other,
            )
        case "buried":
            return tr(
                "It leaves {count} of your wizards buried, instead of {other}.", count=count, other=other
            )
        case "trapped":
            return tr_plural(
                "It leaves {count} rival wizard buried, instead of {other}.",
                "It leaves {count} rival wizards buried, instead of {other}.",
                count,
                other=other,
            )
        case "potions":
            return tr_plural(
                "It leaves you {count} potion, instead of {other}.",
                "It leaves you {count} potions, instead of {other}.",
                count,
                other=other,
            )
        case "paid":
            return tr_plural(
                "It hands {count} potion to the other side, instead of {other}.",
                "It hands {count} potions to the other side, instead of {other}.",
                count,
                other=other,
            )
        case "spaces":
            return tr_plural(
                "Your wizards then stand on {count} space, instead of {other}, so more cards may fit.",
                "Your wizards then stand on {count} spaces, instead of {other}, so more cards may fit.",
                count,
                other=other,
            )
        case "cards":
            return tr("It uses up more of your hand, so you draw more new cards.")
        case "wins":
            return tr("Played out, that turn wins {better} times in 100, instead of {played}.", **odds)
        case "loses":
            return tr(
                "You then lose before your next turn {better} times in 100, instead of {played}.", **odds
            )
        case "enters":
            return tr(
                "Played out, that turn takes a wizard inside {better} times in 100, instead of {played}.",
                **odds,
            )
        case "fills":
            return tr(
                "Played out, that turn fills a bottle {better} times in 100, instead of {played}.", **odds
            )
        case "rival_enters":
            return tr_plural(
                "{name} then takes a wizard inside next turn {better} times in 100, instead of {played}.",
                "{name} then takes {count} wizards inside next turn {better} times in 100, "
                "instead of {played}.",
                reason.wizards,
                name=next_player,
                **odds,
            )
        case "enters_soon":
            return tr_plural(
                "Over this turn and your next, you get a wizard inside {better} times in 100, "
                "instead of {played}.",
                "Over this turn and your next, you get {count} wizards inside {better} times in 100, "
                "instead of {played}.",
                reason.wizards,
                **odds,
            )
