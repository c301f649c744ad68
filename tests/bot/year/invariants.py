"""What must hold, by name. The store says what is so, and the simulated Discord what people are told."""

import re
from contextlib import contextmanager
from copy import deepcopy
from datetime import UTC, datetime

from bot.messages.tournament_names import full_title
from data.errors import StoreError
from data.outbox import PUT_OFF, TIDYING
from tests.bot.harness import HOUR
from tests.bot.year.screen import rows, time_after
from tests.bot.year.world import DAY, INVISIBLE, SCRIPTS, TIMING, USERNAMES

KEPT = "a server is erased only after 30 days of running without the bot"
MARK_HEALS = "a wrong mark of removal heals"
TIME_BACK = "an outage or a clock's jump costs no time"
CUT_OFF = "no deadline passes in a server that is out of reach"
DELIVERED = "every post that is owed is on show, once"
BACK_OFF = "refused posts are tried ever less often"
IDLE = "nothing is sent while nothing changes"
ONE_ACCOUNT = "every page gives the same result"
LEAVING = "leaving gains no rating"
CHEATS = "voiding a cheat's wins leaves the wins of those who beat them"
NO_FREE_TITLE = "nobody reaches a final or a title without a move"
STANDINGS_KEPT = "a finished tournament keeps its standings"
CURRENT_NAME = "a name is the present one, in that server"
NAMESAKES = "namesakes are told apart"
LEGIBLE = "a name is visible, drawable and safe beside numbers"
ERASED = "nothing names or reaches an erased person"
ON_SHOW = "deadlines, holidays and pauses are shown as they are"
BUTTONS_WORK = "a button on show is not refused"
WARNINGS = "a warning or an answer says what happens"
ONE_TAP = "a double tap makes one move"
LOST_BUTTONS = "a button of a lost match does nothing"
APART = "nothing done in one server touches the other"
NO_ERRORS = "the bot logs no error but the store's"
ALL = [
    *(KEPT, MARK_HEALS),
    *(TIME_BACK, CUT_OFF, DELIVERED, BACK_OFF, IDLE),
    *(ONE_ACCOUNT, LEAVING, CHEATS, NO_FREE_TITLE, STANDINGS_KEPT),
    *(CURRENT_NAME, NAMESAKES, LEGIBLE, ERASED),
    *(ON_SHOW, BUTTONS_WORK, WARNINGS),
    *(ONE_TAP, LOST_BUTTONS, APART, NO_ERRORS),
]

NAME = re.compile("|".join([*(f"{start}[{digits}]{{3}}" for start, digits in SCRIPTS.values()), *USERNAMES]))
_UNISOLATED = re.compile(f"(^|\u2069)[^\u2068]*{SCRIPTS['right to left'][0]}")
_NAMELESS = ("A former player", "A removed player", "Computer")
_OF_A_SERVER = (
    "SELECT settings FROM guilds WHERE id = ?",
    "SELECT id, version FROM matches WHERE guild_id = ? AND open",
    "SELECT count(*), sum(version) FROM matches WHERE guild_id = ? AND snapshot IS NOT NULL",
    "SELECT * FROM tournaments JOIN entrants ON id = tournament_id WHERE guild_id = ?",
    "SELECT * FROM ladders JOIN ladder_standings ON id = ladder_id WHERE guild_id = ?",
    *(f"SELECT * FROM {table} WHERE guild_id = ?" for table in ("bans", "ladder_seasons", "appointments")),
    "SELECT user_id, name FROM memberships WHERE guild_id = ?",
)


def after_each_change(world):
    """Judge all that the bot has sent since the last look, by the facts before it or after it."""
    errors = [each for each in world.errors.records if not _is_the_stores(each)]
    world.check(
        NO_ERRORS, not (errors or world.env.errors), *map(world.errors.format, errors), *world.env.errors
    )
    world.errors.records.clear()
    facts, before = world.facts, world.names_before
    for change in world.screen.changes:
        _check_names(world, change.post, change.new_picture, [before, facts])
        for user_id in before.erased & facts.erased:
            named = f"<@{user_id}>" in change.post.text or change.post.reader == user_id
            world.check(ERASED, not named, change.post)
    world.screen.changes.clear()
    for server, user_id in world.heard:
        facts.names[server.id, user_id] = {server.nicknames[user_id]}
    world.heard.clear()
    world.names_before = deepcopy(facts)
    for server in world.servers:
        _nothing_is_deleted(world, server)


def _is_the_stores(record):
    return bool(record.exc_info) and isinstance(record.exc_info[1], StoreError)


def _nothing_is_deleted(world, server):
    sql = "SELECT id FROM matches WHERE guild_id = ? AND snapshot IS NOT NULL"
    facts, kept = world.facts, {match_id for (match_id,) in world.stored(sql, server.id)}
    erased = server.lost and not world.stored("SELECT 1 FROM guilds WHERE id = ?", server.id)
    if erased or not kept >= facts.kept.get(server.id, kept):
        long_gone = server.lost == "removed" and server.lost_for >= 30 * DAY
        world.check(KEPT, long_gone or not facts.kept.get(server.id), server)
        facts.banned = {each for each in facts.banned if each[0] != server.id}
        facts.leaderboards.discard(server.id)
        facts.puzzles.discard(server.id)
        facts.standings.pop(server.id, None)
        world.screen.lost |= {post.id for post in world.screen.posts.values() if post.guild_id == server.id}
    elif server.lost and kept:
        world.check(
            KEPT, server.lost != "removed" or server.lost_for < 30.5 * DAY or world.writes_fail, server
        )
    facts.kept[server.id] = kept


def no_wrong_mark(world, server):
    marks = world.stored("SELECT removed_at FROM guilds WHERE id = ? AND removed_at NOT NULL", server.id)
    world.check(MARK_HEALS, not marks, server.guild.name)


def _check_names(world, post, with_picture, known):
    picture = post.picture if with_picture else []
    drawn = " ".join(word for part in picture for word in part)
    written = "\n".join([post.text, *post.buttons.values()])
    if not (found := set(NAME.findall(f"{written} {drawn}"))):
        return
    homes = [each.id for each in world.servers if each.id == post.guild_id and post.public]
    homes = homes or [each.id for each in world.servers if f"/channels/{each.id}/" in post.text]
    allowed, erased = set(), set()
    for facts in known:
        for (guild_id, user_id), names in facts.names.items():
            hidden = post.public and (guild_id, user_id) in facts.banned
            if guild_id in homes or not homes or post.text.startswith("## Your matches"):
                group = erased if user_id in facts.erased else set() if hidden else allowed
                group |= {*names, world.users[user_id].name}
    if erased:
        world.check(ERASED, not found & erased - allowed, post)
    world.check(CURRENT_NAME, found <= allowed, found - allowed, post)
    unsafe = INVISIBLE in written + drawn or any(map(_UNISOLATED.search, written.split("\n")))
    world.check(LEGIBLE, not unsafe and SCRIPTS["undrawable"][0] not in drawn, post)
    lists = [[name for _, name, _ in rows(post)], *picture]
    lists += [line.split(": ")[-1].split(", ") for line in post.text.split("\n") if "Signed up" in line]
    for names in lists:
        names = [each for each in names if NAME.search(each)]
        if len({NAME.search(each)[0] for each in names}) < len(names):
            world.check(NAMESAKES, len(set(names)) == len(names), post)


def _is_called(world, server, user_id, shown):
    if user_id is None or user_id in world.facts.erased or (server.id, user_id) in world.facts.banned:
        return any(each in shown for each in _NAMELESS)
    return any(name in shown for name in world.facts.names[server.id, user_id])


def all_is_on_show(world, server):
    """For a server in which nothing is wrong."""
    sql = "SELECT letter, held_by FROM outbox WHERE guild_id = ? AND lane > ? AND letter != ?"
    owed = world.stored(sql, server.id, TIDYING, PUT_OFF)
    world.check(DELIVERED, not owed, owed)
    kept_up = []
    for match in world.matches(server, "lobby", "live"):
        kept_up += (_lobby if match.status == "lobby" else _live_match)(world, server, match)
    for tournament in world.tournaments(server, "sign_up", "playing"):
        kept_up += _open_tournament(world, server, tournament)
    today = datetime.fromtimestamp(world.now(), UTC)
    for wanted, pattern in (
        (world.facts.leaderboards, r"### 🏆 Leaderboard.*\(live\)"),
        (world.facts.puzzles, rf"🧩 \*\*Puzzle for {today:%a} {today.day} {today:%b}\*\*"),
    ):
        if server.id in wanted:
            posts = world.screen.public(server, pattern)
            world.check(DELIVERED, len(posts) == 1 or (posts and world.clock_was_wrong), pattern, *posts)
            kept_up += posts[-1:]
    for post in kept_up + world.screen.public(server, "## 🏆 .*( is over| · )|## 👑"):
        _check_names(world, post, post.text.startswith(("## 🏆", "## 👑", "### 🏆")), [world.facts])


def _shows_time(world, post, words, match_time):
    shown = time_after(words, post.text)
    # Downtime of under a minute is not worth correcting every message for.
    world.check(ON_SHOW, shown and abs(shown - world.when(match_time)) < 62, world.when(match_time), post)


def _lobby(world, server, match):
    card = world.screen.card(server, match)
    world.check(DELIVERED, card and card.button("Leave"), match, card)
    listed = [name for _, name, _ in rows(card)]
    people = [(seat.user_id, name) for seat, name in zip(match.seats, listed, strict=False) if not seat.level]
    right = len(listed) == len(match.seats) and all(_is_called(world, server, *each) for each in people)
    world.check(ON_SHOW, right, match, card)
    _shows_time(world, card, "Closes", match.deadline)
    return [card]


def _live_match(world, server, match):
    board, card, kept_up = world.screen.board(match), world.screen.card(server, match), []
    # A board is not watched: it comes back when it is next edited.
    if not any(
        f"1:turn:{match.key}" in each.buttons and each.id > (board.id if board else 0)
        for each in world.deleted
    ):
        world.check(DELIVERED, board, "No board", match)
        _status(world, server, match, board, "due")
        if not match.pause:
            awaited = re.search("Waiting for (.*?) · due", board.text)[1]
            named = all(
                _is_called(world, server, match.seats[seat].user_id, awaited) for seat in match.waiting
            )
            world.check(ON_SHOW, named and awaited.count("**") == 2 * len(match.waiting), match, board)
        kept_up.append(board)
    for seat, chair in enumerate(match.seats):
        panel = chair.present and world.screen.panel(chair.user_id, match)
        put_off = world.stored(
            "SELECT 1 FROM outbox WHERE match_id = ? AND lane = ?", match.id, chair.user_id
        )
        if match.awaits(chair.user_id) and chair.present and not put_off:
            playable = panel and any(f"1:p:{match.key}:{match.decision}:" in each for each in panel.buttons)
            world.check(DELIVERED, playable, f"No working panel for seat {seat}", match, panel)
        current = panel and world.stored(
            "SELECT 1 FROM prompts WHERE match_id = ? AND stage = ? AND message_id = ?",
            *(match.id, match.stage, panel.id),
        )
        if current and not put_off:
            _status(world, server, match, panel, "[Dd]ue")
            world.check(BUTTONS_WORK, not (match.pause and panel.moves()), match, panel)
            kept_up.append(panel)
    return [*kept_up, *filter(None, [card])]


def _status(world, server, match, post, due):
    world.check(ON_SHOW, ("Paused" in post.text) == bool(match.pause), match, post)
    if not match.pause:
        _shows_time(world, post, due, match.deadline)
        away = [each for each in match.user_ids if world.holiday_until(each) and match.time_limit >= 6 * HOUR]
        shown = sorted(map(int, re.findall(r"is away until <t:(\d+):", post.text)))
        world.check(ON_SHOW, shown == sorted(int(world.holiday_until(each)) for each in away), match, post)


def _open_tournament(world, server, tournament):
    posts = world.screen.tournament(server, tournament)
    world.check(DELIVERED, len(posts) == 1, tournament, *posts)
    signing_up = tournament.status == "sign_up"
    world.check(BUTTONS_WORK, bool(posts[0].button("Sign up")) == signing_up, tournament, posts[0])
    if signing_up:
        _shows_time(world, posts[0], "It starts", tournament.closes_at)
        entrants = world.entrants(tournament).values()
        count = f"Signed up ({len(entrants)})" if entrants else "Nobody has signed up"
        named = all(_is_called(world, server, each, posts[0].text) for each in entrants)
        world.check(ON_SHOW, count in posts[0].text and named, entrants, posts[0])
    return posts


def _time_left(world):
    now, left = world.match_time(), {}
    for server in world.servers:
        for match in world.matches(server, "lobby", "live"):
            # A holiday runs by the calendar.
            if not (
                match.pause or any(seat.holiday_until or world.holidays(seat.user_id) for seat in match.seats)
            ):
                left[f"Match {match.id}, stage {match.stage}"] = match.deadline - now, match.time_limit
        for each in world.tournaments(server, "sign_up"):
            left[full_title(each)] = each.closes_at - now, each.sign_up_lasts
    return left


@contextmanager
def time_is_given_back(world):
    before = _time_left(world)
    yield
    after = _time_left(world)
    for what, (left, limit) in before.items():
        if left > 60:
            most = max(left + TIMING.heartbeat, limit + DAY / 2, 2 * DAY)
            world.check(TIME_BACK, left - 5 <= after.get(what, (0,))[0] <= most, what, left, after.get(what))


def _deadlines_passed(world, server):
    misses = {
        each.id: sum(seat.misses_in_all for seat in each.seats) for each in world.matches(server, "live")
    }
    return misses, [
        each.id for each in (*world.matches(server, "lobby"), *world.tournaments(server, "sign_up"))
    ]


@contextmanager
def while_time_passes(world, seconds):
    cut_off = [
        (each, _deadlines_passed(world, each)) for each in world.servers if each.lost in ("removed", "outage")
    ]
    erasing = world.stored("SELECT 1 FROM appointments WHERE topic = 'erasure'")
    calm, first = all(each.calm for each in world.servers), len(world.screen.changes)
    world.refused.clear()
    yield
    for server, before in cut_off:
        if any(before) and server.lost_for < 30 * DAY and not erasing:
            world.check(
                CUT_OFF, _deadlines_passed(world, server) == before, before, _deadlines_passed(world, server)
            )
    for server in world.servers:
        if server.refusal:
            sql = "SELECT DISTINCT match_id, bulletin_id, lane FROM outbox WHERE guild_id = ?"
            lanes, an_hour = len(world.stored(sql, server.id)), 1 if server.refusal[1] == 403 else 12
            most = 3 * (lanes + 1) * (9 + an_hour * seconds / HOUR)
            world.check(BACK_OFF, world.refused[server.id] <= most, world.refused, most, server)
    if calm:
        # A lobby's card is edited to find out whether it has been deleted.
        edits = [
            each for each in world.screen.changes[first:] if each.before and not each.post.button("Leave")
        ]
        idle = [each.post for each in edits if _timeless(each.post) == _timeless(each.before)]
        world.check(IDLE, not idle, *idle)


def _timeless(post):
    return re.sub(r"Last updated <t:\d+", "", post.words)


@contextmanager
def the_other_is_untouched(world, server):
    other = next(each for each in world.servers if each is not server)
    watching = other.calm and not any(map(world.holiday_until, server.members))
    before = [world.stored(sql, other.id) for sql in _OF_A_SERVER] if watching else None
    yield
    if watching:
        sent = [each.post for each in world.screen.changes if not each.by_answer]
        theirs = [each for each in sent if each.guild_id == other.id or f"/channels/{other.id}/" in each.text]
        after = [world.stored(sql, other.id) for sql in _OF_A_SERVER]
        changed = [pair for pair in zip(before, after, strict=True) if pair[0] != pair[1]]
        world.check(APART, not (theirs or changed), *theirs, *changed)


async def results_agree(world, server):
    ladder = await world.command(server, None, "leaderboard", game="overall")
    for post in world.screen.public(server, r"### 🏆 Leaderboard.*\(live\)"):
        if server.id in world.facts.leaderboards:
            world.check(ONE_ACCOUNT, rows(post) == rows(ladder), post, ladder)
    for podium in world.screen.public(server, "## 🏆 .* is over")[-2:]:
        await _podium(world, server, podium)
    finished = world.matches(server, "finished")
    for match in finished[-2:] + [each for each in [world.some(finished)] if each]:
        await _finished_match(world, server, match, ladder)
    for tournament in world.tournaments(server, "playing", "finished"):
        await _tournament(world, server, tournament)


async def _podium(world, server, podium):
    if not (key := podium.button("Final standings")):
        return
    season = await world.press(None, podium, key)
    top = {(rank, re.search(r"rating (\S+?)\b", rest)[1]) for rank, _, rest in rows(season) if int(rank) <= 3}
    steps = re.findall(r"^([🥇🥈🥉]) (.*) · rating (\d+)", podium.text, re.MULTILINE)
    same = top == {(str("🥇🥈🥉".index(medal) + 1), rating) for medal, _, rating in steps}
    named = all(NAME.search(names)[0] in season.text for _, names, _ in steps)
    world.check(ONE_ACCOUNT, same and named, podium, season)


async def _finished_match(world, server, match, ladder):
    card = world.screen.card(server, match)
    if card and card.id not in world.screen.edited_in_lost_time:
        world.check(ONE_ACCOUNT, ("Voided" in card.text) == match.voided, match, card)
    key = f"1:replay:{match.key}"
    world.check(DELIVERED, any(key in post.buttons for post in world.screen.ever), "No final post", match)
    if not (
        user_id := world.some(
            each for each in match.players_ever if each in world.people(server) and each in match.named_ids
        )
    ):
        return
    member, board = (
        server.members[user_id],
        await world.command(server, user_id, "board", match=str(match.id)),
    )
    world.check(ONE_ACCOUNT, ("has voided" in board.text) == match.voided, board)
    profile = await world.command(server, None, "profile", player=member, game=match.game)
    line = re.search(rf"^`Match {match.id}` .*", profile.text, re.MULTILINE)
    seat = next(
        (index for index, each in enumerate(match.seats) if each.present and each.user_id == user_id), None
    )
    if match.voided or not line:
        crowded_out = profile.text.count("`Match ") == 5
        took_no_part = seat is None and not any(
            each.starter and each.starter.id == user_id for each in match.seats
        )
        world.check(ONE_ACCOUNT, not line and (match.voided or crowded_out or took_no_part), match, profile)
        return
    won = seat in match.outcome.winners
    world.check(
        ONE_ACCOUNT, bool(re.search(r"\*\*(won|shared the win)", line[0])) == won, match, line[0], board
    )
    if won:
        verdict = re.search(r".* (wins|share).*", board.text)
        world.check(ONE_ACCOUNT, verdict and _is_called(world, server, user_id, verdict[0]), line[0], board)
    if step := re.search(r"rating ([+−]\d+)", line[0]):
        own = [
            each
            for each in board.text.split("\n")
            if "→" in each and _is_called(world, server, user_id, each)
        ]
        world.check(ONE_ACCOUNT, any(f"({step[1]})" in each for each in own), line[0], board)
    if "left the game" in line[0]:
        world.check(LEAVING, "rating +" not in line[0], line[0])
    profile = await world.command(server, None, "profile", player=member, game="overall")
    if place := re.search(r"All games: \*\*(\d+).* · (\d+)\w\w of \d+ · won (\d+) of (\d+)", profile.text):
        rating, rank, wins, games = place.groups()
        figures = re.compile(rf"\*\*rating {rating}\b.* · {games} games? · {wins} wins?")
        own = [(each, rest) for each, name, rest in rows(ladder) if _is_called(world, server, user_id, name)]
        world.check(
            ONE_ACCOUNT, any(each == rank and figures.match(rest) for each, rest in own), profile, ladder
        )


async def _tournament(world, server, tournament):
    entrants, final = world.entrants(tournament), tournament.final
    keys = [str(world.match(table.match_id).key) for table in tournament.tables if table.match_id]
    movers = {user_id for key, user_id in world.facts.moved if key in keys}
    if final and len(tournament.tables) > 1:
        finalists = {entrants[number] for number in final.players} - {None}
        world.check(NO_FREE_TITLE, finalists <= movers, tournament, movers)
    if tournament.status != "finished":
        return
    title = re.escape(full_title(tournament))
    world.check(
        DELIVERED, world.screen.was_posted(server, f"## 👑 {title} is over"), "No champion", tournament
    )
    page = await world.command(server, None, "tournament standings", name=full_title(tournament))
    verdict = re.search(r".*(is champion|share the title|no champion)", page.text)[0]
    for post in world.screen.public(server, f"## 👑 {title} is|## 🏆 {title} · "):
        world.check(ONE_ACCOUNT, verdict in post.text, page, post)
    sql = "SELECT user_id FROM entrants WHERE tournament_id = ? AND champion AND user_id NOT NULL"
    for (user_id,) in world.stored(sql, tournament.id):
        world.check(NO_FREE_TITLE, user_id in movers, tournament, movers)
        world.check(
            ONE_ACCOUNT, "no champion" not in verdict and _is_called(world, server, user_id, verdict), page
        )
    standings = [(rank, rest.split(" · ")[0]) for rank, _, rest in rows(page)]
    seen = world.facts.standings.setdefault(server.id, {})
    if tournament.id in seen:
        world.check(STANDINGS_KEPT, standings == seen[tournament.id], seen[tournament.id], page)
    seen[tournament.id] = standings
