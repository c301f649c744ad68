"""What an organiser can do: create a tournament, start it early, or cancel it."""

from bot.games.registry import game_title
from bot.host.host import Host
from bot.refusal import Refusal
from bot.tournaments import progress, topics, wording
from bot.tournaments.locking import lock, locked
from bot.ui.text import quote
from data import tournaments
from data.tournament_model import League, Tournament
from engine.registry import game_class
from engine.tournament.draw import FEWEST_PLAYERS
from words import tr, tr_plural

MOST_OPEN = 10


async def create(host: Host, tournament: Tournament, *, monthly: bool = False) -> None:
    game = game_class(tournament.game)
    if tournament.table_size not in game.seats:
        raise Refusal(
            # Translators: {most} is a number of players.
            tr(
                "{game} seats {most} at most: choose a smaller `table_size`.",
                game=game_title(tournament.game),
                most=game.seats[-1],
            )
        )
    async with lock(host, tournament.guild_id), host.db.write() as session:
        others = await tournaments.open_in_guild(session, tournament.guild_id)
        if any(other.name.casefold() == tournament.name.casefold() for other in others):
            raise Refusal(
                tr(
                    "This server already has a tournament called {name}: choose another name.",
                    name=quote(tournament.name),
                )
            )
        if len(others) >= MOST_OPEN:
            raise Refusal(
                tr_plural(
                    "This server has {count} open tournament, the most allowed: let one end first.",
                    "This server has {count} open tournaments, the most allowed: let one end first.",
                    MOST_OPEN,
                )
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
                tr_plural(
                    "{tournament} has {count} player, and needs {fewest}: "
                    "wait for more, or use `/tournament cancel`.",
                    "{tournament} has {count} players, and needs {fewest}: "
                    "wait for more, or use `/tournament cancel`.",
                    entered,
                    tournament=wording.title(tournament),
                    fewest=FEWEST_PLAYERS,
                )
            )
        await progress.draw_or_give_up(host, tournament)


async def cancel(host: Host, tournament_id: int) -> None:
    """Cancel a tournament. Its appointment closes the tables, so that a restart cannot leave some going."""
    async with locked(host, tournament_id) as tournament, host.db.write() as session:
        if not tournament.open:
            raise Refusal(wording.already_over(tournament))
        tournament.status, now = "cancelled", host.clock.wall()
        await tournaments.save(session, tournament)
        await topics.owe_cancellation(session, tournament, now)
        await topics.look_again(session, tournament)
