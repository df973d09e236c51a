"""Compiles annotated functions with Numba."""

from collections.abc import Callable, Sequence
from functools import cache
from types import FunctionType, ModuleType
from typing import Any, TypeVar, cast, get_args

import numba
import numpy as np

from capicua.search.kernel.cache import enable_cache
from capicua.search.structs import Array as Array

F = TypeVar("F", bound=Callable[..., Any])

# All signed: Numba turns a mix of signed and unsigned integers into floats.
_SCALARS: dict[Any, Any] = {int: np.int64, float: np.float64, bool: np.bool_}


@cache
def dtype_of(struct: type) -> np.dtype[np.void]:
    """The memory layout of a class that only declares fields."""
    fields = [
        (name, get_args(kind)[1], get_args(kind)[2:])
        if get_args(kind)
        else (name, _SCALARS.get(kind) or dtype_of(kind), ())
        for name, kind in struct.__annotations__.items()
    ]
    return np.dtype(fields, align=True)


def zeroed(struct: type, count: int = 1) -> Any:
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


def compiled_copies(
    modules: Sequence[ModuleType], roots: tuple[str, ...], **replaced: object
) -> dict[str, Any]:
    """The functions of plain modules by name, compiled to call the `replaced` and those before
    them. All but the `roots` are inlined."""
    copies = dict(replaced)
    for module in modules:
        names = vars(module) | copies
        for name, plain in vars(module).items():
            if isinstance(plain, FunctionType) and plain.__module__ == module.__name__:
                copy = FunctionType(plain.__code__, names)
                copy.__annotations__ = plain.__annotations__
                names[name] = copies[name] = compiled(copy) if name in roots else inlined(copy)
    return copies


def _compile(function: F, **options: bool) -> F:
    """Compile for the annotated types alone: left to itself, Numba would compile a function anew
    for each constant that it is called with."""
    kinds = {name: _numba_type(kind) for name, kind in function.__annotations__.items()}
    signature = kinds.pop("return")(*kinds.values())
    jit: Any = numba.njit
    dispatcher = jit(error_model="numpy", no_cfunc_wrapper=True, **options)(function)
    enable_cache(dispatcher)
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
