"""The targets of one spell for one player, weighed for now or for the plan, whichever applies."""

from bisect import insort
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain
from typing import Literal

from bot.games.seeker.choices import code, queueing
from bot.games.seeker.labels import Terms, finality, move_button, reds
from bot.games.seeker.player import Player
from bot.games.seeker.wording import worth
from bot.ui.message import Button
from engine.seeker.actions import Cast
from engine.seeker.ceilings import SPELLS_WITH_CEILINGS, Ceilings
from engine.seeker.content import SpellName
from engine.seeker.forecast import Timed, best_turn, moments
from engine.seeker.pace.offers import Moment, Offer, Planner, merit, offers_now, ranked, worth_weighing
from engine.seeker.pace.outlook import preview_of
from engine.seeker.pace.plan import Preview, takes
from engine.seeker.spells import SPELLS
from engine.seeker.state import Order, View
from render.seeker.names import colour_name, compass_letter, direction_name
from words import tr

BEST_FEW = 4
ALL_FIT = 8


@dataclass(frozen=True, slots=True)
class Hint:
    """What a turn would bring with a spell."""

    direction: int | None
    """The direction that this supposes, or None if the player's is settled."""
    preview: Preview

    def supposing(self, *labels: str) -> list[str]:
        """These versions of a label with the direction, such as "Blink (with East)", and a shorter one."""
        if self.direction is None:
            return list(labels)
        versions = [(each, direction_name(self.direction)) for each in labels]
        return [
            # Translators: {label} is a spell or its target. It supposes that you pick that direction.
            tr("{label} (with {direction})", label=each, direction=way)
            for each, way in (*versions, (labels[-1], compass_letter(self.direction)))
        ]


class Targets:
    """How a player could cast a spell: now if it is their turn, or as a plan if picks are open."""

    def __init__(self, player: Player, spell: SpellName) -> None:
        self.player, self.spell = player, spell
        self.planner = (
            Planner(player.rules, player.view, player.plan, spell, player.outlooks)
            if player.can_plan(spell)
            else None
        )
        if self.planner:
            self.casts = self.planner.targets()
        else:
            self.casts = [] if player.in_window else player.casts_now(spell)

    def weighed(self, casts: Sequence[Cast]) -> list[Offer]:
        if self.planner:
            return self.planner.offers(casts)
        return offers_now(self.player.rules, self.player.view, casts) if casts else []

    def best(self, among: Sequence[Cast] | None = None) -> list[Offer]:
        """The offers, best first, without those of Switch's targets that come to the same as another."""
        return self.weighed(self._distinct(self.casts if among is None else among))

    def top(self, count: int) -> list[Offer]:
        """The best few offers."""
        return self._top(count, self._hopes())

    def advice(self) -> Offer | None:
        """The best offer, if it is worth the card."""
        hopes = self._hopes()
        if hopes and self.edge(max(hopes, key=lambda hope: hope.preview.points)) <= 0:
            return None
        return next((offer for offer in self._top(1, hopes) if self.edge(offer) > 0), None)

    def _top(self, count: int, hopes: Sequence[Offer]) -> list[Offer]:
        """A cast is weighed with a direction only if its ceiling would be among the best."""
        if not hopes:
            return self.weighed(self._candidates)[:count]
        # The best is last. Of equals, that is the earliest cast and direction.
        queue = sorted((merit(hope), -place, hope, False) for place, hope in enumerate(hopes))
        leaders: dict[Cast, Offer] = {}
        while queue and len(leaders) < count:
            _, earliness, offer, is_weighed = queue.pop()
            if is_weighed:
                leaders.setdefault(offer.cast, offer)
            elif offer.cast not in leaders and (real := self._realised(offer)):
                insort(queue, (merit(real), earliness, real, True))
        return list(leaders.values())

    def _realised(self, hope: Offer) -> Offer | None:
        if self.planner and hope.direction is not None:
            return self.planner.offer(hope.cast, hope.direction)
        return self.weighed([hope.cast])[0]

    @cached_property
    def _candidates(self) -> Sequence[Cast]:
        return self.casts if self.all_fit else self._distinct(self.casts)

    @property
    def all_fit(self) -> bool:
        return len(self.casts) <= ALL_FIT

    def shortlist(self) -> list[Offer]:
        """The offers on the spell's page. The spell's hint comes from the first."""
        return self.weighed(self.casts) if self.all_fit else self.top(BEST_FEW)

    @property
    def view(self) -> View:
        """The board on which the spell would be cast, after any Twist planned for the reveal."""
        return self.planner.start if self.planner else self.player.view

    def button(self, offer: Offer, named_as: Cast | None = None) -> Button:
        """The button for an offer. It shows the points of the whole turn, as a direction's button does.

        `named_as` is the part of the cast to name, where the page has asked for the rest.
        """
        player, choice = self.player, self.choice(offer.cast)
        style: Literal["primary", "plain"] = "primary" if self.edge(offer) > 0 else "plain"
        final = "" if self.planner else finality(player, offer.cast)
        if self.spell == "bury":
            top = colour_name(player.view.stacks[player.seat][-1])
            # Translators: A button that casts the spell Bury on your top book. {colour} is "blue".
            return move_button([tr("Bury your {colour}", colour=top)], Terms(final), [], choice, style)
        moves = player.cast_labels(named_as or offer.cast)
        if offer.gain == 0:
            terms = Terms(final, reds=0 if self.planner else reds(offer.preview))
            # Translators: On a button, after a spell's target: "Leap wizard 1: no gain".
            return move_button(moves, terms, [tr("no gain")], choice, style)
        terms = Terms(final, reds=reds(offer.preview), direction=self.hint(offer).direction)
        return move_button(moves, terms, [worth(offer.preview)], choice, style)

    def hint(self, offer: Offer) -> Hint:
        return Hint(offer.direction if self.player.plan.direction is None else None, offer.preview)

    @cached_property
    def without(self) -> Preview:
        """The best turn without the spell."""
        if self.planner:
            return max(
                (seen.preview for seen in self.planner.outlooks.values()), key=lambda turn: turn.points
            )
        return preview_of(best_turn(self.player.rules, self.player.view))

    def edge(self, offer: Offer) -> float:
        """By how much the offer beats the best turn without the spell, once the card is paid for."""
        card = self.player.rules.scoring.per_spell[self.spell]
        return round(offer.preview.points - self.without.points - card, 2)

    def choice(self, cast: Cast) -> str:
        if self.planner is None:
            return f"do:{code(cast)}"
        if SPELLS[self.spell].timing == "own_turn":
            return queueing(cast, self.planner.plan.copies(cast) + 1)
        return f"early:{code(cast)}:{self.planner.plan.early.count(cast) + 1}"

    def _distinct(self, casts: Sequence[Cast]) -> Sequence[Cast]:
        return worth_weighing(casts, self.player.view, self._landings()) if casts else []

    def _hopes(self) -> list[Offer]:
        """For each cast and direction, an offer no worse than the real one. Empty if none can be known."""
        rules, view, planner = self.player.rules, self.player.view, self.planner
        if not self.casts or self.spell not in SPELLS_WITH_CEILINGS:
            return []
        turns: list[tuple[int | None, Ceilings, Preview]]
        if planner and not planner.plan.queued:
            turns = [
                (way, Ceilings(rules, planner.start, [Order(way)] * 2), seen.preview)
                for way, seen in planner.outlooks.items()
            ]
        elif not planner and not any(order and order.leaping for order in view.orders):
            turns = [(None, Ceilings(rules, view, view.orders), self.without)]
        else:
            return []
        return [
            Offer(cast, Preview((), ceilings.of(cast)), without, way)
            for cast in self._candidates
            for way, ceilings, without in turns
        ]

    def _landings(self) -> list[int]:
        if self.planner:
            return self.planner.landings()
        turn = best_turn(self.player.rules, self.player.view)
        return [take.square for take in takes(turn.events, self.player.seat)]


def at_each_moment(player: Player, cast: Cast) -> list[tuple[Timed, Offer]]:
    """The moments at which a queued cast (its latest copy) would be legal, best first."""
    plan = player.plan.unqueuing(cast, max(0, player.plan.copies(cast) - 1))
    planner = Planner(player.rules, player.view, plan, cast.spell)
    offers = (planner.offers([cast], Moment(timed.wizard, timed.after)) for timed in moments(cast))
    return [(offer.timed, offer) for offer in ranked(chain(*offers)) if offer.timed]


def hints(player: Player) -> dict[SpellName, Hint]:
    """For each unplanned spell worth casting, the best first, what the turn would then bring."""
    found, planned = [], Counter(cast.spell for cast in player.plan.casts())
    for spell in Counter(player.view.hand) - planned:
        targets = Targets(player, spell)
        if offer := targets.advice():
            found.append((targets.edge(offer), spell, targets.hint(offer)))
    return {spell: hint for _, spell, hint in sorted(found, key=lambda each: each[:2], reverse=True)}
