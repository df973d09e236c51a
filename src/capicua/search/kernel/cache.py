"""Keeps compiled code on disk. A stale, damaged or unwritable entry is simply compiled again."""

import pickle
import re
import tempfile
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

import numba
from platformdirs import user_cache_path

if TYPE_CHECKING:
    caching: Any
    serialize: Any
else:
    from numba.core import caching, serialize

# No file of the cache has a longer name, even while Numba is writing it.
LONGEST_NAME = 72

_FOLDER = Path(__file__).parents[1]
_IMPORT = re.compile(r"^(?:from|import) capicua\.search\.([\w.]+) ", re.MULTILINE)


def enable_cache(dispatcher: Any) -> None:
    """In place of Numba's `cache=True`."""
    if cache_folder(Path(dispatcher.py_func.__code__.co_filename)):
        dispatcher._cache = _Cache(dispatcher.py_func)


@cache
def fingerprint(source: Path) -> str:
    """Covers a module and all of the search that it uses. Numba itself looks at one file only."""
    used = map(fingerprint, imported_files(source))
    covered = source.read_bytes() + " ".join([*used, numba.__version__]).encode()
    return sha256(covered).hexdigest()[:12]


def imported_files(source: Path) -> list[Path]:
    names = _IMPORT.findall(source.read_text("utf-8"))
    return [_FOLDER / f"{name.replace('.', '/')}.py" for name in names]


@cache
def cache_folder(source: Path) -> Path | None:
    """The first place that can be written to, or `None` if there is none."""
    config: Any = numba.config
    chosen = [Path(config.CACHE_DIR)] if config.CACHE_DIR else []
    users = user_cache_path("capicua", appauthor=False)
    for root in (*chosen, source.parent / "__pycache__", users):
        folder = root / fingerprint(source)
        with suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
            # A long name, since Windows refuses a path of 260 characters.
            tempfile.NamedTemporaryFile(dir=folder, prefix="_" * LONGEST_NAME).close()
            return folder
    return None


class _Locator(caching.InTreeCacheLocator):  # type: ignore[misc]
    """Numba's own would add a folder with a name of 47 characters."""

    @classmethod
    def from_function(cls, function: Callable[..., Any], file: str) -> Self:
        return cls(function, file)

    def get_cache_path(self) -> str:
        return str(cache_folder(Path(self._py_file)))


class _Checksummed(caching.CompileResultCacheImpl):  # type: ignore[misc]
    """Damaged machine code would load, and then crash the process or play wrongly."""

    _locator_classes = (_Locator,)

    def reduce(self, compiled: object) -> tuple[bytes, bytes]:
        data = serialize.dumps(super().reduce(compiled))
        return sha256(data).digest(), data

    def rebuild(self, context: object, saved: tuple[bytes, bytes]) -> object:
        digest, data = saved
        if sha256(data).digest() != digest:
            raise pickle.UnpicklingError("wrong checksum")
        return super().rebuild(context, pickle.loads(data))


class _Cache(caching.FunctionCache):  # type: ignore[misc]
    _impl_class = _Checksummed

    def load_overload(self, signature: object, context: object) -> object:
        try:
            return super().load_overload(signature, context)
        except Exception:
            # A damaged pickle can raise anything. With an empty index the entry is made anew.
            try:
                self.flush()
            except OSError:
                self.disable()
            return None

    def save_overload(self, signature: object, compiled: object) -> None:
        # On a full disk the code is compiled all the same.
        with suppress(OSError):
            super().save_overload(signature, compiled)
