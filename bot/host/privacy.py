"""Giving a person their data, and erasing it."""

from collections.abc import Mapping
from typing import Any

from msgspec import json, structs, to_builtins

from bot.host import seats
from bot.host.host import Host
from bot.host.loaded_match import LoadedMatch, edit, load
from bot.host.lobby import lobbies
from data import (
    appointments,
    bans,
    bulletins,
    computer_results,
    corrections,
    history,
    ladder,
    lesson_progress,
    locales,
    matches,
    memberships,
    outbox,
    people,
    punctuality,
    puzzles,
    shares,
)
from data.database import Session
from data.letters import Letter, Notice
from data.match_model import PRIVATE
from data.name_codes import ERASED

TOPIC = "erasure"
RESUME_AFTER = 120.0


async def export(host: Host, user_id: int) -> dict[str, Any]:
    """All that is stored about a person, ready for JSON, and nothing that is another's secret."""
    async with host.db.read() as session:
        person, results = await people.load(session, user_id), await ladder.export_person(session, user_id)
        match_ids = await matches.naming(session, user_id)
        servers = await memberships.of_person(session, user_id)
        records = {
            "discord_locale": await locales.load(session, user_id),
            "turns": await punctuality.export(session, user_id),
            "against_computers": [each._asdict() for each in await computer_results.of(session, user_id)],
            "posted_to_channels": await shares.export(session, user_id),
            "lessons": await lesson_progress.export(session, user_id),
            "puzzles": await puzzles.export(session, user_id),
            "banned_in": await bans.servers_of(session, user_id),
        }
    names = {member.guild_id: "" if member.name == ERASED else member.name for member in servers}
    played = [await _export_match(host, match_id, user_id, names) for match_id in match_ids]
    return {
        "preferences": to_builtins(person),
        "servers": [to_builtins(member) | {"name": names[member.guild_id]} for member in servers],
        "matches": played,
        "results": [result | {"name": names[result["server"]]} for result in results],
        **records,
    }


async def _export_match(host: Host, match_id: int, user_id: int, names: Mapping[int, str]) -> dict[str, Any]:
    """The person's part in one match. `names` has their own name in each server, which a ban hides."""
    match = (await load(host, match_id)).match
    entry: dict[str, Any] = {"match": match.id, "server": match.guild_id, "game": match.game}
    for index, seat in enumerate(match.seats):
        started = seat.starter is not None and seat.starter.id == user_id
        if seat.user_id == user_id or started:
            name = seat.starter.name if seat.starter and started else seat.name
            entry |= {"seat": index + 1, "name": names.get(match.guild_id, name)}
            if seat.user_id == user_id or not match.open:
                async with host.db.read() as session:
                    log_of_match = await history.actions(session, match_id)
                entry["moves"] = [json.decode(action) for mover, action in log_of_match if mover == index]
    return entry


async def begin_forgetting(host: Host, user_id: int) -> None:
    """Hide the person's name everywhere at once. An appointment finishes the erasure if it is cut short."""
    async with host.db.write() as session:
        for member in await memberships.of_person(session, user_id):
            await memberships.save(session, structs.replace(member, name=ERASED, username=""))
            await corrections.person_changed(session, member.guild_id, user_id, host.clock.wall())
        await outbox.forget_lane(session, user_id)
        await appointments.schedule(session, PRIVATE, TOPIC, str(user_id), host.clock.now() + RESUME_AFTER)


async def forget(host: Host, user_id: int) -> None:
    """Resign the person's matches and erase them. The others' games and ratings stay whole."""
    async with host.locks["person", user_id]:
        async with host.db.read() as session:
            match_ids = await matches.naming(session, user_id)
        for match_id in match_ids:
            async with edit(host, match_id) as loaded:
                await _withdraw(loaded, user_id)
                _erase(loaded, user_id)
        async with host.db.write() as session:
            for member in await memberships.of_person(session, user_id):
                await bulletins.refresh(session, member.guild_id)
            await ladder.forget_person(session, user_id)
            await outbox.forget_lane(session, user_id)
            await puzzles.mark_erased_tries(session, user_id, puzzles.day_at(host.clock.wall()))
            await people.forget(session, user_id)
            await appointments.cancel(session, PRIVATE, TOPIC, str(user_id))
        await host.db.scrub()


async def _withdraw(loaded: LoadedMatch, user_id: int) -> None:
    seat = loaded.match.seat_of(user_id)
    if loaded.match.status == "lobby":
        loaded.match.invited = [other for other in loaded.match.invited if other != user_id]
        lobbies.unseat(loaded, user_id)
    elif seat is not None and loaded.match.status == "live":
        await seats.give_up(loaded, seat)


def _erase(loaded: LoadedMatch, user_id: int) -> None:
    match = loaded.match
    for seat in match.seats:
        if user_id in (seat.user_id, seat.left_by):
            seat.name, seat.username, seat.user_id, seat.left_by = ERASED, "", None, None
            seat.novice, seat.new_options = False, ()
        if seat.starter and seat.starter.id == user_id:
            seat.starter = None
        if seat.offered_to == user_id:
            seat.offered_to = None
    match.invited = [other for other in match.invited if other != user_id]
    if match.open and user_id in match.barred:
        match.barred_marks.append(match.mark_of(user_id))
    match.barred = [other for other in match.barred if other != user_id]
    if match.creator_id == user_id:
        match.creator_id = None

    def nameless(letter: Letter) -> Letter:
        if isinstance(letter, Notice) and letter.user_id == user_id:
            return structs.replace(letter, who=ERASED, user_id=None)
        return letter

    async def rewrite_stored(session: Session) -> None:
        for entry in await outbox.owed_by(session, match.id):
            if entry.lane == user_id:
                await outbox.remove(session, entry.id)
            elif nameless(entry.letter) != entry.letter:
                await outbox.rewrite(session, entry.id, nameless(entry.letter))

    loaded.letters = [(lane, nameless(letter)) for lane, letter in loaded.letters if lane != user_id]
    loaded.also(rewrite_stored)
