"""What an organiser can do: create a tournament, start it early, or cancel it."""

from bot.host.host import Host
from bot.refusal import Refusal
from bot.tournaments import progress, topics, wording
from bot.tournaments.locking import lock, locked
from bot.ui.text import counted, quote
from data import tournaments
from data.tournament_model import League, Tournament
from engine.registry import game_class
from engine.tournament.draw import FEWEST_PLAYERS

MOST_OPEN = 10


async def create(host: Host, tournament: Tournament, *, monthly: bool = False) -> None:
    game = game_class(tournament.game)
    if tournament.table_size not in game.seats:
        raise Refusal(f"{game.title} seats {game.seats[-1]} at most: choose a smaller `table_size`.")
    async with lock(host, tournament.guild_id), host.db.write() as session:
        others = await tournaments.open_in_guild(session, tournament.guild_id)
        if any(other.name.casefold() == tournament.name.casefold() for other in others):
            raise Refusal(
                f"This server already has a tournament called {quote(tournament.name)}: choose another name."
            )
        if len(others) >= MOST_OPEN:
            raise Refusal(
                f"This server has {MOST_OPEN} open tournaments, the most allowed: let one end first."
            )
        await tournaments.create(session, tournament)
        tournament.opens_at = host.clock.wall()
        tournament.closes_at = host.clock.now() + tournament.starts_at - tournament.opens_at
        tournament.league = League(tournament.id, tournament.starts_at) if monthly else None
        await tournaments.save(session, tournament)
        await topics.owe(session, tournament, topics.POST, host.clock.wall())
        await topics.look_again(session, tournament, tournament.closes_at)


async def start(host: Host, tournament_id: int) -> None:
    async with locked(host, tournament_id) as tournament:
        if tournament.status != "sign_up":
            raise Refusal(wording.not_signing_up(tournament))
        await progress.withdraw_those_gone(host, tournament)
        async with host.db.read() as session:
            entered = len(await tournaments.entrants(session, tournament_id))
        if entered < FEWEST_PLAYERS:
            raise Refusal(
                f"{wording.title(tournament)} has {counted(entered, 'player')}, and needs {FEWEST_PLAYERS}: "
                "wait for more, or use `/tournament cancel`."
            )
        await progress.draw_or_give_up(host, tournament)


async def cancel(host: Host, tournament_id: int) -> None:
    """Its tables are closed by its appointment, so that a restart cannot leave some going."""
    async with locked(host, tournament_id) as tournament, host.db.write() as session:
        if not tournament.open:
            raise Refusal(f"{wording.title(tournament)} is already over.")
        tournament.status, now = "cancelled", host.clock.wall()
        await tournaments.save(session, tournament)
        await topics.owe_cancellation(session, tournament, now)
        await topics.look_again(session, tournament)
