"""Compares what people were shown on the loopback Discord with what the bot has on disk.

Each check gives how many things it looked at, and a sentence for each one that is wrong.
"""

import re
import shutil
import time
from collections import Counter, defaultdict
from contextlib import asynccontextmanager
from itertools import pairwise
from pathlib import Path
from tempfile import TemporaryDirectory

from msgspec import json

from bot.games.seeker.keywords import DIRECTION_WORDS
from bot.host.clock import Clock
from bot.host.host import Host
from bot.host.loaded_match import load
from bot.host.views import record_of
from bot.messages import posts
from bot.ui import routes
from bot.ui.discord_message import content
from data import history
from data.database import Database
from data.ladder.standings import OVERALL
from data.match_model import Match
from engine.seeker.actions import Pick
from tests.loopback.party import AWAITED, YOUR_MOVE
from words import language_for, speaking


@asynccontextmanager
async def copy_of(database, games):
    """A host on a copy, so that recovering the write-ahead log is left for the bot to do."""
    with TemporaryDirectory() as folder:
        for file in database.parent.glob(f"{database.name}*"):
            shutil.copy(file, folder)
        db = await Database.open(Path(folder, database.name))
        try:
            yield Host(db, await Clock.load(db, time.time), games)
        finally:
            await db.close()


async def confirmed_moves(host, party):
    """Each press that was answered is on disk."""
    answered = [press for press in party.presses if press.interaction.answer]
    if not answered:
        return 0, []
    loaded = await load(host, party.number)
    picks = await _picks(host, loaded) if party.game == "seeker" and loaded.match.content else {}
    wrong = []
    for press in answered:
        name, told = press.interaction.user.name, press.interaction.told
        if loaded.match.decision < _decision_implied(press.interaction):
            wrong.append(f"Match {party.number}: the disk is behind what {name} saw after {press.label!r}")
        elif picked := re.search(r"You picked \*\*(\w+)\*\* \(preview", told.content):
            stage = int(re.search(r"Round (\d+)", press.heading)[1]) - 1
            if picks.get((loaded.match.seat_of(press.interaction.user.id), stage)) != picked[1]:
                wrong.append(f"Match {party.number}: {name}'s {picked[1]} in round {stage + 1} is lost")
    return len(answered), wrong


async def rounds(host, party):
    """The thread holds one board for each stored round, in order and in its language, then a final post."""
    loaded = await load(host, party.number)
    async with host.db.read() as session:
        frames = await history.frames(session, party.number, 0, loaded.match.stage)
    with speaking(language_for(party.channel.guild.locale)):
        owed = [
            content(posts.board(loaded.view(), stage, frames[max(0, stage - 1) : stage + 1]))
            for stage in range(len(frames))
        ]
    posted = [board.content for board in party.boards]
    wrong = []
    if [AWAITED.sub("", text) for text in posted] != owed:
        wrong.append(f"its {len(posted)} boards are not the {len(owed)} that it stored, in order")
    if any(AWAITED.search(text) for text in posted):
        wrong.append("a board still says that someone is awaited")
    if not all(board.attachments for board in party.boards):
        wrong.append("a board has no picture")
    if (len(party.cards), len(party.finales)) != (1, 1):
        wrong.append(f"it has {len(party.cards)} lobby cards and {len(party.finales)} final posts")
    return len(posted), [f"Match {party.number}: {each}" for each in wrong]


def panels(bot, party):
    """Whoever the store awaits has a panel whose buttons work, or is owed one. True at any moment."""
    rows = bot.query(
        "SELECT match, (SELECT json_group_array(lane) FROM outbox WHERE match_id = matches.id"
        " AND (slot LIKE 'Prompt:%' OR slot LIKE 'Refresh:%')) FROM matches WHERE id = ?",
        party.number,
    )
    if not rows:
        return 0, []
    match, owed = json.decode(rows[0][0], type=Match), json.decode(rows[0][1])
    awaited = [person for person in party.people if match.awaits(person.user.id)]
    return len(awaited), [
        f"Match {match.id}: {person.user.name} had no working panel at decision {match.decision}"
        for person in awaited
        if person.user.id not in owed and match.decision not in _decisions_shown(party, person)
    ]


def _decisions_shown(party, person):
    shown = (each for each in party.shown_to(person) if party.is_named_in(each.content))
    return {
        _decision(control["custom_id"])
        for each in shown
        for control in each.controls
        if ":p:" in control["custom_id"]
    }


def direct_messages(party):
    """Nobody is asked twice by DM for one round of Seeker, and each is told the result once."""
    looked_at, wrong = 0, []
    for person in party.people:
        sent = [each.first_text for each in person.dms.seen_by() if party.is_named_in(each.first_text)]
        asked = Counter(text.partition("\n")[0] for text in sent if _is_round_dm(text))
        results = sum(" is over." in text.partition("\n")[0] for text in sent)
        looked_at += len(sent)
        if party.game == "seeker" and (twice := sum(count > 1 for count in asked.values())):
            wrong.append(f"Match {party.number}: {person.user.name} was asked twice in {twice} rounds")
        if results != 1:
            wrong.append(f"Match {party.number}: {person.user.name} was told the result {results} times")
    return looked_at, wrong


async def log(host, party):
    """From the seed, the log reaches each stored round once, and ends in the snapshot."""
    loaded = await load(host, party.number)
    record, game = await record_of(host, party.number), loaded.game
    state = record.opening(game)
    views = [game.view(state, None)]
    try:
        for seat, action in record.moves(game):
            state, _ = game.apply(state, seat, action)
            if game.stage(state) == len(views):
                views.append(game.view(state, None))
    except Exception as error:
        return len(record.actions), [f"Match {party.number}: its log does not replay ({error!r})"]
    whole = state == loaded.runner.state and views == [frame.read(game)[0] for frame in record.frames]
    return len(record.actions), [] if whole else [f"Match {party.number}: its log leads elsewhere"]


async def ratings(host, parties):
    """The changes that the final posts announced join end to end, and are all that the ladders hold."""
    async with host.db.read() as session:
        order = [row[0] for row in await session.all("SELECT match_id FROM ladder_results ORDER BY id")]
        standings = await session.all(
            "SELECT ladders.guild_id, game, user_id, games, rating FROM ladder_standings"
            " JOIN ladders ON ladders.id = ladder_id JOIN ladder_players ON ladder_players.id = player_id"
        )
    by_number = {party.number: party for party in parties}
    if sorted(order) != sorted(by_number):
        return len(order), [f"{len(order)} results are stored for {len(parties)} matches"]
    announced, games = defaultdict(list), Counter()
    for party in (by_number[number] for number in order if not by_number[number].computers):
        guild_id = party.channel.guild.id
        for user in (person.user for person in party.people):
            change = re.search(rf"{user.name} (\d+) → \*\*(\d+)\*\*", party.finales[0].text)
            announced[guild_id, party.game, user.id].append((int(change[1]), int(change[2])))
            games.update([(guild_id, party.game, user.id), (guild_id, OVERALL, user.id)])
    held = {tuple(row[:3]): row[3:] for row in standings}
    wrong = [] if {key: row[0] for key, row in held.items()} == games else ["A count of rated games is off"]
    for key, steps in announced.items():
        if any(old[1] != new[0] for old, new in pairwise([*steps, (held.get(key, (0, 0))[1], None)])):
            wrong.append(f"Ratings announced as {steps} do not lead to {held.get(key)}")
    return sum(map(len, announced.values())), wrong


def _is_round_dm(text):
    """A panel with a notice is an answer to a press, sent by DM because it could go no other way."""
    return YOUR_MOVE in text and "That button is from earlier" not in text


def _decision_implied(interaction):
    """A panel's buttons are dated with the match's decision, and a panel that closes has moved it on."""
    told, data = interaction.told, interaction.data
    pressed = _decision((data.get("values") or [data["custom_id"]])[0])
    dated = {_decision(control["custom_id"]) for control in told.controls} - {None}
    return pressed + 1 if interaction.answer is interaction.message and not dated else max({pressed, *dated})


def _decision(custom_id):
    verb, arguments = routes.parse(custom_id) or (None, {})
    return arguments["decision"] if verb is routes.Verb.PRESS else None


async def _picks(host, loaded):
    """Each (seat, stage)'s direction, from the log and from the plans that are still sealed."""
    picks, made = {}, Counter()
    async with host.db.read() as session:
        actions = await history.actions(session, loaded.match.id)
    for seat, raw in actions:
        if isinstance(action := json.decode(raw, type=loaded.game.action_type), Pick):
            picks[seat, made[seat]] = DIRECTION_WORDS[action.direction]
            made[seat] += 1
    for seat, plan in enumerate(loaded.runner.plans):
        if plan.direction is not None:
            picks.setdefault((seat, loaded.match.stage), DIRECTION_WORDS[plan.direction])
    return picks
