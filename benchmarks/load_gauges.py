"""What a running bot and its child processes are using, read from Linux's /proc."""

import asyncio
import os
import time
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

WAL_WRITE_LOCK = "120"
"""The byte of the -shm file that SQLite locks for as long as a write transaction is open."""
SAMPLE_EVERY = 0.37
TICKS, PAGE = os.sysconf("SC_CLK_TCK"), os.sysconf("SC_PAGE_SIZE")
GONE = (FileNotFoundError, ProcessLookupError)


@dataclass
class Usage:
    """Over one stretch of time. Processor time is in cores."""

    began: float
    ended: float = 0.0
    loop: float = 0.0
    sqlite: float = 0.0
    """Its own two threads. A query that is made on the event loop counts there."""
    threads: float = 0.0
    """The bot's other threads."""
    workers: float = 0.0
    """Every child process, with those that ended meanwhile."""
    driver: float = 0.0
    others: float = 0.0
    """Everything else on the machine."""
    writing: float = 0.0
    """The share of the time for which a write transaction was open."""
    peak_memory: float = 0.0
    """The largest sum of the processes' RSS, in MB."""

    @property
    def seconds(self):
        return self.ended - self.began

    @property
    def parts(self):
        own = {"event loop": self.loop, "other threads": self.threads, "SQLite": self.sqlite}
        return own | {"workers": self.workers}

    @property
    def bot(self):
        return sum(self.parts.values())


class Memory(NamedTuple):
    """In MB. RSS counts a shared page in each process that has it, and PSS divides it among them."""

    rss: list[float]
    """Of the bot, and then of each child."""
    pss: float

    def __str__(self):
        each = " + ".join(f"{size:.0f}" for size in self.rss)
        return f"{sum(self.rss):.0f} MB ({each}), PSS {self.pss:.0f} MB"


def memory(pid):
    shares = _of_each(lambda each: _figure(f"/proc/{each}/smaps_rollup", "Pss:"), [pid, *children(pid)])
    return Memory(_resident(pid), sum(shares) * 1024 / 1e6)


def children(pid):
    """The workers, and the resource tracker that `multiprocessing` starts with the first."""
    listed = _of_each(lambda tid: Path(f"/proc/{pid}/task/{tid}/children").read_text(), _threads(pid))
    return [int(child) for text in listed for child in text.split()]


def status(pid):
    """The fields of /proc/PID/stat from the third, which is its state: "R" while running, "Z" once dead."""
    return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()


async def until_idle(pid, seconds=120):
    """Wait for a second in which the bot and its children use under a twentieth of a core."""
    async with asyncio.timeout(seconds):
        before, now = -1.0, sum(_process_seconds(pid))
        while now - before > 0.05:
            await asyncio.sleep(1)
            before, now = now, sum(_process_seconds(pid))


@asynccontextmanager
async def watching(pid):
    """Gives a `Usage`, which is filled in when the block ends."""
    usage, locks = Usage(time.monotonic()), []
    processes, threads = _process_seconds(pid), _thread_counters(pid)
    driver, machine = time.process_time(), _machine_seconds()
    sampler = asyncio.create_task(_sample(pid, usage, locks))
    try:
        yield usage
    finally:
        sampler.cancel()
    usage.ended = time.monotonic()
    own, usage.workers = (each / usage.seconds for each in _since(processes, _process_seconds(pid)))
    spent = {tid: _since(threads.get(tid, (0, 0)), now) for tid, now in _thread_counters(pid).items()}
    usage.loop = spent.pop(pid)[0] / usage.seconds
    # The writer's thread writes most to the disk, and the reader's is the next that was started.
    writer = max(spent, key=lambda tid: spent[tid][1])
    reader = min(tid for tid in spent if tid > writer)
    usage.sqlite = (spent[writer][0] + spent[reader][0]) / usage.seconds
    usage.threads = max(0.0, own - usage.loop - usage.sqlite)
    usage.driver = (time.process_time() - driver) / usage.seconds
    usage.others = max(0.0, (_machine_seconds() - machine) / usage.seconds - usage.bot - usage.driver)
    usage.writing = sum(locks) / max(1, len(locks))


async def _sample(pid, usage, locks):
    while True:
        locks.append(_is_writing(pid))
        usage.peak_memory = max(usage.peak_memory, sum(_resident(pid)))
        await asyncio.sleep(SAMPLE_EVERY)


def _is_writing(pid):
    locks = (line.split() for line in Path("/proc/locks").read_text().splitlines())
    return any(lock[3:5] == ["WRITE", str(pid)] and lock[6] == WAL_WRITE_LOCK for lock in locks)


def _resident(pid):
    return _of_each(lambda each: int(status(each)[21]) * PAGE / 1e6, [pid, *children(pid)])


def _process_seconds(pid):
    """The processor time of the bot itself, and of all the children that it has had."""
    living = _of_each(lambda child: sum(map(int, status(child)[11:13])), children(pid))
    user, system, *ended = map(int, status(pid)[11:15])
    return (user + system) / TICKS, (sum(living) + sum(ended)) / TICKS


def _thread_counters(pid):
    """For each thread, its processor time and the bytes that it has written to the disk."""

    def read(tid):
        task = Path(f"/proc/{pid}/task/{tid}")
        nanoseconds = int((task / "schedstat").read_text().split()[0])
        return tid, (nanoseconds / 1e9, _figure(task / "io", "write_bytes:"))

    return dict(_of_each(read, _threads(pid)))


def _machine_seconds():
    return sum(map(int, Path("/proc/stat").read_text().split()[1:4])) / TICKS


def _threads(pid):
    return [int(task.name) for task in Path(f"/proc/{pid}/task").iterdir()]


def _of_each(read, ids):
    """Leaves out any process or thread that has just ended."""
    found = []
    for each in ids:
        with suppress(*GONE):
            found.append(read(each))
    return found


def _since(before, now):
    return [later - earlier for earlier, later in zip(before, now, strict=True)]


def _figure(path, name):
    words = Path(path).read_text().split()
    return int(words[words.index(name) + 1])
