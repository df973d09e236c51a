"""How OpenAPI marks the routes and fields that no release promises to keep."""

from typing import Annotated, TypeVar

from pydantic import Field

T = TypeVar("T")

PRIVATE = "private"
WARNING = "Private: it serves Capicúa's own pages, and any release may change it."

Private = Annotated[T, Field(description=WARNING)]
