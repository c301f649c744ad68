"""From a button's choice to the move that it makes."""

from bot.games.navigation import NAVIGATION
from bot.games.seeker import moves
from bot.games.seeker.choices import MOMENTS, code, read_cast, read_number, stale
from bot.games.seeker.player import Player
from bot.host.desk import Move
from engine.seeker.actions import Cast
from engine.seeker.pace.offers import BEST_MOMENT
from engine.seeker.spells import SPELLS


def press(player: Player, choice: str) -> Move:
    if move := NAVIGATION.read(player.desk, choice):
        return move
    match choice.split(":"):
        case ["pick", "0" | "1" | "2" | "3" as direction]:
            return moves.pick(player, int(direction))
        case ["ask", "0" | "1" as on]:
            return moves.ask(player, on == "1")
        case ["queue", cast]:
            return moves.queue(player, [_own_turn_cast(cast)], BEST_MOMENT)
        case ["queue", cast, moment] if moment in MOMENTS:
            return moves.queue(player, [_own_turn_cast(cast)], MOMENTS[moment])
        case ["queue", cast, times]:
            return moves.queue(player, [_own_turn_cast(cast)], BEST_MOMENT, read_number(times))
        case ["queue", cast, moment, times] if moment in MOMENTS:
            return moves.queue(player, [_own_turn_cast(cast)], MOMENTS[moment], read_number(times))
        case ["early", cast, times]:
            return moves.cast_early(player, read_cast(cast), read_number(times))
        case ["arm", *pairs] if pairs and len(pairs) % 2 == 0:
            spells = (read_cast(spell).spell for spell in pairs[::2])
            return moves.arm(player, dict(zip(spells, map(read_number, pairs[1::2]), strict=True)))
        case ["drop", cast]:
            return moves.take_back(player, [read_cast(cast)], read_cast(cast).spell)
        case ["do", wanted]:
            for action in player.desk.legal:
                if code(action) == wanted:
                    return moves.act(player, action)
        case ["auto"]:
            return moves.hand_over(player)
    raise stale()


def _own_turn_cast(text: str) -> Cast:
    cast = read_cast(text)
    if SPELLS[cast.spell].timing != "own_turn" or not SPELLS[cast.spell].well_formed(cast):
        raise stale()
    return cast
