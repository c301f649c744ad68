"""Horizon's questions. A distance is in sailings, from the player's ship."""

from engine.horizon.events import Laid
from engine.horizon.town import price

GOODS = ("wood", "fish", "iron", "gems")
NEAR = 4
"""Nobody plans by a port that is further than this."""


def distances(game, desk):
    origin = desk.view.ships[desk.seat].port
    found, queue = {origin: 0}, [origin]
    for port in queue:
        for ahead in desk.view.chart.reach(game.rules, port).courses:
            if ahead not in found:
                found[ahead] = found[port] + 1
                queue.append(ahead)
    return found


def in_reach(game, desk):
    return {port: far for port, far in distances(game, desk).items() if 0 < far <= desk.view.turn.movement}


def nearest(game, desk, what, has_it):
    far = min((far for port, far in distances(game, desk).items() if has_it(port)), default=0)
    return ("", f"How many sailings away is the nearest {what}?", far) if 0 < far <= NEAR else None


def nearest_good(game, desk, names, rng):
    good = rng.choice(GOODS)
    return nearest(
        game, desk, f"port with {good} to load", lambda port: good in desk.view.cubes.get(port, ())
    )


def nearest_town(game, desk, names, rng):
    return nearest(game, desk, "town", lambda port: game.rules.ports[port].town)


def nearest_quest(game, desk, names, rng):
    return nearest(game, desk, "quest that can be taken", lambda port: port in desk.view.tokens)


def how_far_a_port_is(game, desk, names, rng):
    if ports := in_reach(game, desk):
        port = rng.choice(sorted(ports))
        return "", f"How many sailings away is {game.rules.ports[port].name}?", ports[port]
    return None


def cargo(game, desk, ports, rng):
    if not ports:
        return None
    port = rng.choice(sorted(ports))
    marks, cubes = game.rules.ports[port], desk.view.cubes.get(port, ())
    question = (
        f"Which good does {marks.name} produce, and how many lie there now? "
        f"Answer with a number and one of {', '.join(GOODS)}."
    )
    return ("", question, f"{len(cubes)} {marks.good}") if set(cubes) <= {marks.good} else None


def stocked_port(game, desk, names, rng):
    ports = [port for port in in_reach(game, desk) if game.rules.ports[port].good and port in desk.view.cubes]
    return cargo(game, desk, ports, rng)


def emptied_port(game, desk, names, rng):
    ports = [port for port in in_reach(game, desk) if game.rules.ports[port].good]
    return cargo(game, desk, [port for port in ports if port not in desk.view.cubes], rng)


def just_discovered(game, desk, names, rng):
    laid = [event.placement.tile for event in desk.recap if isinstance(event, Laid)]
    ports = [port for tile in laid for port in game.rules.tile_ports[tile]]
    if len(ports) != 1 or distances(game, desk).get(ports[0], NEAR + 1) > NEAR:
        return None
    return "", "What is the name of the port that was just discovered?", game.rules.ports[ports[0]].name


def where_you_are(game, desk, names, rng):
    return "", "At which port is your ship?", game.rules.ports[desk.view.ships[desk.seat].port].name


def selling_price(game, desk, names, rng):
    good = rng.choice(GOODS)
    return "", f"For how many coins does one cube of {good} sell now?", price(game.rules, desk.view, good)


KINDS = (
    *(nearest_good, how_far_a_port_is, emptied_port, nearest_town, stocked_port, nearest_good, selling_price),
    *(nearest_quest, how_far_a_port_is, just_discovered, nearest_good, where_you_are, stocked_port),
)
