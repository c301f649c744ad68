"""A person's part in a tournament: signing up, withdrawing, being banned and being erased."""

from typing import Any

from bot.host.host import Host
from bot.host.lobby import seating
from bot.messages.tournament_names import full_title
from bot.refusal import Refusal
from bot.tournaments import topics, wording
from bot.tournaments.locking import locked
from data import bulletins, matches, tournaments
from data.database import Session
from data.tournament_model import Entrant, Tournament
from engine.registry import game_class
from engine.tournament.draw import FEWEST_PLAYERS, MOST_PLAYERS, table_sizes
from words import tr, tr_plural


async def sign_up(host: Host, tournament_id: int, user_id: int) -> None:
    async with locked(host, tournament_id) as tournament, host.db.write() as session:
        if tournament.status != "sign_up":
            raise Refusal(wording.not_signing_up(tournament))
        if await entry_of(session, tournament, user_id):
            return
        await seating.check_not_banned(session, tournament.guild_id, user_id)
        await tournaments.enter(session, tournament_id, user_id)
        if len(await tournaments.entrants(session, tournament_id)) > MOST_PLAYERS:
            raise Refusal(
                tr("All {most} places are taken. Try again if someone withdraws.", most=MOST_PLAYERS)
            )
        await _check_persons_limit(host, session, tournament, user_id)
        await _check_servers_limit(host, session, tournament.guild_id)
        await topics.owe(session, tournament, topics.POST, host.clock.wall())


async def withdraw(host: Host, tournament_id: int, user_id: int, *, confirmed: bool) -> bool:
    """Withdraw a person. After the start that must be `confirmed`, or this is False and changes nothing."""
    async with locked(host, tournament_id) as tournament, host.db.write() as session:
        entry = await entry_of(session, tournament, user_id)
        if not tournament.open:
            raise Refusal(wording.already_over(tournament))
        if entry is None or entry.withdrawn:
            raise Refusal(
                tr(
                    "You are not in {tournament}, so there is nothing to withdraw from.",
                    tournament=wording.title(tournament),
                )
            )
        if tournament.status == "playing" and not confirmed:
            return False
        await _take_out(host, session, tournament, user_id)
    return True


async def entry_of(session: Session, tournament: Tournament, user_id: int) -> Entrant | None:
    entrants = await tournaments.entrants(session, tournament.id)
    return next((each for each in entrants.values() if each.user_id == user_id), None)


async def still_in(session: Session, user_id: int) -> list[Tournament]:
    """The open tournaments that the person has entered, and not withdrawn from."""
    entered = await tournaments.open_entered_by(session, user_id)
    return [each for each in entered if (entry := await entry_of(session, each, user_id)) and not entry.gone]


async def withdraw_from_all(host: Host, session: Session, guild_id: int, user_id: int) -> None:
    """Take a person out of all that server's tournaments. The caller holds the server's `lock`."""
    for tournament in await tournaments.entered_by(session, user_id):
        if tournament.guild_id == guild_id:
            await _take_out(host, session, tournament, user_id)


async def export(host: Host, user_id: int) -> list[dict[str, Any]]:
    async with host.db.read() as session:
        entered = await tournaments.entered_by(session, user_id)
        found = [(each, await entry_of(session, each, user_id)) for each in entered]
    return [
        {"tournament": full_title(tournament), "server": tournament.guild_id, "game": tournament.game}
        | {"withdrawn": bool(entry.withdrawn), "points": entry.points, "champion": bool(entry.champion)}
        for tournament, entry in found
        if entry
    ]


async def forget(host: Host, user_id: int) -> None:
    """Erase a person from every tournament. Their results stay, nameless, so that others' standings do."""
    async with host.db.read() as session:
        entered = await tournaments.entered_by(session, user_id)
    for each in entered:
        async with locked(host, each.id) as tournament, host.db.write() as session:
            await _take_out(host, session, tournament, user_id)
            await tournaments.forget(session, tournament.id, user_id)


async def _take_out(host: Host, session: Session, tournament: Tournament, user_id: int) -> None:
    """Withdraw a person, whose seats the appointment then resigns. An ended one only has its posts edited."""
    if tournament.open:
        await tournaments.withdraw(session, tournament, user_id)
        await topics.look_again(session, tournament)
    for topic in (topics.POST, topics.CHAMPION):
        await bulletins.refresh(session, tournament.guild_id, topic, str(tournament.id))


async def _check_persons_limit(host: Host, session: Session, tournament: Tournament, user_id: int) -> None:
    entered = await tournaments.open_entered_by(session, user_id)
    promised = sum(each.heats for each in entered if each.status == "sign_up")
    total = promised + await matches.count_seating(session, user_id)
    if total > host.limits.per_person:
        raise Refusal(
            # Translators: "its" is a tournament's, and a heat is a qualifying round. {total} is 2 or more.
            tr_plural(
                "With its {count} heat you would be in {total} matches at once, "
                "and {most} is the most allowed: finish or `/resign` some first.",
                "With its {count} heats you would be in {total} matches at once, "
                "and {most} is the most allowed: finish or `/resign` some first.",
                tournament.heats,
                total=total,
                most=host.limits.per_person,
            )
        )


async def _check_servers_limit(host: Host, session: Session, guild_id: int) -> None:
    total = await matches.count_in_guild(session, guild_id)
    for tournament in await tournaments.open_in_guild(session, guild_id):
        total += await _tables_to_come(session, tournament)
    if total > host.limits.per_server:
        raise Refusal(
            tr_plural(
                "With another player this server would have over {count} open match, "
                "the most allowed: try again when some have ended.",
                "With another player this server would have over {count} open matches, "
                "the most allowed: try again when some have ended.",
                host.limits.per_server,
            )
        )


async def _tables_to_come(session: Session, tournament: Tournament) -> int:
    if tournament.status != "sign_up":
        return sum(table.unopened for table in tournament.tables)
    players = max(FEWEST_PLAYERS, len(await tournaments.entrants(session, tournament.id)))
    sizes = table_sizes(players, tournament.table_size, game_class(tournament.game).seats[-1])
    return tournament.heats * sum(size > 1 for size in sizes) if len(sizes) > 1 else 1
