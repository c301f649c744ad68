"""What players and admins do. Each returns False if it found nothing to act on."""

import re

from bot.messages.tournament_names import full_title
from tests.bot.harness import HOUR
from tests.bot.year import invariants as rule
from tests.bot.year.screen import rows
from tests.bot.year.world import INVISIBLE, SCRIPTS

SOLUTION = (
    "East",
    "Switch",
    "B5 red",
    "B4 gold",
    "Blink",
    "Wizard 1",
    "C3",
    "Move wizard 2",
    "Move wizard 1",
)
NOT_PRESSED_AGAIN = re.compile(r"1:(forget!|void|replay|review|post-|learn|lesson|boards|solo|rules|l:post)")
"""Those that are slow to answer, and the confirmations whose effects the machine must know of."""


async def _press(world, user_id, post, label):
    """Press the button if it is there."""
    key = post and post.button(label)
    return await world.press(user_id, post, key) if key else None


def _seated(world, server, *statuses):
    """Some match and one of its people, or two Nones."""
    pairs = [(match, each) for match in world.matches(server, *statuses) for each in match.user_ids]
    return world.some(pair for pair in pairs if pair[1] not in world.facts.erased) or (None, None)


async def open_lobby(world, server):
    people = world.people(server)
    game, limit = (
        world.some(["seeker"] * 4 + ["towers"]),
        world.some(["1h", "24h", "24h", "3 days", "7 days"]),
    )
    if len(world.matches(server, "lobby")) > 1 or not people:
        return False
    return await world.command(server, world.some(people), f"play {game}", time_limit=limit)


async def join(world, server, lobby=None):
    lobby = lobby or world.some(world.matches(server, "lobby"))
    user_id = lobby and world.some(each for each in world.people(server) if each not in lobby.user_ids)
    if not (user_id and await _press(world, user_id, world.screen.card(server, lobby), "Join")):
        return False
    if server.calm and not lobby.invited:
        world.check(rule.BUTTONS_WORK, user_id in world.match(lobby.id).user_ids, "Join", lobby)
    return True


async def leave_lobby(world, server):
    lobby, user_id = _seated(world, server, "lobby")
    return bool(lobby and await _press(world, user_id, world.screen.card(server, lobby), "Leave"))


async def start_match(world, server):
    if not world.matches(server, "lobby"):
        await open_lobby(world, server)
    if not (lobby := world.some(world.matches(server, "lobby"))):
        return False
    for _ in range(world.some([1, 1, 2])):
        await join(world, server, world.match(lobby.id))
    lobby = world.match(lobby.id)
    if lobby.creator_id in world.people(server):
        pressed = await _press(world, lobby.creator_id, world.screen.card(server, lobby), "Start")
        if pressed and server.calm and lobby.time_limit > 6 * HOUR:
            world.check(rule.BUTTONS_WORK, world.match(lobby.id).status == "live", "Start", pressed.text)
    for _ in range(2 * (world.random.random() < 0.7)):
        await _play_a_stage(world, server, lobby.id)
    return True


async def _move(world, server, match, seat):
    user_id = match.seats[seat].user_id
    panel = world.screen.panel(user_id, match)
    if user_id in world.facts.erased or not (panel and panel.buttons):
        return False
    choice = world.some(panel.moves() or [each for each in panel.buttons if each.startswith("1:p:")])
    answer = choice and await world.press(user_id, panel, choice)
    if answer and server.calm:
        refused = re.search("did nothing|not played|no seat|is over\\.", answer.text)
        world.check(rule.BUTTONS_WORK, not refused, panel.text, answer.text)
    return bool(answer)


async def _play_a_stage(world, server, match_id):
    stage = world.match(match_id).stage
    for _ in range(6):
        match = world.match(match_id)
        if match.status != "live" or match.pause or not match.waiting:
            return False
        if match.stage != stage:
            return True
        if not await _move(world, server, match, match.waiting[0]):
            return False
    return False


async def move(world, server):
    match = world.some(each for each in world.matches(server, "live") if each.waiting and not each.pause)
    return bool(match) and await _move(world, server, match, world.some(match.waiting))


async def play_everywhere(world, server):
    """So that fewer matches end by everyone missing their deadlines."""
    return any([await _play_a_stage(world, server, match.id) for match in world.matches(server, "live")[:4]])


async def play_out(world, server):
    match = world.some(each for each in world.matches(server, "live") if each.game == "seeker")
    while match and await _play_a_stage(world, server, match.id):
        pass
    return bool(match)


async def double_tap(world, server):
    last = [each for each in world.matches(server, "live") if each.game == "seeker" and not each.pause]
    if not (match := world.some(each for each in last if each.waiting and server.calm)):
        return False
    for seat in match.waiting[1:]:
        await _move(world, server, match, seat)
    match = world.match(match.id)
    user_id = match.waiting and match.seats[match.waiting[0]].user_id
    if not (user_id and (panel := world.screen.panel(user_id, match)) and panel.moves()):
        return False
    await world.wait(1)
    await world.press(user_id, panel, panel.moves()[0])
    version = world.match(match.id).version
    await world.wait(world.random.uniform(0.25, 0.6))
    if (panel := world.screen.posts[panel.id]).moves():
        await world.press(user_id, panel, panel.moves()[0])
        world.check(rule.ONE_TAP, world.match(match.id).version == version, panel.text)
    return True


async def press_an_old_button(world, server):
    """Of any message at all, and by preference one that a restore has made the bot forget."""
    shown, lost = world.env.backend.messages, world.screen.lost
    offers = [
        (post, key)
        for post in world.screen.posts.values()
        if post.id in shown.get(post.channel_id, ()) and post.guild_id in (None, server.id)
        if post.reader is None or post.reader in world.people(server)
        for key in post.buttons
        if not NOT_PRESSED_AGAIN.match(key)
    ]
    known = {
        str(each.key) for one in world.servers for each in world.matches(one, "lobby", "live", "finished")
    }
    known |= {str(each.key) for one in world.servers for each in world.matches(one, "closed")}
    of_matches = re.compile(r"1:(?:join|leave|cpu|start|turn|p|pause|resume|resign!|take|rematch):([^:]+)")
    orphans = [
        (post, key)
        for post, key in offers
        if post.id in lost and (found := of_matches.match(key)) and found[1] not in known
    ]
    taken = {key.partition(".")[0] for key in known}
    orphans = [each for each in orphans if each[1].split(":")[2].partition(".")[0] in taken] or orphans
    orphans = orphans if world.random.random() < 0.7 else []
    if not (offers and world.people(server)):
        return False
    post, key = world.some(orphans or offers)
    versions = world.stored("SELECT id, version FROM matches")
    answer = await world.press(post.reader or world.some(world.people(server)), post, key)
    if orphans and server.calm:
        unchanged = world.stored("SELECT id, version FROM matches") == versions
        world.check(rule.LOST_BUTTONS, unchanged and "no longer kept" in answer.text, key, answer.text)
    return True


async def resign(world, server):
    match, user_id = _seated(world, server, "live")
    question = match and await world.command(server, user_id, "resign", match=str(match.id))
    if not (question and await _press(world, user_id, question, "Resign")):
        return False
    if server.calm and world.match(match.id).status == "finished":
        profile = await world.command(server, user_id, "profile", game=match.game)
        lost_rating = bool(re.search(rf"`Match {match.id}` · left the game · rating [−-]", profile.text))
        if "and lose rating." in question.text or "unrated" in question.text:
            world.check(
                rule.WARNINGS, lost_rating == ("lose rating" in question.text), question.text, profile.text
            )
    return True


async def _under_more(world, server, match, user_id, *labels):
    menu = await _press(world, user_id, world.screen.board(match), "More")
    label = menu and next((each for each in labels if menu.button(each)), None)
    return label and await _press(world, user_id, menu, label)


async def take_over(world, server):
    live = world.matches(server, "live")
    match = world.some(each for each in live if any(seat.abandoned for seat in each.seats))
    user_id = match and world.some(each for each in world.people(server) if each not in match.named_ids)
    if not (user_id and (answer := await _under_more(world, server, match, user_id, "Take over"))):
        return False
    if server.calm:
        world.check(rule.BUTTONS_WORK, user_id in world.match(match.id).user_ids, "Take over", answer.text)
    return True


async def pause_or_resume(world, server):
    match, user_id = _seated(world, server, "live")
    if not match:
        return False
    if match.pause:
        return bool(await _under_more(world, server, match, user_id, "Resume"))
    voters = [each for each in match.user_ids if each not in world.facts.erased]
    return any([await _under_more(world, server, match, each, "Ask to", "Agree to") for each in voters])


async def rematch(world, server):
    match, user_id = _seated(world, server, "finished")
    key = match and f"1:rematch:{match.key}"
    post = world.some(each for each in world.screen.standing() if each.public and key in each.buttons)
    return bool(post and await world.press(user_id, post, key))


async def play_from_here(world, server):
    """From the first board of a match that is over, and then a move in the private game."""
    match, user_id = _seated(world, server, "finished")
    key = match and f"1:replay:{match.key}"
    post = world.some(each for each in world.screen.standing() if each.public and key in each.buttons)
    page = post and await world.press(user_id, post, key)
    page = await _press(world, user_id, page, "Board by board")
    if not (panel := await _press(world, user_id, page, "Play from here")):
        return False
    if server.calm:
        begun = world.match(world.stored("SELECT max(id) FROM matches")[0][0])
        world.check(rule.BUTTONS_WORK, begun.private and not begun.rated, "Play from here", panel.text)
    if panel.moves():
        await world.press(user_id, panel, world.some(panel.moves()))
    return True


async def take_a_holiday(world, server):
    _, user_id = _seated(world, server, "live", "lobby")
    return bool(user_id and await world.command(server, user_id, "holiday", days=world.some([0, 1, 3])))


async def set_quiet_hours(world, server):
    _, user_id = _seated(world, server, "live")
    hours = world.some(["22-7", "9-17", "off"])
    return bool(user_id and await world.command(server, user_id, "preferences", quiet_hours=hours))


async def rename(world, server):
    user_id = world.some(each for each in server.members if each not in world.facts.erased)
    namesake = world.some(server.nicknames[each] for each in world.people(server) if each != user_id)
    kind = world.some([*SCRIPTS, "invisible", "namesake", "namesake"])
    if kind == "namesake" and namesake and not namesake.startswith("u"):
        world.rename(server, user_id, namesake)
    else:
        world.rename(server, user_id, world.new_name(kind) if kind in SCRIPTS else INVISIBLE)
    await world.command(server, user_id, "tables")


async def erase(world, server):
    if len(world.facts.erased) > 1 or not (user_id := world.some(set(server.members) - world.facts.erased)):
        return False
    question = await world.command(server, user_id, "forget-me")
    rule.after_each_change(world)
    answer = await _press(world, user_id, question, "Erase me")
    begun = world.stored("SELECT 1 FROM appointments WHERE subject = ?", str(user_id))
    if answer and ("You are erased" in answer.text or begun):
        world.facts.erased.add(user_id)
        world.check(rule.WARNINGS, "not saved" not in answer.text, "Erase me", answer.text)
    return True


async def come_back_afresh(world, server):
    unfinished = world.stored("SELECT 1 FROM appointments WHERE topic = 'erasure'")
    if unfinished or not (user_id := world.some(sorted(world.facts.erased))):
        return False
    world.facts.erased.remove(user_id)
    for each in world.servers:
        if user_id in each.members:
            world.facts.names[each.id, user_id] = set()
            world.rename(each, user_id, world.new_name())
    return True


async def solve_the_puzzle(world, server):
    if not (user_id := world.some(world.people(server))):
        return False
    page = await world.command(server, user_id, "puzzle")
    for label in SOLUTION:
        if not (page := await _press(world, user_id, page, label)):
            return False
    return True


async def create_tournament(world, server):
    if world.tournaments(server, "sign_up") or len(world.tournaments(server, "playing")) > 1:
        return False
    terms = {"table_size": world.some([2, 2, 4]), "heats": world.some([1, 1, 2])}
    terms |= {"starts_in": world.some(["2h", "8h", "2d"]), "time_limit": world.some(["6h", "24h"])}
    terms |= {"repeat": "monthly"} if world.random.random() < 0.3 else {}
    name = f"{server.guild.name} Cup {world.new_name()[4:]}"
    await world.command(server, None, "tournament create", game="seeker", name=name, **terms)
    await sign_up(world, server)
    if world.random.random() < 0.4:
        await start_tournament(world, server)
    return True


async def sign_up(world, server):
    tournament = world.some(world.tournaments(server, "sign_up"))
    if not (tournament and (post := world.some(world.screen.tournament(server, tournament)))):
        return False
    for user_id in world.people(server):
        answer = world.random.random() < 0.8 and await _press(world, user_id, post, "Sign up")
        if answer and server.calm:
            world.check(rule.BUTTONS_WORK, "You are in" in answer.text, "Sign up", answer.text)
    return True


async def start_tournament(world, server):
    tournament = world.some(world.tournaments(server, "sign_up"))
    return bool(
        tournament and await world.command(server, None, "tournament start", name=full_title(tournament))
    )


async def hurry_tournament(world, server):
    """Each table plays a round or two, and then all but one resign."""
    tables = [each for each in world.matches(server, "live") if each.table_rules.event]
    for match in tables:
        await _play_a_stage(world, server, match.id)
        for user_id in world.random.sample(match.user_ids, len(match.user_ids))[1:]:
            if user_id not in world.facts.erased:
                question = await world.command(server, user_id, "resign", match=str(match.id))
                await _press(world, user_id, question, "Resign")
    return bool(tables)


async def withdraw(world, server):
    tournament = world.some(world.tournaments(server, "sign_up", "playing"))
    entered = world.entrants(tournament).values() if tournament else ()
    user_id = world.some(each for each in world.people(server) if each in entered)
    post = user_id and world.some(world.screen.tournament(server, tournament))
    if not (post and (question := await _press(world, user_id, post, "Withdraw"))):
        return False
    await _press(world, user_id, question, "Withdraw")
    return True


async def cancel_tournament(world, server):
    tournament = world.some(world.tournaments(server, "planned", "sign_up", "playing"))
    question = tournament and await world.command(
        server, None, "tournament cancel", name=full_title(tournament)
    )
    return bool(await _press(world, None, question, "Cancel it"))


async def admin_acts_on_a_match(world, server):
    match, user_id = _seated(world, server, "live")
    if not match:
        return False
    acts = [("pause", {}), ("extend", {"by": "5h"}), ("extend", {"by": "2d"}), ("cancel", {})]
    acts.append(("replace", {"player": server.members[user_id]}))
    act, options = ("resume", {}) if match.pause else world.some(acts)
    await world.command(server, None, f"admin {act}", match=str(match.id), **options)
    return True


async def meddle_with_the_other_server(world, server):
    other = next(each for each in world.servers if each is not server)
    if not (match := world.some(world.matches(other, "live", "finished"))):
        return False
    act = world.some(["pause", "cancel"]) if match.open else "void"
    await world.command(server, None, f"admin {act}", match=str(match.id))
    return True


async def ban(world, server):
    if len(world.people(server)) < 5:
        return False
    user_id = world.some(world.people(server))
    if "is out of" in (await world.command(server, None, "admin ban", player=server.members[user_id])).text:
        world.facts.banned.add((server.id, user_id))
    return True


async def unban(world, server):
    banned = sorted(each for guild_id, each in world.facts.banned if guild_id == server.id)
    if not (user_id := world.some(each for each in banned if each not in world.facts.erased)):
        return False
    if "can play" in (await world.command(server, None, "admin unban", player=server.members[user_id])).text:
        world.facts.banned.remove((server.id, user_id))
    return True


async def void_a_match(world, server):
    if not (match := world.some(each for each in world.matches(server, "finished") if not each.voided)):
        return False
    world.facts.standings.pop(server.id, None)
    answer = await world.command(server, None, "admin void", match=str(match.id))
    world.check(rule.WARNINGS, not ("not saved" in answer.text and world.match(match.id).voided), answer.text)
    return True


async def void_a_cheats_wins(world, server):
    _, cheat = _seated(world, server, "finished")
    question = cheat and await world.command(server, None, "admin void", player=server.members[cheat])
    if not (question and f"1:void-wins!:{cheat}" in question.buttons):
        return False
    beaten = [
        match
        for match in world.matches(server, "finished")
        if not match.voided and not any(seat.taken_at is not None for seat in match.seats)
        if any(each.starter and each.starter.id != cheat for each in _winners(match))
        and not any(each.starter and each.starter.id == cheat for each in _winners(match))
    ]
    world.facts.standings.pop(server.id, None)
    await world.press(None, question, f"1:void-wins!:{cheat}")
    for match in beaten:
        if cheat in match.players_ever:
            card = world.screen.card(server, match)
            told = card and card.id not in world.screen.edited_in_lost_time and "Voided" in card.text
            world.check(rule.CHEATS, not (told or world.match(match.id).voided), match)
    return True


def _winners(match):
    return [match.seats[seat] for seat in match.outcome.winners]


async def turn_the_season(world, server):
    if world.random.random() < 0.4:
        return await world.command(server, None, "admin monthly-seasons", on=True)
    ladder = await world.command(server, None, "leaderboard", game="overall")
    return bool(rows(ladder) and await world.command(server, None, "admin season"))


async def keep_a_leaderboard(world, server):
    if server.id in world.facts.leaderboards:
        return False
    if "Here comes" in (await world.command(server, None, "admin leaderboard")).text:
        world.facts.leaderboards.add(server.id)
    return True


async def post_puzzles(world, server):
    if server.id in world.facts.puzzles or server.lost:  # discord.py cannot then look the channel up.
        return False
    if "not saved" not in (await world.command(server, None, "admin puzzle", channel=server.channel)).text:
        world.facts.puzzles.add(server.id)
    return True
