"""The whole bot in the pseudo-language, on the simulated Discord: every command, button, bulletin and job."""

import pytest
from discord import app_commands

from bot.commands import router
from bot.commands.building import fitting_version
from bot.delivery.sender import RepeatGuard
from bot.messages import admin_pages
from bot.tournaments import waves
from bot.ui import render_pool
from bot.ui.routes import Verb
from bot.upkeep.alerts import Alerts
from bot.upkeep.report import Troubles
from tests.bot.flows.scenes import decide, decide_tables, latest_match, miss, next_wave
from tests.bot.flows.test_looking_back import press_made_up
from tests.bot.harness import HOUR, open_club
from tests.words.job_log import JobLog, places_that_make_jobs
from tests.words.proofreader import NAMES
from tests.words.pseudo import PSEUDO
from tests.words.visitor import Visitor
from words import languages, speaking

LIMITS = {"content": 2000, "description": 4096, "label": 100, "placeholder": 150, "name": 100}
"""The fields of a request that people read. simcord itself refuses what is over a tighter limit."""
DAY = 24 * HOUR


def shown_in(value):
    """Each field of a request's body that people read, with its text."""
    if isinstance(value, list):
        for item in value:
            yield from shown_in(item)
    elif isinstance(value, dict):
        for key, inner in value.items():
            yield from [(key, inner)] if key in LIMITS and isinstance(inner, str) else shown_in(inner)


@pytest.mark.parametrize("code", [PSEUDO, *languages()[1:]])
def test_every_command_option_and_choice_has_a_translation_that_fits(code, proofreader):
    texts = []
    for top in router.commands():
        for command in [top, *top.walk_commands()] if isinstance(top, app_commands.Group) else [top]:
            texts.append(command._locale_description)
            for option in getattr(command, "parameters", ()):
                texts += [option.locale_description, *(choice._locale_name for choice in option.choices)]
    with speaking(code):
        for text in texts:
            proofreader.read(fitting_version(text.extras.get("versions", [text.message])), 100)
    assert len(texts) > 150 and not proofreader.faults, proofreader.faults


async def test_a_tour_meets_no_english_and_every_job_gives_the_same_bytes_elsewhere(
    tmp_path, proofreader, pseudo_folder, monkeypatch
):
    monkeypatch.setattr(waves, "WAVE_EVERY", 100)
    monkeypatch.setattr(admin_pages, "PAGE", 1)
    jobs = JobLog(monkeypatch)
    async with open_club(tmp_path / "tour.db", language=PSEUDO) as club:
        visitor, mod, players = Visitor(club), club.admin("Мод"), [club.player(name) for name in NAMES]
        for scene in SCENES:
            await scene(club, visitor, mod, *players)
        await suggestions(club, mod, players[0])
        offered = {
            each.qualified_name for each in club.env.bot.tree.walk_commands() if hasattr(each, "parameters")
        }
        for request in club.env.http_requests:
            for field, text in shown_in(request.json if "/commands" not in request.path else None):
                proofreader.read(text, LIMITS[field])
    assert visitor.commands == offered
    assert visitor.verbs == set(Verb)
    assert not proofreader.faults, proofreader.faults
    assert not jobs.unpicklable
    assert sorted(places_that_make_jobs() - jobs.places) == []
    assert jobs.differing_in_another_process(pseudo_folder) == []


def posts(club, channel=None):
    return [club.fresh(each) for each in (channel or club.channel).history() if not each.flags.ephemeral]


def last_with(club, visitor, verb, channel=None):
    return [each for each in posts(club, channel) if visitor.offers(each, verb)][-1]


async def start(visitor, players, game="seeker", **options):
    lobby = await visitor.slash(players[0], f"play {game}", **options)
    for player in players[1:]:
        await visitor.press(player, lobby, Verb.JOIN)
    if visitor.offers(lobby, Verb.START):
        await visitor.press(players[0], lobby, Verb.START)
    return str((await latest_match(visitor.club)).id)


async def an_empty_server(club, visitor, mod, ada, *_):
    await visitor.browse(ada, posts(club)[0])
    for command in ("help", "games", "tables", "rules", "leaderboard", "profile", "board", "hand", "replay"):
        await visitor.slash(ada, command)
    for command in ("admin list", "admin status", "admin hub", "admin defaults", "tournament standings"):
        await visitor.slash(mod, command)
    for topic in ("яя", "2"):
        await visitor.slash(ada, "rules", game="seeker", topic=topic)
    await visitor.slash(mod, "admin channel", channel=club.channel)
    await visitor.slash(mod, "admin defaults", time_limit="12h", animate=False)
    await visitor.slash(mod, "admin ping", role=club.guild.create_role("Игроки", mentionable=True))
    await visitor.slash(mod, "admin leaderboard", game="seeker")
    await visitor.slash(mod, "admin puzzle", channel=club.channel)
    await visitor.slash(mod, "admin monthly-seasons", on=True)
    await visitor.slash(mod, "admin monthly-seasons", on=False)


async def preferences(club, visitor, mod, ada, *_):
    await visitor.press(ada, await visitor.slash(ada, "preferences"), Verb.PREFERENCE)
    await visitor.slash(ada, "preferences", dms=True, time_zone="яя")
    await visitor.slash(ada, "preferences", dms=True, time_zone="+2", quiet_hours="22-7")
    await visitor.slash(ada, "preferences", quiet_hours="off", language="discord")
    await visitor.slash(mod, "admin defaults", language="discord")
    for player, verb in ((ada, Verb.OWN_LANGUAGE), (mod, Verb.SERVER_LANGUAGE)):
        page = await visitor.press(player, posts(club)[0], Verb.LANGUAGES)
        await visitor.press(player, page, verb, PSEUDO)


async def a_lesson_and_the_puzzle(club, visitor, mod, ada, bo, *_):
    await visitor.slash(ada, "learn")
    await visitor.press(ada, await ada.slash("learn", game="seeker"), Verb.LESSON_PRESS)
    page = await visitor.slash(ada, "puzzle")
    for _ in range(20):
        if visitor.offers(page, Verb.PUZZLE_SHARE):
            break
        page = await visitor.press(ada, page, Verb.PUZZLE_PRESS)
    await visitor.browse(ada, page)
    first, stale = await bo.slash("puzzle"), await bo.slash("puzzle")
    for page in (first, stale):
        await visitor.press(bo, page, Verb.PUZZLE_PRESS)
    await club.env.advance_time(DAY)
    await visitor.press(bo, first, Verb.PUZZLE_PRESS)


async def a_lobby(club, visitor, mod, ada, bo, cy, *_):
    lobby = await visitor.slash(ada, "play towers", time_limit="2 days")
    for player in (bo, cy):
        await visitor.press(player, lobby, Verb.JOIN)
    await visitor.slash(mod, "tables")
    await visitor.slash(ada, "games")
    for verb in (Verb.ADD_COMPUTER, Verb.REMOVE_COMPUTERS, Verb.REMOVE_PLAYER):
        await visitor.press(ada, lobby, verb)
    await visitor.press(mod, lobby, Verb.START)
    await visitor.press(ada, lobby, Verb.LEAVE)
    await visitor.slash(mod, "admin cancel", match=str((await latest_match(club)).id))
    await visitor.slash(ada, "play horizon", friend=bo.member)
    await visitor.slash(bo, "games")
    await visitor.slash(mod, "admin cancel", match=str((await latest_match(club)).id))


async def a_table_that_fills_late(club, visitor, mod, ada, bo, *_):
    lobby = await visitor.slash(ada, "play seeker", seats=2, time_limit="30m")
    await club.env.advance_time(HOUR)
    await visitor.press(bo, lobby, Verb.JOIN)
    await visitor.press(ada, ada.panel, Verb.READY)
    await visitor.slash(mod, "admin cancel", match=str((await latest_match(club)).id))


async def a_match(club, visitor, mod, ada, bo, cy, *_):
    match = await start(visitor, [ada, bo])
    await visitor.browse(ada, ada.panel)
    await visitor.press(ada, ada.panel, Verb.PRESS)
    await bo.suggest("pick", "direction")
    await visitor.slash(bo, "pick", direction="north")
    await visitor.slash(bo, "cast", spell="яя")
    for command in ("board", "hand", "games", "rules", "replay"):
        await visitor.slash(ada, command)
    menu = await visitor.press(ada, last_with(club, visitor, Verb.MORE, club.thread), Verb.MORE)
    await visitor.press(ada, menu, Verb.PAUSE)
    menu = await visitor.press(bo, last_with(club, visitor, Verb.MORE, club.thread), Verb.MORE)
    await visitor.press(bo, await visitor.press(bo, menu, Verb.PAUSE), Verb.RESUME)
    for command in ("admin pause", "admin resume", "admin list", "admin status"):
        await visitor.slash(
            mod, command, **({"match": match} if command in ("admin pause", "admin resume") else {})
        )
    await visitor.slash(mod, "admin extend", by="1h", match=match)
    await visitor.slash(ada, "holiday", days=2)
    await visitor.slash(ada, "holiday", days=0)
    club.close_dms(bo)
    await club.env.advance_time(11 * HOUR)
    await miss(club)
    club.mend()
    await decide(club, ada, bo)
    final = last_with(club, visitor, Verb.REMATCH, club.thread)
    visitor.look_afresh(Verb.REPLAY, Verb.BOARD, Verb.DESCRIBE)
    await visitor.press(cy, final, Verb.REVIEW)
    await visitor.browse(ada, final)
    boards = await visitor.press(ada, await visitor.press(ada, final, Verb.REPLAY), Verb.BOARDS)
    await visitor.press(ada, boards, Verb.FROM_BOARD)
    await decide(club, ada)
    await press_made_up(club, ada, f"1:from-choice:{match}:0:999")  # So short a match may have no moment.
    visitor.verbs.add(Verb.FROM_CHOICE)
    await visitor.slash(ada, "board", match=match)
    await visitor.press(ada, final, Verb.REMATCH)
    await visitor.slash(mod, "admin cancel", match=str((await latest_match(club)).id))


async def two_matches_and_a_change_of_seats(club, visitor, mod, ada, bo, cy, di, *_):
    first, second = await start(visitor, [ada, bo, cy]), await start(visitor, [ada, bo])
    which = await visitor.slash(ada, "pick", direction="east")
    await visitor.browse(ada, await visitor.press(ada, which, Verb.TYPED))
    for command in ("hand", "board"):
        await visitor.slash(ada, command)
    await visitor.slash(mod, "admin list")
    await ada.slash("learn", game="towers")
    await visitor.slash(ada, "pick", direction="west")
    await visitor.press(ada, await visitor.slash(ada, "resign", match=second), Verb.RESIGN_CONFIRMED)
    await visitor.slash(mod, "admin replace", player=cy.member, successor=di.member, match=first)
    await visitor.press(
        di, last_with(club, visitor, Verb.TAKE_OVER, club.channel.threads[-2]), Verb.TAKE_OVER
    )
    await visitor.slash(mod, "admin ban", player=di.member)
    await visitor.slash(mod, "profile", player=di.member)
    await visitor.slash(di, "play seeker")
    await visitor.slash(mod, "admin unban", player=di.member)
    await decide(club, bo, ada, match_id=int(first))


async def the_other_games(club, visitor, mod, ada, bo, *_):
    for game in ("towers", "horizon"):
        match = await start(visitor, [ada, bo], game)
        await visitor.press(ada, ada.panel, Verb.PRESS)
        for command in ("hand", "board"):
            await visitor.slash(ada, command, match=match)
        await miss(club)
        await decide(club, ada, bo)
        await visitor.slash(ada, "replay", match=match)


async def troubles(club, visitor, mod, ada, bo, *_):
    match = await start(visitor, [ada, bo])
    club.fail("POST", f"/channels/{club.thread.id}/messages", 50013, times=None)
    for player in (ada, bo):
        await visitor.press(player, player.panel, Verb.PRESS)
    await club.env.advance_time(HOUR + 60)
    await visitor.slash(mod, "admin status")
    club.mend()
    await visitor.slash(mod, "admin cancel", match=match)

    async def send(job, nonce):
        await club.env.bot.context.dispatcher.sender.send(
            club.channel.id, await render_pool.run(job), RepeatGuard(nonce)
        )

    alerts = Alerts(club.db, [], send)
    for news in (Troubles(store="диск", backup="диск", crashed=True), Troubles()):
        with club.env._bot_scope(), speaking(PSEUDO):
            await alerts.tell(news)


async def the_front_door(club, visitor, mod, ada, bo, cy, di, eli, *_):
    for verb in (Verb.WITH_PEOPLE, Verb.WITH_COMPUTER):
        await visitor.press(eli, await visitor.press(eli, await eli.slash("help"), Verb.PLAY), verb)
        await visitor.slash(mod, "admin cancel", match=str((await latest_match(club)).id))
    await visitor.slash(eli, "play seeker", "dm")


async def the_ladder(club, visitor, mod, ada, bo, *_):
    await start(visitor, [ada, bo])
    await decide(club, ada, bo)
    visitor.look_afresh(Verb.LADDER)
    await visitor.slash(ada, "leaderboard")
    await visitor.slash(ada, "leaderboard", game="overall")
    await visitor.slash(ada, "profile", game="seeker")
    await visitor.slash(mod, "admin season", name="Весна")
    await visitor.press(mod, await visitor.slash(mod, "admin season", name="Весна"), Verb.NEW_SEASON)
    await visitor.slash(ada, "leaderboard", season="1")
    await visitor.slash(ada, "profile")


async def a_league(club, visitor, mod, *players):
    create = {"game": "seeker", "name": "Кубок", "table_size": 2, "heats": 1}
    await visitor.slash(mod, "tournament create", repeat="monthly", **create)
    post = last_with(club, visitor, Verb.SIGN_UP)
    for player in players:
        await visitor.press(player, post, Verb.SIGN_UP)
    await visitor.press(players[5], post, Verb.WITHDRAW)
    await visitor.slash(players[0], "games")
    await visitor.slash(mod, "tournament start")
    await next_wave(club)
    await visitor.press(
        players[4], await visitor.press(players[4], post, Verb.WITHDRAW), Verb.WITHDRAW_CONFIRMED
    )
    for _ in range(2):
        await visitor.slash(players[0], "tournament standings")
        await decide_tables(club, *players)
        visitor.look_afresh(Verb.STANDINGS, Verb.HEATS, Verb.LEAGUE)
    await visitor.slash(players[0], "tournament standings")
    await visitor.slash(mod, "tournament create", **create | {"name": "Чаша", "heats": 2})
    post = last_with(club, visitor, Verb.SIGN_UP)
    for player in players[:5]:  # An odd field has byes.
        await visitor.press(player, post, Verb.SIGN_UP)
    await visitor.slash(mod, "tournament start", name="Чаша")
    await visitor.press(mod, await visitor.slash(mod, "tournament cancel", name="Чаша"), Verb.CALL_OFF)


async def a_whole_turn_in_text_only(club, visitor, mod, ada, bo, *_):
    match = await start(visitor, [ada, bo], "towers")
    mover = ada if (await latest_match(club)).awaits(ada.id) else bo
    await visitor.slash(mover, "preferences", text_only=True)
    panel = mover.panel
    for _ in range(20):
        if visitor.offers(panel, Verb.PRESS):
            panel = await visitor.press(mover, panel, Verb.PRESS)
    await visitor.slash(mover, "replay", match=match)
    await visitor.slash(mover, "preferences", text_only=False)
    await visitor.slash(mod, "admin cancel", match=match)


async def voiding_and_erasing(club, visitor, mod, ada, bo, *_):
    await visitor.press(mod, await visitor.slash(mod, "admin void", player=ada.member), Verb.VOID_WINS)
    await visitor.press(mod, await visitor.slash(mod, "admin void", player=ada.member), Verb.VOID_PLAYER)
    await visitor.press(bo, await visitor.slash(bo, "forget-me"), Verb.FORGET)
    await visitor.slash(ada, "replay", match="4")
    await club.env.advance_time(DAY)


SCENES = (
    *(an_empty_server, preferences, a_lesson_and_the_puzzle, a_lobby, a_table_that_fills_late, a_match),
    *(two_matches_and_a_change_of_seats, troubles, the_front_door, the_ladder, a_league),
    *(a_whole_turn_in_text_only, the_other_games, voiding_and_erasing),
)


async def suggestions(club, mod, player):
    for command in club.env.bot.tree.walk_commands():
        for option in getattr(command, "parameters", ()):
            if option.autocomplete:
                asker = mod if command.qualified_name.startswith(("admin", "tournament")) else player
                await asker.suggest(command.qualified_name, option.name)
