"""The JSON's types, in the form that pydantic needs in order to describe them."""

import operator
from functools import cache, reduce
from types import UnionType
from typing import Annotated, Any, Union, get_args, get_origin, get_type_hints

import typing_extensions


@cache
def documented(kind: Any) -> Any:
    """`kind`, with each `TypedDict` in it rebuilt as a `typing_extensions.TypedDict`.

    Before Python 3.12 pydantic refuses the standard library's, and `capicua.table` has no other.
    """
    if typing_extensions.is_typeddict(kind):
        hints = get_type_hints(kind, include_extras=True)
        rebuild: Any = typing_extensions.TypedDict
        rebuilt = rebuild(kind.__name__, {name: documented(each) for name, each in hints.items()})
        rebuilt.__doc__, rebuilt.__module__ = kind.__doc__, kind.__module__
        return rebuilt
    origin, arguments = get_origin(kind), get_args(kind)
    if origin is Annotated:
        return Annotated[documented(arguments[0]), *arguments[1:]]
    if origin in (Union, UnionType):
        return reduce(operator.or_, map(documented, arguments))
    if origin in (list, dict, tuple):
        return origin[tuple(map(documented, arguments))]
    return kind
