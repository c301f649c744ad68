"""Ash plays Seeker of Spells in the demo, without a browser."""

from bot.demo import slash


async def start_match(simulation, time_limit="2m"):
    ash = simulation.visit(0, str(simulation.games.id))
    await slash.send(ash, f"/play seeker time_limit:{time_limit}")
    for label in ("Add computer", "Start"):
        await simulation.skip(1)
        await simulation.act(lambda label=label: ash.actor.click(ash.messages()[-1], label=label))
    return simulation.visit(0, "dm")


def first_button(visit):
    panel = visit.messages()[-1]
    return str(panel.id), panel.components[0].children[0].custom_id, None
