"""After the game: the choices that cost most, each beside a better one and the reasons for it."""

from collections.abc import Iterator
from functools import partial

from bot.games import coaching
from bot.games.fitting import lines, sentences
from bot.games.seeker.verdict import verdict
from bot.games.seeker.wording import ASK_ON, bold_title, book, book_tally, books, casting, points
from bot.ui.message import Art, Message
from bot.ui.text import Names
from engine.record import Record
from engine.review import Moment, review
from engine.seeker.actions import Action, Cast
from engine.seeker.agents.lookahead import Lookahead
from engine.seeker.coach import Planned
from engine.seeker.events import Collected, Moved, SpellCast, Stole
from engine.seeker.flight import about_to_rob
from engine.seeker.game import Seeker
from engine.seeker.reasons import Reason, reasons
from engine.seeker.sketch import Sketch, could_be_planned, sketch
from engine.seeker.state import WINDOWS, View
from render.seeker.advice import answer_picture
from render.seeker.names import direction_name
from render.seeker.preview import plan_picture
from words import all_of, series, signed, tr, tr_plural

MOST_REASONS = 2


def review_pages(game: Seeker, names: Names, record: Record, seat: int) -> list[Message]:
    found = review(record, seat)
    opening = verdict(game, names, record, found, seat)
    return coaching.review_pages(
        found, seat, opening, _where, lambda moment: _Advice(game, names, moment).page()
    )


def _where(moment: Moment[View, Action]) -> str:
    view = moment.choice.view
    if view.phase == "pick":
        return tr("Round {round}: your direction", round=view.round)
    if view.phase in WINDOWS:
        return tr("Round {round}: your answer to a rival's move", round=view.round)
    return tr("Round {round}: your turn", round=view.round)


class _Advice:
    def __init__(self, game: Seeker, names: Names, moment: Moment[View, Action]) -> None:
        self.game, self.names, self.choice, self.view = game, names, moment.choice, moment.choice.view
        ahead = Lookahead(game.coach().odds, self.view)
        self.seat = ahead.seat
        self.played, self.better = sketch(ahead, self.choice.played), sketch(ahead, moment.better)

    def page(self) -> Message:
        game, view = self.game, self.view
        kinds = {
            reason.kind: reason for reason in reversed(reasons(game.rules, view, self.played, self.better))
        }
        weightiest = sorted(kinds.values(), key=lambda reason: -reason.worth)[:MOST_REASONS]
        why = sentences(*map(self._reason, weightiest))
        if view.phase in WINDOWS:
            picture = partial(answer_picture, game, self.names.drawn, view, *self.better.casts)
            told = self._answers()
        else:
            picture = partial(plan_picture, game, self.names.drawn, view, self.better.events)
            told = self._picks() if view.phase == "pick" else self._turns()
        return Message(lines(*told, why, self._how()), art=Art(picture, f"review-{view.round}"))

    def _picks(self) -> list[str]:
        played, better = (self._blanks(line) for line in (self.played, self.better))
        early = [
            casting(cast, self.view.board, self.names) for cast in self.choice.played if type(cast) is Cast
        ]
        # Translators: {score} is "+4". {steps} is a list, such as "wizard 1 takes 🟨 gold on C4".
        own = tr("You picked **{direction}**, which offered **{score}**: {steps}.", **played)
        if not early:
            # Translators: {score} is "+4". {steps} is a list, such as "wizard 1 takes 🟨 gold on C4".
            return [own, tr("Better was **{direction}**, for **{score}**: {steps}.", **better)]
        return [
            tr("Before the reveal, you cast {spells}.", spells=all_of(early)),
            own,
            # Translators: {score} is "+4". {steps} is a list, such as "wizard 1 takes 🟨 gold on C4".
            tr("Better was **{direction}** with no early spell, for **{score}**: {steps}.", **better),
        ]

    def _turns(self) -> list[str]:
        played, better = (self._blanks(line) for line in (self.played, self.better))
        if self.played.whole:
            # Translators: {score} is "+4". {steps} is a list, such as "wizard 1 takes 🟨 gold on C4".
            own = tr("Your moves were good for **{score}**: {steps}.", **played)
        else:
            # Translators: {score} is "+4". {steps} is a list, such as "wizard 1 takes 🟨 gold on C4".
            own = tr("The way that you began led at best to **{score}**: {steps}.", **played)
        # Translators: {score} is "+4". {steps} is a list, such as "wizard 1 takes 🟨 gold on C4".
        return [own, tr("Better, for **{score}**: {steps}.", **better)]

    def _answers(self) -> list[str]:
        view, name = self.view, self.names[self.view.mover]
        played, better = (
            all_of(casting(cast, view.board, self.names) for cast in line.casts)
            for line in (self.played, self.better)
        )
        if self.seat in about_to_rob(view):
            threat = tr(
                "{name} was about to steal your {book}.", name=name, book=book(view.stacks[self.seat][-1])
            )
        else:
            threat = tr("{name} was about to take a book.", name=name)
        return [
            sentences(threat, tr("You cast {spell}.", spell=played) if played else tr("You cast nothing.")),
            tr("Better was {spell}.", spell=better) if better else tr("Better was to let it happen."),
        ]

    def _how(self) -> str:
        """What someone who seals a plan would have had to do."""
        if not isinstance(self.choice, Planned):
            return ""
        if self.view.phase in WINDOWS:
            spell = bold_title(self.better.casts[0].spell)
            return "-# " + tr("Arm {spell} with your plan, and it answers a theft for you.", spell=spell)
        if could_be_planned(self.game.rules, self.view, self.better):
            return ""
        return "-# " + tr("A plan would not play it this way. **{ask}** lets you.", ask=str(ASK_ON))

    def _blanks(self, line: Sketch) -> dict[str, str]:
        blanks = {"score": signed(line.points[self.seat]), "steps": series(self._steps(line))}
        return blanks if line.direction is None else blanks | {"direction": direction_name(line.direction)}

    def _steps(self, line: Sketch) -> Iterator[str]:
        board = self.view.board
        for event, following in zip(line.events, (*line.events[1:], None), strict=True):
            match event:
                case SpellCast():
                    yield casting(event.cast, board, self.names)
                case Moved() if not isinstance(following, Collected | Stole):
                    # Translators: One step in a list of a turn's steps.
                    yield tr(
                        "wizard {number} stops on {square}",
                        number=event.wizard + 1,
                        square=board.name(event.end),
                    )
                case Collected(wizard=None):
                    # Translators: In a list of a turn's steps, after the spell Beckon.
                    yield tr("which brings {book}", book=book(event.colour))
                case Collected(wizard=int(wizard)):
                    # Translators: One step in a list of a turn's steps.
                    yield tr(
                        "wizard {number} takes {book} on {square}",
                        number=wizard + 1,
                        book=book(event.colour),
                        square=board.name(event.square),
                    )
                case Stole():
                    # Translators: One step in a list of a turn's steps.
                    yield tr(
                        "wizard {number} steals {book} from {name}",
                        number=event.wizard + 1,
                        book=book(event.colour),
                        name=self.names[event.victim],
                    )

    def _reason(self, reason: Reason) -> str:
        name = "" if reason.rival is None else self.names[reason.rival]
        way = "" if reason.direction is None else direction_name(reason.direction)
        gap, haul = abs(reason.better - reason.played), books(reason.books)
        figures = {"better": signed(reason.better), "played": signed(reason.played)}
        match reason.kind:
            case "points":
                return tr_plural(
                    "That is {count} point more for you.", "That is {count} points more for you.", gap
                )
            case "rival_points":
                return tr_plural(
                    "It leaves {name} {count} point poorer.",
                    "It leaves {name} {count} points poorer.",
                    gap,
                    name=name,
                )
            case "keeps":
                return tr("You keep {spells}.", spells=all_of(map(bold_title, dict.fromkeys(reason.spells))))
            case "draws":
                return tr_plural("You draw {count} spell more.", "You draw {count} spells more.", gap)
            case "gives":
                return tr_plural(
                    "{name} draws {count} spell fewer.", "{name} draws {count} spells fewer.", gap, name=name
                )
            case "gold":
                many = min(
                    max(len(self.game.content.books.gold), reason.better + 1),
                    reason.better + self.better.state.books.count("gold"),
                )
                # Translators: {books} is "2 gold", {many} a greater number of them, {points} "36 points".
                return tr(
                    "It takes you to {books}, and gold grows: {many} would score {points}.",
                    books=book_tally(reason.better, "gold"),
                    many=many,
                    points=points(self.game.rules.scoring.gold[many]),
                )
            case "theft":
                return tr(
                    "Your way let {name} steal your {books} by going {direction}, and this does not.",
                    name=name,
                    books=haul,
                    direction=way,
                )
            case "top":
                low, high = map(book, reason.books)
                return tr(
                    "A thief would find {low} on top of your stack, and not {high}.", low=low, high=high
                )
            case "rival_haul":
                # Translators: {played} and {better} are points, such as "+4".
                return tr(
                    "Your way let {name} take {books} by going {direction}, for {played}. "
                    "This leaves them {better} at most, without a spell.",
                    name=name,
                    books=haul,
                    direction=way,
                    **figures,
                )
            case "beaten":
                return tr(
                    "{name} moved before you, and could take your {book} first by going {direction}.",
                    name=name,
                    book=haul,
                    direction=way,
                )
            case "next_round":
                # Translators: {played} and {better} are points, such as "+4".
                return tr(
                    "It lines up {books} for next round: **{better}** going {direction}, "
                    "where your way lined up {played} at most.",
                    books=haul,
                    direction=way,
                    **figures,
                )
            case "ends":
                return tr_plural(
                    "It makes this the last round, with you {count} point ahead on books.",
                    "It makes this the last round, with you {count} points ahead on books.",
                    gap,
                )
            case "goes_on":
                return tr_plural(
                    "Your way made this the last round, with you {count} point behind on books.",
                    "Your way made this the last round, with you {count} points behind on books.",
                    gap,
                )
