"""One call to the host's monitor, such as Uptime Kuma or Healthchecks."""

import aiohttp

from bot import __version__

PATIENCE_SECONDS = 10


async def call(url: str) -> str | None:
    """Call the monitor. Returns why that failed, or None if it worked.

    The address is a secret, so no error's own words are passed on.
    """
    try:
        async with aiohttp.request(
            "GET",
            url,
            headers={"User-Agent": f"Spellseeker/{__version__}"},
            timeout=aiohttp.ClientTimeout(PATIENCE_SECONDS),
        ) as response:
            return None if response.ok else f"it answered with error {response.status}"
    except TimeoutError:
        return "it did not answer in time"
    except aiohttp.ClientSSLError:
        return "its certificate was refused"
    except (aiohttp.ClientError, OSError, ValueError):
        return "it could not be reached"
