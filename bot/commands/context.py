"""The parts of a running bot that commands use."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Protocol, cast

import discord

from bot.commands.double_taps import DoubleTaps
from bot.commands.interaction_time import InteractionTime
from bot.delivery.dispatcher import Dispatcher
from bot.host.host import Host


@dataclass(frozen=True, slots=True)
class BotContext:
    host: Host
    dispatcher: Dispatcher
    started_at: float
    unanswered: Counter[int] = field(default_factory=Counter)
    """How many of each person's presses and commands are being answered."""
    interaction_time: InteractionTime = field(default_factory=InteractionTime)
    double_taps: DoubleTaps = field(default_factory=DoubleTaps)


class _HasContext(Protocol):
    context: BotContext


def context_of(interaction: discord.Interaction) -> BotContext:
    return cast(_HasContext, interaction.client).context
