"""A press counts only in its own match and server, from someone who belongs there."""

import sqlite3
from contextlib import closing
from random import Random
from unittest import mock

import pytest

from bot.host.lobby import starting
from bot.host.lobby.starting import draw_lots
from tests.bot.harness import miss_until_away, text
from tests.bot.host.rig import DAY

pytestmark = pytest.mark.usefixtures("nothing_drawn")


def lose_every_match(club):
    """As restoring an earlier backup does."""
    with closing(sqlite3.connect(club.settings.database_path)) as db, db:
        db.execute("PRAGMA foreign_keys = ON")
        db.execute("DELETE FROM matches")
        db.execute("DELETE FROM sqlite_sequence")


async def finish_by_resigning(club, players):
    await club.start(players)
    await players[0].click(await players[0].slash("resign"), "Resign")


def lookups(club):
    return [each for each in club.requests("GET") if "/members/" in each.path]


@pytest.mark.parametrize("elsewhere", [True, False])
async def test_a_lost_lobbys_button_seats_nobody_in_the_match_that_has_its_number(opening, elsewhere):
    async with opening() as club:
        ada, bo = club.players(2)
        lost = await ada.slash("play seeker")
        lose_every_match(club)
        guild = club.env.create_guild("Other") if elsewhere else club.guild
        channel = guild.create_text_channel("more-games")
        await club.env.settle()
        await club.player("Cy", guild).slash("play towers", channel)
        assert "no longer kept" in text(await bo.click(lost, "Join"))
        assert [seat.name for seat in (await club.match(1)).seats] == ["Cy"]


async def test_erasure_lifts_no_bar_on_seeing_a_hand(opening):
    async with opening() as club:
        ada, bo, cy = club.players(3)
        admin = club.admin()
        await club.start([ada, bo, cy])
        await admin.slash("admin replace", player=ada.user, match="1")
        offer = club.thread.history()[-1]
        await bo.click(await bo.slash("resign"), "Resign")
        for barred in (admin, bo):
            await barred.click(await barred.slash("forget-me"), "Erase me")
            assert "already had a part" in text(await barred.click(offer, "Take over the seat"))
        await admin.slash("admin cancel", match="1")
        assert (await club.match()).barred_marks == []


async def test_someone_who_was_removed_cannot_move_or_open_a_rematch_by_dm(opening):
    async with opening() as club:
        ada, bo = club.players(2)
        await finish_by_resigning(club, [ada, bo])
        final = bo.panel
        await club.start([ada, bo])
        panel, posts = bo.panel, len(club.channel.history())
        club.guild.remove_member(bo.member)
        assert "no longer in that server" in text(await bo.pick(panel))
        assert "no longer in that server" in text(await bo.click(final, "Rematch"))
        assert "no longer in that server" in text(await bo.slash("pick", "dm", direction="north"))
        assert "no longer in that server" in text(await bo.slash("leaderboard", "dm"))
        assert len(club.channel.history()) == posts and (await club.match(2)).awaits(bo.id)
        assert "You have resigned" in text(await bo.click(await bo.slash("resign", "dm"), "Resign"))


async def test_discord_is_asked_about_a_mover_hourly_and_no_answer_allows_the_move(opening):
    async with opening() as club:
        ada, bo = club.players(2)
        await club.start([ada, bo], time_limit="7 days")
        club.fail("GET", f"/guilds/{club.guild.id}/members/{bo.id}", 0, status=503)
        for minutes in (0, 40, 40):
            await club.env.advance_time(minutes * 60)
            await ada.pick()
            await bo.pick()
        assert (await club.match()).stage == 3 and len(lookups(club)) == 4


async def test_a_seat_offered_when_nobody_else_is_playing_waits_for_its_successor(opening):
    async with opening() as club:
        ada, bo, cy = club.players(3)
        admin = club.admin()
        await club.start([ada, bo])
        await miss_until_away(club, ada)
        assert "waits" in text(
            await admin.slash("admin replace", player=ada.user, successor=cy.user, match="1")
        )
        assert "Nobody is playing" in text(await admin.slash("admin resume", match="1"))
        offer = next(each for each in club.thread.history() if f"<@{cy.id}>" in each.content)
        assert not offer.flags.silent
        stage = (await club.match()).stage
        await club.env.advance_time(3 * DAY)
        await cy.pick(await cy.click(offer, "Take over the seat"))
        assert (await club.match()).stage == stage + 1


@pytest.mark.parametrize("offered", [True, False])
async def test_a_match_that_nobody_takes_up_closes_and_the_admin_is_told_the_truth(opening, offered):
    async with opening() as club:
        ada, cy = club.players(2)
        await club.start([ada], computers=1)
        successor = {"successor": cy.user} if offered else {}
        told = text(await club.admin().slash("admin replace", player=ada.user, match="1", **successor))
        assert ("is over" in told) != offered == (await club.match()).open
        await club.env.advance_time(15 * DAY)
        assert (await club.match()).status == "closed"


async def test_seats_are_drawn_by_lot(opening, monkeypatch):
    monkeypatch.setattr(starting, "draw_lots", draw_lots)
    monkeypatch.setattr(starting, "SystemRandom", mock.Mock(return_value=Random(1)))
    async with opening() as club:
        players = club.players(3)
        for game in ["towers", "horizon"] * 4:
            await club.start(players, game)
        matches = [await club.match(number) for number in range(1, 9)]
        assert {match.seats[match.waiting[0]].name for match in matches} == {"Ada", "Bo", "Cy"}
