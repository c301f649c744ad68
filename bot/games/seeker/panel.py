"""Which page of the private panel is shown."""

from bot.games.seeker.hand import hand
from bot.games.seeker.plan_page import picking_page, waiting_page
from bot.games.seeker.player import Player
from bot.games.seeker.recap import recap
from bot.games.seeker.spell_page import aim_page, spell_page
from bot.games.seeker.switch_page import switch_page
from bot.games.seeker.threats_page import threats_page
from bot.games.seeker.turn_page import turn_page
from bot.ui.message import Message


def panel(player: Player, page: str) -> Message:
    kind, name, *answers = (page + ":").split(":")
    spell = next((spell for spell in player.spells if spell == name), None)
    if kind == "hand":
        return hand(player)
    if kind == "threats" and player.view.phase != "over":
        return threats_page(player)
    if spell and not player.in_window and player.view.phase != "over":
        if kind == "spell":
            return spell_page(player, spell)
        if kind == "aim" and spell == "switch":
            return switch_page(player, answers[:-1])
        if kind == "aim":
            return aim_page(player, spell, answers[:-1])
    if player.picking:
        return picking_page(player, recap(player, with_turns=player.plan.direction is None))
    told = recap(player)
    return turn_page(player, told) if player.asked else waiting_page(player, told)
