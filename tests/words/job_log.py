"""Notes where each job is made and what it gives. Run as a program, it composes pickled jobs afresh."""

import ast
import pickle
import subprocess
import sys
from hashlib import sha256
from pathlib import Path

from bot.host.match_view import MatchView
from bot.ui import render_pool
from bot.ui.job import Job, compose
from tests.words import pseudo
from tests.words.source_scan import ROOT
from words import choosing, languages


def places_that_make_jobs():
    """Each `Job(...)` in the source, as its file and line. The command line's are left out."""
    return {
        (path.relative_to(ROOT).as_posix(), node.lineno)
        for path in (ROOT / "bot").rglob("*.py")
        if path.parent.name != "cli"
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.Call) and ast.unparse(node.func) == "Job"
    }


class JobLog:
    """Pickles every job that is composed, and keeps one of each kind with a digest of what it gave."""

    def __init__(self, monkeypatch):
        self.kept, self.unpicklable, self.places = {}, {}, set()
        make = Job.__init__

        def make_and_mark(job, *args, **named):
            make(job, *args, **named)
            caller = sys._getframe(1)
            job.place = Path(caller.f_code.co_filename).relative_to(ROOT).as_posix(), caller.f_lineno

        def compose_and_keep(job):
            self.places.update(places := tuple(_places(job)))
            try:
                pickled = pickle.dumps(job)
            except (pickle.PicklingError, AttributeError, TypeError) as error:
                self.unpicklable[places] = str(error)
                return compose(job)
            composed = compose(job)
            game = next((fact.match.game for fact in job.args if isinstance(fact, MatchView)), "")
            kind = places, game, any(each.picture for each in composed)
            self.kept.setdefault(kind, (pickled, digest(composed)))
            return composed

        monkeypatch.setattr(Job, "__init__", make_and_mark)
        monkeypatch.setattr(render_pool, "compose", compose_and_keep)

    def differing_in_another_process(self, pseudo_folder):
        """The kinds of job whose text, buttons or picture change there. Its sets have another order."""
        run = subprocess.run(
            [sys.executable, "-m", __name__, str(pseudo_folder)],
            input=pickle.dumps([pickled for pickled, _ in self.kept.values()]),
            stdout=subprocess.PIPE,
            cwd=ROOT,
            check=True,
        )
        there = zip(self.kept.items(), run.stdout.decode().split(), strict=True)
        return [kind for (kind, (_, here)), again in there if here != again]


def _places(job):
    yield job.place
    for fact in job.args:
        if isinstance(fact, Job):
            yield from _places(fact)


def digest(composed):
    return sha256(
        repr([(each, each.picture and each.picture.data) for each in composed]).encode()
    ).hexdigest()


if __name__ == "__main__":
    import bot.__main__  # noqa: F401  (A worker begins by importing the program's main module.)

    pseudo.use(Path(sys.argv[1]))
    choosing.languages = lambda: (*languages(), pseudo.PSEUDO)  # As `open_club` offers it.
    for pickled in pickle.load(sys.stdin.buffer):
        print(digest(compose(job := pickle.loads(pickled))))
        assert "discord" not in sys.modules, f"the job made at {job.place} has a worker import discord.py"
