"""Real servers for tests: `capicua serve` in a process of its own, and PostgreSQL."""

import itertools
import os
import re
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path

from tests.support.programs import missing

CAPICUA = [sys.executable, "-c", "from capicua.cli import main; main()"]


def wait_for(condition, what="a condition", seconds=90):
    """The first true value of `condition()`."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.05)
    return value


def clean_environment(**settings):
    """This process's environment, with `settings` as its only CAPICUA_* variables."""
    inherited = {k: v for k, v in os.environ.items() if not k.startswith("CAPICUA_")}
    return inherited | {f"CAPICUA_{name.upper()}": str(v) for name, v in settings.items()}


class Server:
    _numbers = itertools.count()

    def __init__(self, folder, db=None, command=CAPICUA, **settings):
        self.command = command
        self.db = db or f"sqlite:///{folder}/capicua.db"
        self.log = Path(folder) / f"server-{next(self._numbers)}.log"
        self.settings = {"warm_up": "off"} | settings
        self.port = 0
        self.process = None

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    def start(self, wait=True):
        """Started again, it has the same port."""
        flags = ["serve", "--no-browser", "--port", str(self.port), "--db", self.db]
        with self.log.open("w") as log:
            environment = clean_environment(**self.settings)
            self.process = subprocess.Popen(
                self.command + flags, stdout=log, stderr=log, env=environment
            )
        return self.ready() if wait else self

    def ready(self):
        def announced():
            assert self.process.poll() is None, self.output()
            return re.search(r"http://127\.0\.0\.1:(\d+) ", self.output())

        self.port = int(wait_for(announced, "the server to start")[1])
        return self

    def output(self):
        return self.log.read_text("utf-8")

    def kill(self):
        self.process.kill()
        self.process.wait()

    def stop(self):
        """Gracefully. Gives the exit status."""
        self.process.terminate()
        try:
            return self.process.wait(60)
        finally:
            self.kill()


@contextmanager
def serve(folder, db=None, **settings):
    """`settings` become CAPICUA_* variables, as in `rate_limits="off"`."""
    server = Server(folder, db, **settings)
    try:
        yield server.start()
    finally:
        server.kill()


class Postgres:
    """A cluster of its own in a temporary folder, on a free loopback port."""

    def __init__(self, folder, durable):
        self.programs = _postgres_programs()
        self.folder = Path(folder)
        self.durable = durable
        # It refuses to run as root.
        self.user = {"user": "nobody"} if os.name == "posix" and os.geteuid() == 0 else {}
        if self.user:
            shutil.chown(folder, "nobody")
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port = probe.getsockname()[1]
        self.process = None
        self._names = itertools.count()
        self._tables = None
        self._run("initdb", "-D", "data", "-U", "capicua", "-A", "trust", "-E", "UTF8", "--no-sync")

    def _run(self, program, *arguments, check=True, stdin=None):
        command = [self.programs / program, *arguments]
        return subprocess.run(
            command, cwd=self.folder, check=check, input=stdin, capture_output=True, **self.user
        )

    def start(self):
        flags = ["-D", "data", "-p", str(self.port), "-h", "127.0.0.1", "-k", ""]
        # Without fsync a commit still outlives the process, though not the machine.
        command = [self.programs / "postgres", *flags, *(() if self.durable else ("-F",))]
        with (self.folder / "log").open("a") as log:
            self.process = subprocess.Popen(
                command, cwd=self.folder, stdout=log, stderr=log, **self.user
            )

        def ready():
            assert self.process.poll() is None, (self.folder / "log").read_text()
            return self._run("pg_isready", *self._address(), check=False).returncode == 0

        wait_for(ready, "PostgreSQL to start")

    def crash(self):
        """Stop at once, with no checkpoint: the next start has to recover."""
        self.process.send_signal(signal.SIGQUIT)
        self.process.wait()

    def new_database(self):
        """The URL of an empty schema, which is far quicker to make than a whole database."""
        name = f"capicua_{next(self._names)}"
        self._run("psql", *self._address(), "-X", "-c", f"CREATE SCHEMA {name}", "postgres")
        return f"postgresql://capicua@127.0.0.1:{self.port}/postgres?search_path={name}"

    async def copy_empty_tables(self, url):
        """Spares a URL from `new_database` the migrations."""
        from capicua.server.db.migrate import open_database

        schema = url.rpartition("=")[2]
        if self._tables:
            script = self._tables.replace("{schema}", schema).encode()
            flags = "-X", "--single-transaction", "--set=ON_ERROR_STOP=1", "--file=-"
            self._run("psql", *self._address(), *flags, "postgres", stdin=script)
            return
        async with open_database(url):
            dump = self._run("pg_dump", *self._address(), "-n", schema, "postgres").stdout.decode()
        self._tables = dump.replace(f"CREATE SCHEMA {schema};", "").replace(schema, "{schema}")

    def _address(self):
        return "-h", "127.0.0.1", "-p", str(self.port), "-U", "capicua"


@contextmanager
def postgres(durable=False):
    with tempfile.TemporaryDirectory(prefix="capicua-pg-") as folder:
        cluster = Postgres(folder, durable)
        try:
            cluster.start()
            yield cluster
        finally:
            if cluster.process:
                cluster.crash()


def _postgres_programs():
    # Debian keeps the server's programs off PATH.
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    initdb = debian[-1] if debian else shutil.which("initdb")
    if not initdb or not find_spec("asyncpg"):
        missing("PostgreSQL (with asyncpg)")
    return Path(initdb).resolve().parent
