"""Finds its way round the bot by buttons' ids, since it cannot read their labels."""

import re
from copy import deepcopy

from bot.ui.routes import Verb, parse
from tests.bot.harness import buttons, menus

ONLY_LOOKING = {
    *(Verb.MY_TURN, Verb.NEXT_GAME, Verb.HAND, Verb.BOARD, Verb.DESCRIBE, Verb.MORE, Verb.RESIGN),
    *(Verb.REPLAY, Verb.REVIEW, Verb.REVIEW_OF, Verb.BOARDS, Verb.STEP, Verb.RULES, Verb.LADDER),
    *(Verb.POST_REPLAY, Verb.POST_BOARD, Verb.POST_REVIEW, Verb.PUZZLE_SHARE, Verb.NEVER_MIND),
    *(Verb.PLAY, Verb.LEARN, Verb.LESSONS, Verb.LESSON, Verb.LESSON_HINT, Verb.TABLES, Verb.PUZZLE),
    *(Verb.STANDINGS, Verb.HEATS, Verb.LEAGUE, Verb.ADMIN_LIST),
}
"""These buttons change no match, so they can be pressed in any order."""


def ids_on(message):
    entries = [entry["value"] for menu in menus(message) for entry in menu["options"]]
    return [*(button["custom_id"] for button in buttons(message)), *entries]


class Visitor:
    """Notes which commands it has used, and which kinds of button it has pressed."""

    def __init__(self, club):
        self.club, self.commands, self.verbs, self._browsed = club, set(), set(), set()

    async def slash(self, player, command, where=None, /, **options):
        """Use a command, look round its answer, and give that answer as it first was."""
        self.commands.add(command)
        answer = await player.slash(command, where, **options)
        await self.browse(player, answer)
        return answer

    async def press(self, player, message, verb, ending=""):
        """Press the first button or menu entry of that kind."""
        offered = ids_on(self.club.fresh(message))
        found = [each for each in offered if parse(each)[0] is verb and each.endswith(ending)]
        assert found, f"no {verb} in {offered}, under {self.club.fresh(message).content!r}"
        return await self._press(player, message, found[0])

    def offers(self, message, verb):
        return any(parse(each)[0] is verb for each in ids_on(self.club.fresh(message)))

    async def browse(self, player, message):
        """Follow each button that only looks, if none like it has been followed since `look_afresh`."""
        stored = self.club.env.backend.get_message(self.club.fresh(message).channel_id, message.id)
        rows = deepcopy(stored.components)
        for custom_id in ids_on(self.club.fresh(message)):
            if parse(custom_id)[0] in ONLY_LOOKING and (kind := _kind(custom_id)) not in self._browsed:
                self._browsed.add(kind)
                await self.browse(player, await self._press(player, message, custom_id))
                stored.components = deepcopy(rows)  # As on a second device, which has not seen the page turn.

    def look_afresh(self, *verbs):
        self._browsed = {kind for kind in self._browsed if kind[0] not in verbs}

    async def _press(self, player, message, custom_id):
        self.verbs.add(parse(custom_id)[0])
        message = self.club.fresh(message)
        if any(button["custom_id"] == custom_id for button in buttons(message)):
            return await player.click(message, custom_id=custom_id)
        return await player._select(message, lambda entry: entry["value"] == custom_id)


def _kind(custom_id):
    verb, fields = parse(custom_id)
    if verb is Verb.LADDER:
        return verb, re.sub(r"\d+|seeker|towers|horizon", "", fields["choice"])
    return verb, fields.get("in_words"), bool(fields.get("topic") or fields.get("game"))
