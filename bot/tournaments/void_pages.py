"""What an admin is asked and told on voiding a person's results, which can cost a tournament its champion."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from bot.games.fitting import lines, sentences
from bot.tournaments import wording
from bot.ui.message import Button, Message
from bot.ui.routes import Verb, route
from data.tournament_model import Tournament
from words import all_of, tr, tr_context, tr_plural


class Results(NamedTuple):
    """One person's results in a server, by the numbers of their matches."""

    played: Sequence[int]
    won: Sequence[int]
    voided_as_wins: Sequence[int]
    """The wins that would be voided outright, since no contest is left without this person."""
    entered: Sequence[Tournament]


def question(user_id: int, results: Results) -> Message:
    """Offer to void a person's wins, all their matches, or either, and say what each would do."""
    played, won, voided = len(results.played), len(results.won), len(results.voided_as_wins)
    # Translators: A button. To void a match is to cancel its result.
    every_match = tr_plural("Void {count} match", "Void {count} matches", played)
    choices, buttons = [], []
    if won:
        # Translators: A button that cancels the results of the matches that one player won.
        label = every_match if voided == played else tr_plural("Void {count} win", "Void {count} wins", won)
        buttons.append(Button(label, route(Verb.VOID_WINS, user_id), "danger"))
        choices.append(
            sentences(
                # Translators: "they" is the one player whose results an admin is about to void.
                tr("**{button}** takes away what they won.", button=label),
                tr("Where three or more played, the others move up a place.") if voided < won else "",
                # Translators: "them" is the one player whose results an admin is about to void.
                tr("Whoever beat them keeps that win."),
                _titles_lost(results.entered, results.voided_as_wins),
            )
        )
    if voided < played:
        # Translators: a button. {count} is a number of matches.
        label = tr_plural("Void all {count}", "Void all {count}", played) if won else every_match
        buttons.append(Button(label, route(Verb.VOID_PLAYER, user_id), "plain" if won else "danger"))
        # Translators: a thrown game is one that was lost on purpose.
        effect = tr(
            "**{button}** is for thrown games: everyone who played them loses what they gained there.",
            button=label,
        )
        choices.append(sentences(effect, _titles_lost(results.entered, results.played)))
    question = tr("Void the results of {name}, in every season? It cannot be undone.", name=f"<@{user_id}>")
    buttons.append(Button(tr_context("a player's results", "Keep them"), route(Verb.NEVER_MIND)))
    return Message(lines(question, *choices), [buttons])


def _titles_lost(entered: Sequence[Tournament], match_ids: Collection[int]) -> str:
    """A warning about each tournament whose final is among those matches. Empty if there is none."""
    lost = [wording.title(each) for each in entered if each.final and each.final.match_id in match_ids]
    if not lost:
        return ""
    # Translators: The plural goes by the number of tournaments in the list.
    return tr_plural(
        "⚠️ {tournaments} would have no champion.",
        "⚠️ {tournaments} would have no champion.",
        len(lost),
        tournaments=all_of(lost),
    )


def matches_voided(count: int) -> Message:
    return Message(
        tr_plural(
            "Voided {count} match. The ratings are as they would have been.",
            "Voided {count} matches. The ratings are as they would have been.",
            count,
        )
    )


def wins_voided(count: int) -> Message:
    return Message(
        tr_plural(
            "Voided {count} win. Every other result stands.",
            "Voided {count} wins. Every other result stands.",
            count,
        )
    )
