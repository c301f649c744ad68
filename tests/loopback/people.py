"""A person on the loopback Discord, who has only slash commands and the controls on messages."""

from contextlib import suppress

from tests.loopback import payloads
from tests.loopback.interaction import ACKNOWLEDGE_WITHIN
from tests.loopback.world import User

BUTTON = 2
SUBCOMMAND = 1
PATIENCE = 10.0
READING_TIME = 0.8
"""Between one person's presses. The bot takes a quicker second press for half of a double tap."""


class Person:
    def __init__(self, discord, name):
        self.discord, self.world = discord, discord.world
        self.user = self.world.add_user(name)
        self.dms = self.world.dm_channel(self.user)
        self._last_press_id = 0

    async def slash(self, channel, words, **options):
        """Use a command that the bot has registered, such as "play seeker"."""
        name, *rest = words.split()
        command = spec = _named(self.world.commands, name)
        for word in rest:
            spec = _named(spec["options"], word)
        given = [
            {
                "name": key,
                "type": _named(spec["options"], key)["type"],
                "value": str(value.id) if isinstance(value, User) else value,
            }
            for key, value in options.items()
        ]
        for word in reversed(rest):
            given = [{"name": word, "type": SUBCOMMAND, "options": given}]
        data = {"id": command["id"], "name": name, "type": 1, "options": given}
        if users := [value for value in options.values() if isinstance(value, User)]:
            data["resolved"] = {"users": {str(user.id): payloads.user(user) for user in users}}
        return await self.discord.interact(self.user, channel, data)

    async def press(self, message, label):
        """Press the first button, or choose the first menu entry, whose label begins so."""
        data = next((data for shown, _, data in offers(message) if shown.startswith(label)), None)
        if data is None:
            raise LookupError(f"Nothing is labelled {label!r} on: {message.text}")
        return await self.use(message, data)

    async def press_kind(self, message, kind):
        """Press the first button whose id is of that kind, such as "join"."""
        return await self.use(
            message, {"custom_id": message.button(kind)["custom_id"], "component_type": BUTTON}
        )

    async def use(self, message, data):
        """The time that a person takes to read passes on Discord's clock, so nobody waits for it."""
        self.world.skip_past(self._last_press_id, READING_TIME)
        self._last_press_id = self.world.snowflake()
        return await self.discord.interact(self.user, message.channel, data, message)

    async def answer_to(self, interaction):
        """The message shown in return, or None if the bot fails to respond or goes offline."""
        gateway = self.discord.gateway
        login = gateway.logins

        def settled():
            return interaction.answer or not gateway.connected or gateway.logins != login

        with suppress(TimeoutError):
            await self.world.until(lambda: interaction.acknowledged_at or settled(), ACKNOWLEDGE_WITHIN)
            await self.world.until(settled, PATIENCE)
        return interaction.answer


def offers(message):
    """Each button and menu entry as (label, style, what using it sends). A menu entry has no style."""
    found = []
    for control in message.controls:
        if "custom_id" not in control or control.get("disabled"):
            continue
        data = {"custom_id": control["custom_id"], "component_type": control["type"]}
        if control["type"] == BUTTON:
            found.append((control["label"], control["style"], data))
        else:
            found += [
                (entry["label"], None, data | {"values": [entry["value"]]}) for entry in control["options"]
            ]
    return found


def _named(specs, name):
    return {spec["name"]: spec for spec in specs}[name]
