"""Runs a leg of a load run in a process of its own, in this tree or in that of an older commit."""

import asyncio
import compileall
import multiprocessing
import os
import pickle
import shutil
import subprocess
import sys
import tarfile
from contextlib import asynccontextmanager, suppress
from io import BytesIO
from multiprocessing.connection import Connection
from pathlib import Path

from benchmarks.load_leg import open_leg, same_models

ROOT = Path(__file__).resolve().parent.parent
MEASURING = ("load_gauges", "load_leg", "load_remote", "load_steps", "load_traffic")
"""These are the same for every tree. Its crowd, models and loopback Discord are its own."""


def unpack(commit, folder):
    """That commit's tree, with this one's ways of measuring."""
    archive = subprocess.run(["git", "archive", commit], cwd=ROOT, stdout=subprocess.PIPE, check=True).stdout
    with tarfile.open(fileobj=BytesIO(archive)) as files:
        files.extractall(folder, filter="data")
    for name in MEASURING:
        shutil.copy(ROOT / "benchmarks" / f"{name}.py", folder / "benchmarks")
    return folder


class Tree:
    def __init__(self, name, root, folder):
        self.name, self._root, self._folder = name, root, folder
        self._models = None

    async def prepare(self):
        """Play the models once, for every leg. Compile too, or the first bot would be the larger for it."""
        self._folder.mkdir()
        for package in ("bot", "data", "engine", "render", "words"):
            compileall.compile_dir(self._root / package, quiet=2)
        async with self._process() as remote:
            self._models = await remote.ask("models", self._folder)

    @asynccontextmanager
    async def open_leg(self, setup):
        """Gives a stand-in for the `Leg`, whose crowd is seeded by the time that its first call returns."""
        async with self._process() as remote:
            remote.connection.send(("leg", self._models, setup))
            yield remote

    @asynccontextmanager
    async def _process(self):
        ours, theirs = multiprocessing.Pipe()
        with theirs:
            process = await asyncio.create_subprocess_exec(
                *(sys.executable, "-u", "-m", "benchmarks.load_remote", str(theirs.fileno())),
                cwd=self._root,
                env=os.environ | {"PYTHONPATH": str(self._root)},
                pass_fds=[theirs.fileno()],
            )
        try:
            with ours:
                yield Remote(ours)
        finally:
            await process.wait()


class Remote:
    """Calls the methods of a `Leg` in another process."""

    def __init__(self, connection):
        self.connection = connection

    async def ask(self, *request):
        self.connection.send(request)
        return await asyncio.to_thread(self.connection.recv)

    def __getattr__(self, method):
        return lambda *arguments: self.ask(method, *arguments)


async def serve(connection):
    """Either play the models, or be a leg until the other end hangs up."""
    job, *given = connection.recv()
    if job == "models":
        # Only this tree can read its own models, so they pass through the other end as bytes.
        connection.send(pickle.dumps(await same_models(*given)))
        return
    async with open_leg(pickle.loads(given[0]), given[1]) as leg:
        with suppress(EOFError):
            while True:
                method, *arguments = await asyncio.to_thread(connection.recv)
                connection.send(await getattr(leg, method)(*arguments))


if __name__ == "__main__":
    asyncio.run(serve(Connection(int(sys.argv[1]))))
