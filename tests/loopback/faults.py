"""What stands between a request and its answer: the global rate limit, and failures on purpose."""

import time
from collections import Counter, deque
from random import Random

REQUESTS_A_SECOND = 50
LIMITED, RESET, LOST = "429", "reset", "answer lost"
CHANNEL_BAN, GLOBAL_BAN, BAN_SECONDS = "long 429", "long global 429", 600.0
CLOUDFLARE_BAN = "429 from Cloudflare"
"""Met only by the requests for which they are planned."""
ERRORS = {
    10003: (404, "Unknown Channel"),
    10008: (404, "Unknown Message"),
    20026: (403, "Your bot has been flagged by our anti-spam system"),
    30046: (429, "Maximum number of edits to messages older than 1 hour reached"),
    40003: (400, "You are opening direct messages too fast"),
    40333: (403, "Cloudflare is blocking your request"),
    50001: (403, "Missing Access"),
    50007: (403, "Cannot send messages to this user"),
    50013: (403, "Missing Permissions"),
    50035: (400, "Invalid Form Body"),
    50083: (400, "Thread is archived"),
    160006: (400, "Maximum number of active threads reached"),
    200000: (400, "Message was blocked by automatic moderation"),
    400001: (403, "Access to file uploads has been limited for this guild"),
}
SERVER_ERRORS = ("500", "502", "503", "504")
_KINDS = (*(LIMITED, RESET, LOST) * len(SERVER_ERRORS), *SERVER_ERRORS)
"""The four families are equally likely."""


class GlobalLimit:
    """No more than 50 requests in any one second, which is stricter than Discord's fixed windows."""

    def __init__(self):
        self.a_second, self._admitted = REQUESTS_A_SECOND, deque()
        self.refused = 0

    def wait(self):
        """0 if a request may go now, and otherwise the seconds until one may."""
        now = time.monotonic()
        while self._admitted and self._admitted[0] + 1 <= now:
            self._admitted.popleft()
        if len(self._admitted) >= self.a_second:
            self.refused += 1
            return self._admitted[0] + 1 - now
        self._admitted.append(now)
        return 0


class Faults:
    def __init__(self, rate=0.0, seed=0):
        self.rate, self._rng = rate, Random(seed)
        self._planned = []
        self.ban_seconds = BAN_SECONDS
        self.dealt = Counter()

    def plan(self, kind, method, path_end, times=1):
        """Fail the next such requests. A kind that is a number is one of `ERRORS`."""
        self._planned += [(kind, method, path_end)] * times

    def clear(self):
        self._planned.clear()

    def draw(self, method, path):
        """The fault that this request meets, if any."""
        planned = next((each for each in self._planned if each[1] == method and path.endswith(each[2])), None)
        if planned:
            self._planned.remove(planned)
        elif self._rng.random() >= self.rate:
            return None
        kind = planned[0] if planned else self._rng.choice(_KINDS)
        self.dealt[kind] += 1
        return kind


class RouteLimits:
    """A bucket for each route and channel or server, with the headers that tell of it."""

    def __init__(self):
        self.limits = {"post": (5, 5.0), "edit": (5, 5.0), "open_thread": (50, 300.0)}
        """Requests and seconds. These are reported by bot authors, not documented."""
        self.refused = 0
        self._buckets = {}

    def take(self, name, major):
        """The seconds to wait, or 0 if the request may go; and the headers."""
        now, (limit, window) = time.monotonic(), self.limits.get(name, (50, 1.0))
        used, resets_at = self._buckets.get((name, major), (0, 0.0))
        if resets_at <= now:
            used, resets_at = 0, now + window
        self._buckets[name, major] = used + 1, resets_at
        self.refused += used >= limit
        return (resets_at - now) * (used >= limit), {
            "X-RateLimit-Bucket": name,
            "X-RateLimit-Limit": str(limit),
            "X-RateLimit-Remaining": str(max(0, limit - used - 1)),
            "X-RateLimit-Reset": f"{time.time() + resets_at - now:.3f}",
            "X-RateLimit-Reset-After": f"{resets_at - now + 0.001:.3f}",
        }
