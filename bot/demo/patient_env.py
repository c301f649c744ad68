"""simcord's environment, without the time limits that suit a test and would stop a demo on a busy machine."""

from contextlib import suppress
from typing import Any

import simcord

SOON = 1.5
"""A timer of the bot's that is due within this many seconds is waited for, as part of the work in hand."""
A_DAY = 24 * 3600.0


class PatientEnv(simcord.Env):
    async def advance_to(self, timestamp: float) -> None:
        """Move the clock on to this Unix time, ringing the bot's timers on the way. It never goes back."""
        while (left := timestamp - self.now().timestamp()) > 0.001:
            with suppress(TimeoutError):
                await self.advance_time(left)

    async def shutdown(self) -> None:
        self.settle_timeout = A_DAY  # How long simcord waits for a picture that is still being drawn.
        await super().shutdown()

    async def _settle_internal(self, *, dispatch: str | None = None, **limits: Any) -> None:
        """Wait until the bot is idle, however long that takes.

        Every wait of simcord's comes here, some with a limit that no setting changes. One long limit
        would not do, since simcord also waits for every timer that is due within it.
        """
        while True:
            with suppress(TimeoutError):
                return await super()._settle_internal(timeout=SOON, idle=0.01, dispatch=dispatch)
