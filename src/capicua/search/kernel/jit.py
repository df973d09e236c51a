"""Compiles annotated functions with Numba, and keeps a cache of them that cannot go stale."""

import re
import tempfile
from collections.abc import Callable
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Any, Protocol, TypeVar, cast, get_args

import numba
import numpy as np
from platformdirs import user_cache_path

F = TypeVar("F", bound=Callable[..., Any])
T = TypeVar("T")

_FOLDER = Path(__file__).parent
_IMPORT = re.compile(rb"^from capicua\.search\.kernel\.(\w+) import", re.MULTILINE)
# All signed: Numba turns a mix of signed and unsigned integers into floats.
_SCALARS: dict[Any, Any] = {int: np.int64, float: np.float64, bool: np.bool_}


class Cells(Protocol[T]):
    """An array as compiled code uses it: `Annotated[Cells[int], "i4", 12, 16]` gives its type
    and shape. An argument gives `None` for each length."""

    def __getitem__(self, at: int | tuple[int, ...], /) -> T: ...
    def __setitem__(self, at: int | tuple[int, ...], value: T, /) -> None: ...
    def __len__(self) -> int: ...


@cache
def dtype_of(struct: type) -> np.dtype[np.void]:
    """The memory layout of a class that only declares fields."""
    fields = [
        (name, get_args(kind)[1], get_args(kind)[2:])
        if get_args(kind)
        else (name, _SCALARS[kind], ())
        for name, kind in struct.__annotations__.items()
    ]
    return np.dtype(fields, align=True)


def blank(struct: type, count: int = 1) -> Any:
    """An array of zeroed records. Compiled code takes one record by reference."""
    return np.zeros(count, dtype_of(struct))


def compiled(function: F) -> F:
    """For use by other compiled code only, which spares compiling a Python wrapper."""
    return _compile(function, no_cpython_wrapper=True)


def inlined(function: F) -> F:
    """As `compiled`, for small functions on the hot path."""
    return _compile(function, no_cpython_wrapper=True, forceinline=True)


def entry(function: F) -> F:
    """Callable from Python too. It runs without the GIL."""
    return _compile(function, nogil=True)


def _compile(function: F, **options: bool) -> F:
    """Compile for the annotated types alone: left to itself, Numba would compile a function anew
    for each constant that it is called with."""
    kinds = {name: _numba_type(kind) for name, kind in function.__annotations__.items()}
    signature = kinds.pop("return")(*kinds.values())
    folder = cache_folder(Path(function.__code__.co_filename))
    config: Any = numba.config
    usual, config.CACHE_DIR = config.CACHE_DIR, str(folder)
    try:
        jit: Any = numba.njit
        dispatcher = jit(
            cache=folder is not None, error_model="numpy", no_cfunc_wrapper=True, **options
        )(function)
    finally:
        config.CACHE_DIR = usual
    dispatcher.compile(signature)
    dispatcher.disable_compile()
    return cast("F", dispatcher)


def _numba_type(kind: Any) -> Any:
    types: Any = numba.types
    from_dtype: Any = numba.from_dtype
    if kind is None:
        return types.void
    if get_args(kind):
        _, item, *shape = get_args(kind)
        dtype = np.dtype(item) if isinstance(item, str) else dtype_of(item)
        return types.Array(from_dtype(dtype), len(shape), "C")
    return from_dtype(np.dtype(_SCALARS[kind]) if kind in _SCALARS else dtype_of(kind))


@cache
def fingerprint(source: Path) -> str:
    """Covers a module and all of the kernel that it uses. Numba itself looks at one file only."""
    text = source.read_bytes()
    used = [fingerprint(_FOLDER / f"{name.decode()}.py") for name in _IMPORT.findall(text)]
    return sha256(text + " ".join([*used, numba.__version__]).encode()).hexdigest()[:16]


@cache
def cache_folder(source: Path) -> Path | None:
    """The first place that can be written to, or `None` if there is none."""
    config: Any = numba.config
    chosen = [Path(config.CACHE_DIR)] if config.CACHE_DIR else []
    for root in (*chosen, source.parent / "__pycache__", user_cache_path("capicua")):
        folder = root / f"{source.stem}-{fingerprint(source)}"
        try:
            folder.mkdir(parents=True, exist_ok=True)
            tempfile.TemporaryFile(dir=folder).close()
        except OSError:
            continue
        return folder
    return None
