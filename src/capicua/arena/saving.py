"""Writes games to a new file as they are played."""

import glob
import logging
import os
from collections.abc import Iterable
from contextlib import suppress
from io import FileIO
from pathlib import Path

from capicua.arena.games import Game
from capicua.core.errors import CapicuaError, quoted
from capicua.notation.text.lines import MAX_FILE_BYTES

SavePath = str | os.PathLike[str]

log = logging.getLogger(__name__)


class GamesFile:
    """However a run ends, the file holds whole records. It never replaces another.

    Once it is as large as `read_records` takes, `games.dom` goes on in `games.part2.dom`.
    """

    def __init__(self, save: SavePath) -> None:
        self._first = _checked_path(save)
        self._part = 1
        self._file = _create(self._first)

    def append(self, games: Iterable[Game]) -> None:
        data = "".join(f"{game.record}\n" for game in games).encode()
        if (size := self._file.tell()) and size + len(data) > MAX_FILE_BYTES:
            self._next_part()
        file, whole = self._file, self._file.tell()
        try:
            try:
                while data:
                    data = data[file.write(data) :]
            finally:
                if data:
                    file.truncate(whole)
        except OSError as error:
            raise _refusal(file.name, f"{error.strerror}; any earlier games are kept") from error

    def close(self) -> None:
        ours, path = os.fstat(self._file.fileno()), Path(self._file.name)
        self._file.close()
        # An empty file would only stand in the way of the next try.
        with suppress(OSError):
            if not ours.st_size and os.path.samestat(ours, path.stat()):
                path.unlink()

    def _next_part(self) -> None:
        self._part += 1
        path = self._first.with_name(f"{self._first.stem}.part{self._part}{self._first.suffix}")
        full, self._file = self._file, _create(path)
        full.close()
        log.warning("%s is full; the games go on in %s", full.name, path.name)


def _checked_path(save: SavePath) -> Path:
    name = os.fspath(save) if isinstance(save, os.PathLike) else save
    if not isinstance(name, str) or name in ("", "-") or "\0" in name:
        raise CapicuaError("save in a file, such as games.dom, not {value}", value=quoted(save))
    try:
        # Absolute, since a bot may change the working folder.
        path = Path(name).expanduser().absolute()
        if path.is_dir() or name.endswith(("/", os.sep)):
            raise _refusal(name, "that is a folder; name a new file")
        parts = f"{glob.escape(path.stem)}.part[0-9]*{glob.escape(path.suffix)}"
        if taken := next(path.parent.glob(parts), None):
            raise _refusal(name, f"{taken.name} exists already; choose another name")
    except (OSError, RuntimeError) as error:
        raise _refusal(name, getattr(error, "strerror", error)) from error
    return path


def _create(path: Path) -> FileIO:
    try:
        return FileIO(str(path), "x")
    except FileExistsError:
        raise _refusal(path, "it exists already; choose another name") from None
    except FileNotFoundError:
        raise _refusal(path, "there is no such folder") from None
    except OSError as error:
        raise _refusal(path, error.strerror) from error


def _refusal(file: object, why: object) -> CapicuaError:
    return CapicuaError("cannot save in {file}: {why}", file=file, why=why)
