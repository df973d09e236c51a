"""The mark on the routes and fields that no release promises to keep."""

from collections.abc import Callable
from typing import Annotated, Any, TypeVar

T = TypeVar("T")

PRIVATE = "private"
WARNING = "Private: it serves Capicúa's own pages, and any release may change it."


class _Described:
    """Pydantic finds this hook by its name, so it need not be imported here."""

    def __get_pydantic_json_schema__(
        self, schema: object, handler: Callable[[object], dict[str, Any]]
    ) -> dict[str, Any]:
        return handler(schema) | {"description": WARNING}


Private = Annotated[T, _Described()]
