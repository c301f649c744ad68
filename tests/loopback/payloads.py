"""The world's things in Discord's JSON."""

from datetime import UTC, datetime

from tests.loopback.world import DM, EPOCH_MS, THREAD

MANAGE_EVENTS = 1 << 33
SEVEN_PERMISSIONS = sum(1 << bit for bit in (10, 11, 14, 15, 16, 35, 38))
"""View Channel, Send Messages, Embed Links, Attach Files, Read Message History, and the two for threads."""
_LONG_AGO = "2026-01-01T00:00:00+00:00"


def user(one):
    names = {"username": one.name, "global_name": one.display_name, "discriminator": "0"}
    return names | {"id": str(one.id), "avatar": None, "bot": one.bot}


def member(one, guild):
    usual = {"roles": [], "joined_at": _LONG_AGO, "flags": 0, "deaf": False, "mute": False}
    return usual | {"user": user(one), "nick": guild.nicknames.get(one)}


def application(world):
    bot, team = world.bot, {"id": "7", "name": "Team", "icon": None, "members": []}
    return {
        "id": str(bot.id),
        "name": bot.name,
        "description": "",
        "icon": None,
        "bot_public": False,
        "bot_require_code_grant": False,
        "owner": user(world.owner),
        "team": world.team_owner and team | {"owner_user_id": str(world.team_owner.id)},
        "verify_key": "",
        "flags": 0,
    }


def channel(one, bot):
    shared = {"id": str(one.id), "type": one.type}
    if one.type == DM:
        return shared | {"recipients": [user(one.recipient)]}
    shared |= {"guild_id": str(one.guild.id), "name": one.name}
    if one.type != THREAD:
        override = {"id": str(one.guild.id), "type": 0, "allow": "0", "deny": str(one.denied)}
        return shared | {"position": 0, "permission_overwrites": [override]}
    return shared | {
        "parent_id": str(one.parent_id),
        "owner_id": str(bot.id),
        "message_count": len(one.messages),
        "member_count": 1,
        "thread_metadata": {
            "archived": one.archived,
            "auto_archive_duration": 10080,
            "archive_timestamp": _LONG_AGO,
        },
    }


def guild(one, bot):
    """As in GUILD_CREATE, which lists every active thread."""
    everyone = {"id": str(one.id), "name": "@everyone", "permissions": str(SEVEN_PERMISSIONS), "position": 0}
    return {
        "id": str(one.id),
        "name": one.name,
        "unavailable": False,
        "owner_id": "1",
        "preferred_locale": one.locale,
        "member_count": 1,
        "roles": [everyone],
        "members": [member(bot, one)],
        "channels": [channel(each, bot) for each in one.channels if each.type != THREAD],
        "threads": [channel(each, bot) for each in one.channels if each.type == THREAD],
    }


def message(one, bot):
    return {
        "id": str(one.id),
        "channel_id": str(one.channel.id),
        "type": 0,
        "author": user(bot),
        "content": one.content,
        "embeds": one.embeds,
        "components": one.components,
        "attachments": one.attachments,
        "flags": one.flags,
        "timestamp": datetime.fromtimestamp(((one.id >> 22) + EPOCH_MS) / 1000, UTC).isoformat(),
        "edited_timestamp": None,
        "tts": False,
        "pinned": False,
        "mention_everyone": False,
        "mentions": [],
        "mention_roles": [],
    }


def interaction(one, bot):
    where = one.channel
    shared = {
        "id": str(one.id),
        "application_id": str(bot.id),
        "type": one.type,
        "token": one.token,
        "version": 1,
        "locale": one.user.locale,
        "data": one.data,
        "channel_id": str(where.id),
        "channel": channel(where, bot),
        "app_permissions": str(SEVEN_PERMISSIONS),
        "attachment_size_limit": 10 * 2**20,
        "context": int(where.type == DM),
    }
    if one.message:
        shared["message"] = message(one.message, bot)
    if where.type == DM:
        return shared | {"user": user(one.user)}
    seated = member(one.user, where.guild) | {"permissions": str(SEVEN_PERMISSIONS | one.user.permissions)}
    return shared | {"guild_id": str(where.guild.id), "guild_locale": where.guild.locale, "member": seated}
