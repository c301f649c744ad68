"""Sends the letters that go to one person: by DM or, failing that, by a mention in the thread."""

import logging

import discord

from bot.delivery import discord_errors, open_panels
from bot.delivery.delivery import Delivery
from bot.delivery.failures import for_the_log
from bot.delivery.match_thread import MatchThread
from bot.host import languages, privacy, quiet_hours
from bot.host.workers import Urgency
from bot.messages import direct, panels
from bot.refusal import Refusal
from bot.ui import render_pool
from bot.ui.job import ComposedMessage, Job
from data import appointments, meta, outbox, people, places
from data.causes import Cause
from data.errors import StoreError
from data.letters import Correction, Finale, Notice, Prompt, Refresh, Reminder
from data.match_model import PRIVATE
from data.people import Person
from words import speaking

log = logging.getLogger(__name__)

_FOR_THEM_ALONE = (
    *("missed", "away", "never_came", "walkover", "missed_out"),
    *("started", "lobby_closed", "ready", "may_start", "holiday_over"),
)
DM_RETRIES, PRIVATE_RETRIES_FOR = 4, 24 * 3600
"""How often a DM is tried again after an unexplained 403; and for how long, in a match that has no thread."""
EDIT_AGAIN_AFTER = 600.0


async def write(delivery: Delivery) -> None:
    user_id, letter, match = delivery.entry.lane, delivery.entry.letter, delivery.view.match
    async with delivery.host.db.look_up() as session:
        person = await people.load(session, user_id)
        if await appointments.is_scheduled(session, PRIVATE, privacy.TOPIC, str(user_id)):
            return  # They are being erased.
    if isinstance(letter, Refresh if match.open else Finale):
        await _follow(delivery, person)
    if isinstance(letter, Refresh):
        if not await _refresh(delivery, person) and match.awaits(user_id):
            delivery.follow_up.append(Prompt())
    elif _overtaken(delivery):
        return
    elif isinstance(letter, Prompt) and not letter.seen and await _follow(delivery, person):
        delivery.put_off_until = open_panels.dm_due_at(delivery.view)
    else:
        await _tell(delivery, person)


def _overtaken(delivery: Delivery) -> bool:
    user_id, letter, match = delivery.entry.lane, delivery.entry.letter, delivery.view.match
    if isinstance(letter, Notice) and letter.news in ("rematch", "ready", "may_start"):
        return match.status != "lobby" or (user_id in match.user_ids) == (letter.news == "rematch")
    if isinstance(letter, Notice) and letter.news in ("walkover", "pause_asked", "held", "started"):
        return not match.open or (letter.news == "pause_asked" and match.pause is not None)
    return isinstance(letter, Prompt | Reminder) and not match.awaits(user_id)


async def _follow(delivery: Delivery, person: Person) -> bool:
    return delivery.view.readers_desk is not None and await delivery.open_panels.follow(
        delivery.view, person.id, lambda: _compose(delivery, person)
    )


async def _tell(delivery: Delivery, person: Person) -> None:
    letter, match, now = delivery.entry.letter, delivery.view.match, delivery.host.clock.wall()
    silent = quiet_hours.is_quiet(person, now) or any(
        seat.holiday_until or delivery.entry.created_at < seat.hushed_until
        for seat in match.seats
        if seat.last_holder == person.id
    )
    try:
        sent = await _dm(delivery, person, silent) if person.is_on("dms") or match.private else None
    except discord.HTTPException as error:
        if error.code != discord_errors.DMS_TOO_FAST:
            raise
        await _mention(delivery, silent)
        if isinstance(letter, Prompt):
            async with delivery.host.db.write() as session:
                await outbox.rewrite(session, delivery.entry.id, Prompt(mentioned=True))
            raise
        return
    if sent is None:
        await _mention(delivery, silent)
    if isinstance(letter, Prompt):
        delivery.prompt_id = sent or places.MENTIONED
        if sent and delivery.repeat:
            delivery.follow_up.append(Refresh())  # The DM that stands may be an earlier try's.


async def _compose(delivery: Delivery, person: Person) -> ComposedMessage:
    view, letter = delivery.view, delivery.entry.letter
    seat = view.match.last_seat_of(person.id)
    if isinstance(letter, Finale) and view.match.outcome:
        last = (await delivery.frames(view.match.stage))[-1]
        job = Job(direct.result, view, last, view.match.outcome, person.id)
        job = job.without_picture() if person.text_only else job
    elif isinstance(letter, Prompt | Refresh) and seat is not None:
        job = Job(panels.panel, view)
    elif isinstance(letter, Notice):
        job = Job(direct.notice, view, letter)
    else:
        job = Job(direct.reminder, view, seat)
    return await render_pool.run(job, Urgency.DM)


async def _refresh(delivery: Delivery, person: Person) -> bool:
    """Bring a player's DM panel up to date. False if they have none that can be."""
    match = delivery.view.match
    seat = match.seat_of(person.id)
    if seat is None or not match.open:
        return False
    if delivery.view.readers_desk is None:
        return True  # Its game cannot be loaded, so a new panel would do no better.
    async with delivery.host.db.look_up() as session:
        message_id = await places.prompt(session, match.id, seat, match.stage)
    if message_id and person.dm_channel_id:
        try:
            await delivery.sender.replace(person.dm_channel_id, message_id, await _compose(delivery, person))
        except (discord.HTTPException, discord.RateLimited) as error:
            # A panel that may not be edited for a while is sent afresh, or its lane would hold the next DM.
            if isinstance(error, discord.Forbidden):
                _try_later_if_unexplained(delivery, error)
            elif discord_errors.is_temporary(error) and not discord_errors.limits_one_route(error):
                raise
            if discord_errors.limits_one_route(error) and not match.awaits(person.id):
                await _correct_later(delivery, getattr(error, "retry_after", EDIT_AGAIN_AFTER))
            return False
        return True
    return message_id == places.MENTIONED


async def _correct_later(delivery: Delivery, seconds: float) -> None:
    match, clock = delivery.view.match, delivery.host.clock
    async with delivery.host.db.write() as session:
        letters = [(outbox.LATE_EDITS, Correction())]
        await outbox.add(session, match.guild_id, match.id, letters, clock.wall())
        await outbox.hold(session, match.id, outbox.LATE_EDITS, clock.now() + seconds)


async def _mention(delivery: Delivery, silent: bool) -> None:
    """Mention the player in the thread in place of a DM, unless the table is told as much anyway."""
    view, letter, user_id = delivery.view, delivery.entry.letter, delivery.entry.lane
    is_owed = (
        (isinstance(letter, Prompt) and not letter.mentioned)
        or isinstance(letter, Reminder)
        or (isinstance(letter, Notice) and letter.news in _FOR_THEM_ALONE)
        or (isinstance(letter, Finale) and user_id in view.match.user_ids)
    )
    if is_owed and not view.match.private:
        # The thread is public, and may have to be opened afresh, with a card and a name.
        with speaking(await languages.of_server(delivery.host, view.match.guild_id)):
            mention = await render_pool.run(Job(direct.mention, view, letter, user_id), Urgency.DM)
            await MatchThread(delivery).say(mention, name=f"m{delivery.entry.id:x}", silent=silent)


async def _dm(delivery: Delivery, person: Person, silent: bool) -> int | None:
    """Send the letter by DM and give its id, or None if it cannot go. Closed DMs are remembered."""
    try:
        composed = await _compose(delivery, person)
    except (Refusal, StoreError, ChildProcessError):
        raise
    except Exception:
        log.exception("Match %d: a DM could not be written", delivery.place.match_id)
        return None
    channel_id = person.dm_channel_id
    guard = delivery.guard(f"d{delivery.entry.id:x}", "\n".join(composed.message.body.split("\n")[:2]))
    try:
        if channel_id is None:
            channel_id = await delivery.sender.open_dm(person.id)
            await _note(delivery, channel_id, closed=False)
        sent = await delivery.sender.send(channel_id, composed, guard, silent=silent)
        # A quarantine may spare conversations that are already open, so those prove nothing.
        if person.dm_quarantined or (person.dm_channel_id is None and await _is_quarantined(delivery)):
            await _note_quarantine(delivery, refused=False)
        return sent
    except discord.HTTPException as error:
        if (discord_errors.is_temporary(error) and error.status != 403) or (
            error.code in discord_errors.AUTOMOD and not delivery.place.nameless
        ):
            raise
        if error.code in discord_errors.CHANNEL_GONE and person.dm_channel_id is not None:
            person.dm_channel_id = None
            return await _dm(delivery, person, silent)
        if error.code == discord_errors.QUARANTINED:
            log.warning(for_the_log(Cause("quarantined")))
            await _note_quarantine(delivery, refused=True)
            await delivery.host.report(delivery.view.match.guild_id, 0, Cause("quarantined"))
        elif error.code in discord_errors.CANNOT_DM:
            await _note(delivery, channel_id, closed=True)
        elif isinstance(error, discord.Forbidden):
            _try_later_if_unexplained(delivery, error)
        else:
            log.error(
                "Match %d: a DM was refused (%s)", delivery.place.match_id, discord_errors.describe(error)
            )
        return None


def _try_later_if_unexplained(delivery: Delivery, error: discord.Forbidden) -> None:
    """Raises `TryLater` for a 403 that is not about DMs, until the player has waited long enough."""
    if error.code in (*discord_errors.CANNOT_DM, discord_errors.QUARANTINED):
        return
    entry, cause = delivery.entry, discord_errors.describe(error)
    recent = delivery.host.clock.wall() - entry.created_at < PRIVATE_RETRIES_FOR
    if entry.attempts < DM_RETRIES or (delivery.view.match.private and recent):
        raise discord_errors.TryLater(cause) from error
    log.warning("Match %d: a DM is given up (%s)", delivery.place.match_id, cause)


async def _is_quarantined(delivery: Delivery) -> bool:
    async with delivery.host.db.look_up() as session:
        return bool(await meta.get(session, people.QUARANTINED))


async def _note_quarantine(delivery: Delivery, *, refused: bool) -> None:
    async with delivery.host.db.write() as session:
        await people.note_quarantine(session, delivery.entry.lane, refused=refused)


async def _note(delivery: Delivery, channel_id: int | None, *, closed: bool) -> None:
    async with delivery.host.db.write() as session:
        await people.note_dms(session, delivery.entry.lane, channel_id, closed=closed)
