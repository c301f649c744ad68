"""Who gets which language: a public post the server's, and a private answer or a DM the person's."""

import json
from gettext import NullTranslations

import pytest

from bot.messages import owner_alerts
from bot.messages.owner_alerts import Alert
from bot.ui.job import Job
from bot.ui.routes import Verb
from bot.upkeep import alerts
from data.database import Database
from tests.bot.flows.mishaps import back_up, new_channel, restored, sql
from tests.bot.flows.scenes import miss
from tests.bot.harness import EPHEMERAL, HOUR, directions, menus, text
from tests.words.proofreader import NAMES
from tests.words.test_bot import a_lesson_and_the_puzzle, a_match, posts, start, the_ladder
from tests.words.visitor import Visitor, ids_on
from words import catalogue, choosing, language_for, own_names

pytestmark = pytest.mark.usefixtures("no_pictures", "slow_waves")

MARKS = {"fi": "①", "sv": "②", "cs": "③", "da": "④"}
"""In these tests each of these languages is English with its own mark after every text."""


class Marking(NullTranslations):
    def __init__(self, mark):
        self.mark = mark

    def gettext(self, message):
        return message + self.mark

    def pgettext(self, context, message):
        return message + self.mark

    def ngettext(self, one, many, count):
        return (one if count == 1 else many) + self.mark


@pytest.fixture(autouse=True)
def offered(monkeypatch):
    """The languages that have a file, as a list that a test may change."""
    codes, real = ["en", *MARKS], catalogue._catalogue
    monkeypatch.setattr(choosing, "languages", lambda: tuple(codes))
    monkeypatch.setattr(
        catalogue, "_catalogue", lambda code: Marking(MARKS[code]) if code in MARKS else real(code)
    )
    return codes


def languages_of(message):
    """Every language in a message's text, buttons and alt text, as "fi sv". English has no mark."""
    embeds = [each if isinstance(each, dict) else each.to_dict() for each in message.embeds]
    shown = f"{message.content} {message.components} {embeds}"
    return " ".join(code for code, mark in MARKS.items() if mark in shown) or "en"


async def discord_reports(club, locale):
    club.env.backend.edit_guild(club.guild.id, {"preferred_locale": locale})
    await club.env.settle()


async def hub_page(club, player):
    return await player.click(posts(club)[0], custom_id="1:languages")


async def pick(club, player):
    await Visitor(club).press(player, player.panel, Verb.PRESS)


@pytest.mark.parametrize(
    ("wishes", "expected"),
    [
        (["es-ES"], "es"),
        (["es-419"], "es"),
        (["pt-BR"], "pt_BR"),
        (["pt-br"], "pt_BR"),
        (["en-GB"], "en"),
        (["ko"], "en"),
        (["", "de"], "de"),
        (["en", "de"], "en"),
        (["ko", "de"], "de"),
    ],
)
def test_the_first_wish_that_has_a_file_decides(offered, wishes, expected):
    offered[:] = ["en", "de", "es", "pt_BR"]
    assert language_for(*wishes) == expected


def test_languages_are_listed_by_their_own_names(offered):
    offered[:] = ["en", "fr", "ja", "pt_BR"]
    assert list(own_names().values()) == ["English", "Français", "日本語", "Português (Brasil)"]


async def test_no_answer_and_no_copy_posted_from_one_has_words_meant_for_another_reader(
    opening, nothing_drawn
):
    async with opening(language="fi") as club:
        people = [club.admin("Мод"), *map(club.player, NAMES)]
        for person in people:
            person.sets_discord_to("sv-SE")
        visitor = Visitor(club)
        for scene in (a_lesson_and_the_puzzle, a_match, the_ladder):
            await scene(club, visitor, *people)
        backend, found = club.env.backend, {}
        for channel_id, messages in backend.messages.items():
            for each in messages.values():
                private = each.flags & EPHEMERAL or backend.get_channel(channel_id).guild_id is None
                if each.content != "Old":  # The tour's own stand-in for an old button.
                    found[bool(private), languages_of(each)] = each.content
        assert found.keys() == {(True, "sv"), (False, "fi")}, found
        assert all(MARKS["fi"] in thread.name for thread in club.channel.threads)


async def test_four_people_at_one_table_each_play_in_their_own_even_after_a_restart(opening, nothing_drawn):
    async with opening(language="fi") as club:
        locales = ("sv-SE", "cs", "da", "ko")
        players = [
            each.sets_discord_to(locale) for each, locale in zip(club.players(4), locales, strict=True)
        ]
        await start(Visitor(club), players)
        for _ in range(2):
            assert [languages_of(each.panel) for each in players] == ["sv", "cs", "da", "en"]
            await club.restart()
            stage = (await club.match()).stage
            await miss(club)
            assert (await club.match()).stage > stage or not (await club.match()).open
        assert {languages_of(each) for each in posts(club, club.thread)} == {"fi"}


async def test_a_mention_in_place_of_a_dm_is_public_and_an_alert_to_an_admin_is_not(opening, nothing_drawn):
    async with opening(language="fi") as club:
        mod, (ada, bo) = club.admin().sets_discord_to("da"), club.players(2)
        await mod.slash("help")
        club.close_dms(bo.sets_discord_to("cs"))
        await start(Visitor(club), [ada.sets_discord_to("sv-SE"), bo])
        (mention,) = [each for each in posts(club, club.thread) if each.content.startswith(f"<@{bo.id}>")]
        assert languages_of(mention) == "fi"
        club.fail("POST", f"/channels/{club.thread.id}/messages", 50013, times=None)
        await ada.slash("pick", direction="north")
        await bo.slash("pick", direction="north")
        await club.env.advance_time(HOUR + 60)
        assert (languages_of(mod.panel), languages_of(ada.panel)) == ("da", "sv")


async def test_a_match_in_dms_is_in_its_players_language_from_the_first_panel(opening, nothing_drawn):
    async with opening() as club:
        ada = club.player("Ada").sets_discord_to("cs")
        await ada.slash("play seeker", "dm")
        assert languages_of(ada.panel) == "cs"
        await miss(club)
        assert len(ada.dms) > 1 and {languages_of(each) for each in ada.dms} == {"cs"}


async def test_a_choice_beats_discords_and_the_panel_and_its_picture_follow(opening):
    async with opening() as club:
        ada, bo = club.players(2)
        await start(Visitor(club), [ada.sets_discord_to("cs"), bo])
        before = ada.panel.embeds[0].image.url
        page = await ada.choose(await hub_page(club, ada), "Dansk")
        assert languages_of(page) == "da" and "Your language: Dansk④" in text(page)
        assert languages_of(ada.panel) == "da" and ada.panel.embeds[0].image.url != before
        assert languages_of(await ada.slash("resign", match="99")) == "da"
        assert languages_of(await ada.slash("preferences", language="discord")) == "cs"
        assert (languages_of(ada.panel), languages_of(bo.panel)) == ("cs", "en")


async def test_a_panel_that_is_open_in_the_server_follows_the_game_in_its_players_language(
    opening, nothing_drawn
):
    async with opening(language="fi") as club:
        ada, bo = club.players(2)
        await start(visitor := Visitor(club), [ada.sets_discord_to("cs"), bo.sets_discord_to("da")])
        panel = await visitor.press(ada, posts(club, club.thread)[-1], Verb.MY_TURN)
        panel = await visitor.press(ada, panel, Verb.PRESS)
        await pick(club, bo)
        assert "Round 2" in text(club.fresh(panel)) and languages_of(club.fresh(panel)) == "cs"


async def test_when_a_servers_language_changes_its_standing_posts_are_corrected(opening):
    async with opening() as club:
        mod, (ada, bo) = club.admin(), club.players(2)
        await mod.slash("admin leaderboard", game="seeker")
        await mod.slash("admin puzzle", channel=club.channel)
        await mod.slash("tournament create", game="seeker", name="Cup")
        await club.start([ada, bo])
        await ada.slash("play seeker")

        def standing():
            ours = [each for each in posts(club) if each.content != club.thread.name]  # Not Discord's note.
            return [languages_of(each) for each in (*ours, posts(club, club.thread)[-1])]

        assert standing() == ["en"] * 7
        answer = await Visitor(club).press(mod, await hub_page(club, mod), Verb.SERVER_LANGUAGE, "fi")
        assert standing() == ["fi"] * 7
        assert "Public posts here are now in suomi.①" in text(answer) and text(answer).count("①") == 1
        await discord_reports(club, "cs")
        assert standing() == ["fi"] * 7
        assert "now in čeština.③" in text(await mod.slash("admin defaults", language="discord"))
        assert standing() == ["cs"] * 7
        assert directions(ada.panel) and languages_of(ada.panel) == "en"


async def test_a_server_follows_discord_and_the_files_and_english_can_be_kept(
    opening, offered, nothing_drawn
):
    async with opening(language="fi") as club:
        assert languages_of(posts(club)[0]) == "fi"
        await discord_reports(club, "cs")
        assert languages_of(posts(club)[0]) == "cs"
        for codes, expected in ((["en", "fi"], "en"), (["en", "cs", "da"], "cs")):
            offered[:] = codes
            await club.restart()
            assert languages_of(posts(club)[0]) == expected
        await club.admin().slash("admin defaults", language="en")
        await discord_reports(club, "da")
        assert languages_of(posts(club)[0]) == "en"


async def test_only_an_admin_may_change_the_servers_language(opening, nothing_drawn):
    async with opening() as club:
        ada, mod = club.player("Ada"), club.admin()
        assert len(menus(await hub_page(club, ada))) == 1
        page = await hub_page(club, mod)
        assert "1:server-language:fi" in ids_on(page)
        club.env.backend.edit_member(club.guild.id, mod.id, {"role_ids": []})
        refused = await Visitor(club).press(mod, page, Verb.SERVER_LANGUAGE, "fi")
        assert "needs the Manage Server" in text(refused) and languages_of(posts(club)[0]) == "en"


async def test_each_server_has_its_own_language_and_a_person_one_for_all(opening, nothing_drawn):
    async with opening(language="fi") as club:
        other = club.env.create_guild("Other", preferred_locale="da")
        channel, ada = await new_channel(club, "games", other), club.player("Ada").sets_discord_to("cs")
        here = await ada.slash("play seeker")
        ada.member = other.add_member(ada.user)
        there = await ada.slash("play seeker", channel)
        assert [languages_of(each) for each in (here, there, await ada.slash("games", channel))] == [
            *("fi", "da", "cs")
        ]


async def test_a_locale_is_written_only_when_it_changes_and_never_for_a_passer_by(
    opening, nothing_drawn, monkeypatch
):
    async with opening(language="fi") as club:
        ada, bo = club.players(2)
        await ada.slash("play seeker")
        writes, write = [], Database.write
        monkeypatch.setattr(Database, "write", lambda db: writes.append(1) or write(db))
        assert languages_of(await bo.sets_discord_to("cs").slash("help")) == "cs"
        await ada.slash("help")
        assert not writes
        await ada.sets_discord_to("ko").slash("help")
        assert len(writes) == 1 and sql(club, "SELECT * FROM locales") == [(ada.id, "ko")]


async def test_the_language_is_exported_and_erased_and_the_erasing_press_stores_nothing(
    opening, nothing_drawn
):
    async with opening() as club:
        ada, visitor = club.player("Ada").sets_discord_to("cs"), Visitor(club)
        await ada.slash("play seeker")
        await ada.slash("preferences", language="en")
        question = await ada.slash("forget-me")
        data = json.loads(await question.attachments[0].read())
        assert (data["preferences"]["language"], data["discord_locale"]) == ("en", "cs")
        assert "You are erased" in text(await visitor.press(ada.sets_discord_to("da"), question, Verb.FORGET))
        assert languages_of(await ada.slash("help")) == "da"
        assert sql(club, "SELECT user_id FROM locales UNION SELECT id FROM people") == []


async def test_a_servers_erasure_takes_the_locale_of_whoever_was_known_only_there(opening, nothing_drawn):
    async with opening(language="fi") as club:
        mod, ada = club.admin(), club.player("Ada")
        await mod.slash("help")
        await ada.slash("preferences", reminders=False)
        await ada.slash("help")
        assert len(sql(club, "SELECT * FROM locales")) == 2
        club.env.backend.remove_guild(club.guild.id)
        await club.env.settle()
        await club.env.advance_time(32 * 24 * HOUR)
        assert sql(club, "SELECT user_id FROM locales") == [(ada.id,)]


async def test_after_a_restore_the_posts_are_in_the_language_that_was_restored(opening, nothing_drawn):
    async with opening(language="fi") as club:
        await club.player("Ada").slash("play seeker")
        backup = back_up(club)
        await club.admin().slash("admin defaults", language="en")
        assert [languages_of(each) for each in posts(club)] == ["en", "en"]
        async with restored(club, backup):
            assert [languages_of(each) for each in posts(club)] == ["fi", "fi"]


async def test_the_owner_is_alerted_in_their_language(opening, nothing_drawn, monkeypatch):
    async with opening() as club:
        owner = club.admin().sets_discord_to("da")
        await owner.slash("help")
        monkeypatch.setattr(alerts, "owner_of", lambda application: owner.id)
        with club.env._bot_scope():
            await alerts.dm_owner(club.env.bot, Job(owner_alerts.message, Alert("backup")), "nonce")
        assert languages_of(owner.panel) == "da"
