import io
import os
import re
import shlex
import subprocess
import sys
import time
from itertools import count
from typing import NamedTuple

import pytest
from hypothesis import HealthCheck, settings

from wordworth.cli.main import run
from wordworth.core.budget import Budget

# The tests already use every core.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=int(os.environ.get("EXAMPLES", 60)),
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def run_folder(tmp_path_factory):
    """A folder that all the processes of one run share, for what is slow to make."""
    own = tmp_path_factory.getbasetemp()
    return own.parent if "PYTEST_XDIST_WORKER" in os.environ else own


@pytest.fixture(autouse=True, scope="session")
def private_cache(run_folder):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_CACHE_HOME", str(run_folder / "cache"))
        patch.setenv("WORDWORTH_DEBUG", "1")
        yield


@pytest.fixture(autouse=True, scope="session")
def patient_clock():
    """Budgets count a tenth of the CPU time: a busy machine changes nothing, yet a search ends."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Budget, "clock", staticmethod(lambda: time.process_time() / 10))
        yield


@pytest.fixture
def hasty_clock(monkeypatch):
    """A millisecond passes at each look at the clock, and at no other time."""
    looks = count()
    monkeypatch.setattr(Budget, "clock", staticmethod(lambda: next(looks) / 1000))


class Outcome(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def lines(self):
        return self.out.splitlines()


@pytest.fixture
def cli(capsys, monkeypatch, tmp_path):
    """Run a command line in this process, in an empty folder."""
    monkeypatch.chdir(tmp_path)

    def command(line, stdin=""):
        typed = stdin if isinstance(stdin, bytes) else stdin.encode()
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(typed)))
        try:
            status = run(shlex.split(line) if isinstance(line, str) else line)
        except SystemExit as stop:
            status = stop.code
        return Outcome(status, *capsys.readouterr())

    return command


@pytest.fixture
def saved(tmp_path):
    """Save text or bytes as a file, and return its path."""

    def save(content, name="file.txt"):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return save


@pytest.fixture(scope="session")
def server(private_cache, tmp_path_factory):
    """The address of a real server that offers one list and one scheme."""
    folder = tmp_path_factory.mktemp("offered")
    (folder / "pets.txt").write_text("cat\nact\n<b>dog</b>\n=owl\n")
    (folder / "abc.toml").write_text('format = 1\nletters = "c b a"')
    (folder / "back.toml").write_text('format = 1\nalphabet = "abc.toml"\nvalues = "place"')
    command = [
        "-m",
        "wordworth",
        "serve",
        "--port",
        "0",
        "--list",
        "pets.txt",
        "--scheme",
        "back.toml",
    ]
    paths = [os.path.join(os.path.dirname(__file__), "patience"), os.environ.get("PYTHONPATH")]
    environment = {**os.environ, "PYTHONPATH": os.pathsep.join(filter(None, paths))}
    with subprocess.Popen(
        [sys.executable, *command], cwd=folder, env=environment, stdout=subprocess.PIPE
    ) as child:
        try:
            yield re.search(r"http\S+", child.stdout.readline().decode())[0]
        finally:
            child.terminate()
