"""After a backup is restored, Discord shows things that the store no longer knows of."""

import secrets
from random import SystemRandom

from bot.host import flow
from bot.host.host import Host
from bot.host.loaded_match import edit
from data import bulletins, corrections, matches, meta, outbox
from data.database import Database


async def nonce_prefix(db: Database) -> str:
    """What begins each nonce. A restore gives ids out again, so it needs a new one."""
    async with db.read() as session:
        if not await meta.get(session, "restored"):
            return str(await meta.get(session, "instance"))
    async with db.write() as session:
        await meta.put(session, "instance", prefix := secrets.token_hex(4))
    return prefix


async def recover(host: Host) -> None:
    """Correct every post that is kept up to date, and give those who are awaited new panels."""
    async with host.db.read() as session:
        if not await meta.get(session, "restored"):
            return
        open_ids = await matches.all_open(session)
    for match_id in open_ids:
        async with edit(host, match_id) as loaded:
            loaded.match.decisions_to_skip = SystemRandom().randrange(10_000, 1_000_000)
            flow.prompt_again(loaded)
            for lane, letter in corrections.letters_for(loaded.match):
                if lane == outbox.THREAD:
                    loaded.post(letter)
    async with host.db.write() as session:
        await bulletins.doubt(session)
        await meta.remove(session, "restored")
