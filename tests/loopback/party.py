"""People who play one match from lobby to final post, by what they see, and try again when the bot fails."""

import asyncio
import re
from contextlib import suppress
from random import Random
from typing import NamedTuple

from tests.loopback.interaction import Interaction
from tests.loopback.people import offers

DIRECTIONS = ("North", "East", "South", "West")
YOUR_MOVE = "Your move: "
AWAITED = re.compile(r"\n⏳.*<t:.*")
"""The line of a board that says who is awaited and until when, in every language."""
TRIES, MOST_LOOKS = 40, 5000
GLANCE_AFTER, OUTAGE = 60.0, 120.0
_WEIGHTS = {1: 6.0, 2: 0.5, 3: 30.0, 4: 0.5, None: 1.0}
"""By a button's style, leaning to those that move the turn on."""


class Press(NamedTuple):
    interaction: Interaction
    heading: str
    """The first line of the panel that was pressed."""
    label: str


class Party:
    """The first person opens the lobby, in a channel where nobody else is opening one.

    The server may have any language, but the people must read English.
    """

    def __init__(self, people, channel, game="seeker", computers=0, seed=0):
        self.people, self.channel, self.game, self.computers = people, channel, game, computers
        self.discord, self.world = people[0].discord, people[0].world
        self.number = None
        self.presses = []
        self.glances = []
        """Each time that someone who was awaited had no panel, and pressed My turn."""
        self._seed = seed
        self._spent = set()

    @property
    def cards(self):
        return [each for each in self.channel.seen_by() if self.is_named_in(each.content)]

    @property
    def card(self):
        return self.cards[-1]

    @property
    def thread(self):
        return self.number and self.world.channels.get(self.card.id)

    @property
    def boards(self):
        return self._posts_with("more")

    @property
    def finales(self):
        return self._posts_with("rematch")

    async def start(self):
        creator = self.people[0]
        await self._insist(lambda: creator.slash(self.channel, f"play {self.game}"), self._find_card, 15.0)
        for person in self.people[1:]:
            await self._press_card(person, "join", lambda name=person.user.name: name in self.card.text)
        for seat in range(len(self.people), len(self.people) + self.computers):
            await self._press_card(creator, "cpu", lambda n=seat: f"\n{n + 1}. " in self.card.text)
        await self._press_card(creator, "start", lambda: not self.card.button("start"))
        await self.world.until(lambda: self.boards, OUTAGE)

    async def play_out(self, think=0.0):
        """Each person takes up to `think` seconds over each press."""
        async with asyncio.TaskGroup() as group:
            for person in self.people:
                group.create_task(self._play(person, think))

    def shown_to(self, person):
        return [*person.dms.seen_by(person.user), *(self.thread.seen_by(person.user) if self.thread else ())]

    def panel(self, person):
        """The newest message of this match that asks the person to move."""
        shown = self.shown_to(person)
        asking = (each for each in shown if YOUR_MOVE in each.content and self.is_named_in(each.content))
        return max(
            (each for each in asking if each not in self._spent), key=lambda each: each.id, default=None
        )

    def is_named_in(self, text):
        return re.match(rf".* #{self.number}(?!\d)", text) is not None

    async def move(self, person):
        """Wait to be asked, and press once. Gives the answer, if one comes."""
        panel = await self.world.until(lambda: self.panel(person))
        heading = panel.content.partition("\n")[0]
        label, _, data = self._choose(
            person, heading, [each for each in offers(panel) if _is_a_move(each[2])]
        )
        interaction = await person.use(panel, data)
        self.presses.append(Press(interaction, heading, label))
        answer = await person.answer_to(interaction)
        if answer not in (None, panel):
            self._spent.add(panel)
        return answer

    def _choose(self, person, heading, offered):
        """In Seeker, a person who has to press again in a round presses the same direction."""
        if self.game == "seeker":
            ways = [offer for offer in offered if offer[0].startswith(DIRECTIONS)]
            number = re.search(r"Round (\d+)", heading)[1]
            return Random(f"{self._seed} {person.user.name} round {number}").choice(ways)
        rng = Random(f"{self._seed} {len(self.presses)}")
        return rng.choices(offered, [_WEIGHTS[style] for _, style, _ in offered])[0]

    async def _play(self, person, think):
        rng = Random(f"{self._seed} {person.user.name}")
        for _ in range(MOST_LOOKS):
            overdue = self._awaits(person) and self.boards[-1]
            with suppress(TimeoutError):
                await self.world.until(lambda: self.finales or self.panel(person), GLANCE_AFTER)
                overdue = None
            await asyncio.sleep(rng.uniform(0, think))
            await self._online()
            if self.finales:
                return
            if self.panel(person):
                await self.move(person)
            elif overdue is self.boards[-1] and self._awaits(person):
                self.glances.append(f"{person.user.name} had no panel after {len(self.boards)} boards")
                await person.answer_to(await person.press_kind(self.boards[-1], "turn"))
        raise TimeoutError(f"Match {self.number} did not end")

    def _awaits(self, person):
        return person.user.name in "".join(AWAITED.findall(self.boards[-1].content))

    def _posts_with(self, kind):
        return [each for each in self.thread.seen_by() if each.button(kind)] if self.thread else []

    def _find_card(self):
        name = self.people[0].user.name
        lobbies = (each for each in self.channel.seen_by() if each.button("join") and name in each.text)
        if card := next(lobbies, None):
            self.number = int(re.search(r"#(\d+)", card.text)[1])
        return card

    async def _press_card(self, person, kind, done):
        await self._insist(lambda: person.press_kind(self.card, kind), done, 4.0)

    async def _insist(self, act, done, patience):
        for _ in range(TRIES):
            await self._online()
            if not done():
                await act()
            with suppress(TimeoutError):
                return await self.world.until(done, patience)
        raise TimeoutError(f"A lobby went no further than: {[each.text for each in self.channel.seen_by()]}")

    async def _online(self):
        await self.world.until(lambda: self.discord.gateway.connected, OUTAGE)


def _is_a_move(data):
    return data.get("values", [data["custom_id"]])[0].startswith("1:p:")
