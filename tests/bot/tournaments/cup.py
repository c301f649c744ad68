"""A tournament on the host's rig, where a table is decided by decree."""

from unittest.mock import patch

from bot import scheduled_work
from bot.host import endings
from bot.host.appointments import run_due
from bot.host.loaded_match import edit
from bot.messages.tournament_names import full_title
from bot.tournaments import entries, organising, report, topics
from bot.tournaments.waves import WAVE_EVERY
from data import appointments, bulletins, memberships, people, places, tournaments
from data.memberships import Membership
from data.tournament_model import Tournament
from engine.contract import Outcome, rank
from tests.bot.host.rig import CHANNEL, DAY, GUILD

ADMIN = 999


def member(user_id):
    return Membership(user_id, GUILD, f"P{user_id}", f"p{user_id}")


class Cup:
    """Users 1, 2, 3 and so on sign up in that order, so each has the same number as an entrant."""

    def __init__(self, rig):
        self.rig, self.id = rig, None

    @property
    def host(self):
        return self.rig.host

    async def create(self, players, monthly=False, **terms):
        usual = {"name": "Cup", "game": "seeker", "table_size": 4, "heats": 1, "time_limit": DAY, "seed": ""}
        usual["starts_at"] = self.rig.time + DAY
        tournament = Tournament(guild_id=GUILD, channel_id=CHANNEL, **usual | terms)
        await organising.create(self.host, tournament, monthly=monthly)
        self.id = tournament.id
        await self.sign_up(*range(1, players + 1))

    async def sign_up(self, *user_ids):
        for user_id in user_ids:
            async with self.rig.db.write() as session:
                await memberships.save(session, member(user_id))
            await entries.sign_up(self.host, self.id, user_id)

    async def start(self, players, **terms):
        await self.create(players, **terms)
        await self.wait(DAY)
        return await self.open_all()

    async def first_wave(self, players, **terms):
        await self.create(players, **terms)
        return await self.wait(DAY)

    async def report(self):
        return await report.read(self.host, self.id)

    async def wait(self, seconds=0, posting=True):
        """Keep the appointments that fall due. With `posting`, the tables then get their threads."""
        await self._post_bulletins()
        self.rig.time += seconds
        while ready := await self._due():
            for appointment in ready:
                with patch("bot.host.appointments.log.exception", side_effect=AssertionError):
                    await run_due(self.host, scheduled_work.APPOINTMENTS, appointment)
        if posting:
            await self._post_tables()
        return await self.report()

    async def open_all(self):
        found = await self.wait()
        while any(table.unopened for table in found.tournament.tables):
            found = await self.wait(WAVE_EVERY)
        return found

    async def decide(self, match_id, merit=lambda user_id: -user_id):
        """By default the lower id comes first."""
        async with edit(self.host, match_id) as loaded:
            for seat in loaded.match.seats:
                seat.moved |= seat.present
            scores = tuple(merit(seat.last_holder or 0) for seat in loaded.match.seats)
            with patch.object(type(loaded.game), "outcome", lambda *_: Outcome(rank(scores), scores, "", 9)):
                endings.finish(loaded)

    async def play_round(self, **how):
        """Decide every table that is open."""
        for match in (await self.report()).matches.values():
            if match.open:
                await self.decide(match.id, **how)
        return await self.wait(WAVE_EVERY)

    async def posts(self, topic):
        async with self.rig.db.read() as session:
            owed = await bulletins.on_topic(session, GUILD, topic)
        jobs = [await scheduled_work.BULLETINS[topic](self.host, each) for each in owed]
        return [job and job.messages()[0] for job in jobs]

    async def titles(self, user_id):
        async with self.rig.db.read() as session:
            return [full_title(each) for each in await tournaments.won_by(session, GUILD, user_id)]

    async def _due(self):
        async with self.rig.db.read() as session:
            return (await appointments.due(session, self.host.clock.now(), self.rig.time))[0]

    async def _post_bulletins(self):
        async with self.rig.db.write() as session:
            for post in await bulletins.on_topic(session, GUILD, topics.POST):
                await bulletins.note_shown(session, post.id, 6000 + post.id, "", 0)

    async def _post_tables(self):
        found = await self.report()
        async with self.rig.db.write() as session:
            for place in found.places.values():
                if place.thread_id is None:
                    place.thread_id = 5000 + place.match_id
                    await places.save(session, place)
                    await topics.look_again(session, found.tournament)
                    for user_id in found.matches[place.match_id].user_ids:
                        await people.note_dms(session, user_id, 7000 + user_id, closed=False)
