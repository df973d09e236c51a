"""Install Capicúa from a wheel and from a git URL, away from the checkout, and play a game of each.

python scripts/check_install.py
"""

import os
import re
import socket
import subprocess
import sys
import tempfile
import time
import venv
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import httpx2

ROOT = Path(__file__).resolve().parents[1]
PATIENCE = 120


def require(holds: object, problem: str) -> None:
    if not holds:
        sys.exit(f"The installed package is broken: {problem}")


@contextmanager
def serving(programs: Path, folder: Path) -> Iterator[httpx2.Client]:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    database = f"sqlite:///{folder}/{port}.db"
    command = [programs / "capicua", "serve", "--no-browser", f"--port={port}", f"--db={database}"]
    # Only the environment's own programs are on the path, so Node cannot be what makes it work.
    environment = {"PATH": str(programs), "HOME": str(folder)}
    # The game ends long before the search, which it does not use, would be compiled.
    environment["CAPICUA_WARM_UP"] = "off"
    with (
        subprocess.Popen(command, cwd=folder, env=environment, stdout=subprocess.DEVNULL) as server,
        httpx2.Client(base_url=f"http://127.0.0.1:{port}", timeout=PATIENCE) as client,
    ):
        try:
            deadline = time.monotonic() + PATIENCE
            while not answers(client):
                require(server.poll() is None and time.monotonic() < deadline, "it does not start")
                time.sleep(0.2)
            yield client
        finally:
            server.terminate()


def answers(client: httpx2.Client) -> bool:
    try:
        return client.get("/healthz").is_success
    except httpx2.TransportError:
        return False


def play_a_game(client: httpx2.Client) -> None:
    token = client.post("/api/v1/guests", json={"name": "Guest"}).json()["token"]
    client.headers["Authorization"] = f"Bearer {token}"
    order = {"variant": "draw", "seats": ["me", "bot:hard"]}
    table = client.post("/api/v1/tables", json=order).raise_for_status().json()
    address, deadline = f"/api/v1/tables/{table['code']}", time.monotonic() + PATIENCE
    while table["status"] != "finished":
        require(time.monotonic() < deadline, "the game does not finish")
        if legal := table["view"]["legal_actions"]:
            move = {"seq": table["seq"], "id": str(table["seq"]), "action": legal[0]}
            client.post(f"{address}/actions", json=move).raise_for_status()
        table = client.get(address).json()
    for page in ("/", f"/t/{table['code']}"):
        html = client.get(page, headers={"Accept-Language": "es"}).raise_for_status().text
        files = re.findall(r'(?:src|href)="(/static/[^"]+)"', html)
        require(files, f"{page} names no script or style")
        for file in files:
            require(client.get(file).is_success, f"{file} is not served")


def export_a_site(programs: Path, folder: Path) -> None:
    environment = {"HOME": str(folder), "CAPICUA_PYODIDE": str(ROOT / "node_modules" / "pyodide")}
    command = [programs / "capicua", "export", "site"]
    subprocess.run(command, cwd=folder, env=environment, stdout=subprocess.DEVNULL, check=True)
    require((folder / "site" / "es" / "index.html").exists(), "its export lacks a home page")


def check_files(programs: Path) -> None:
    listing = ["git", "ls-tree", "-r", "--name-only", "HEAD:src"]
    tracked = subprocess.check_output(listing, cwd=ROOT, text=True).splitlines()
    packages = next(programs.parent.glob("lib/*/site-packages"))
    missing = [name for name in tracked if not (packages / name).exists()]
    require(not missing, f"it lacks {', '.join(missing)}")


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        venv.create(folder / "env")
        programs = folder / "env" / "bin"
        build = [sys.executable, "-m", "build", "--quiet", "--no-isolation", "--outdir", folder]
        subprocess.run(build, cwd=ROOT, check=True)
        pip = [sys.executable, "-m", "pip", "--python", programs / "python"]
        pip += ["--quiet", "--disable-pip-version-check"]
        pins = ["--no-compile", "--constraint", ROOT / "constraints.txt"]
        for source in (os.fspath(next(folder.glob("*.whl"))), f"git+{ROOT.as_uri()}"):
            subprocess.run([*pip, "install", *pins, source], cwd=folder, check=True)
            check_files(programs)
            with serving(programs, folder) as client:
                play_a_game(client)
            export_a_site(programs, folder)
            subprocess.run([*pip, "uninstall", "--yes", "capicua"], check=True)
            print(f"Installed from {'git' if source.startswith('git+') else 'a wheel'}: it plays.")


if __name__ == "__main__":
    main()
