"""Declaring flat records, which plain Python and the compiled kernel can both read."""

from typing import Protocol, TypeVar

T = TypeVar("T")


class Array(Protocol[T]):
    """An array as compiled code uses it: `Annotated[Array[int], "i4", 12, 16]` gives its type
    and shape. An argument gives `None` for each length."""

    def __getitem__(self, at: int | tuple[int, ...], /) -> T: ...
    def __setitem__(self, at: int | tuple[int, ...], value: T, /) -> None: ...
    def __len__(self) -> int: ...


def count_bits(mask: int) -> int:
    return mask.bit_count()


def lowest_bit(mask: int) -> int:
    return (mask & -mask).bit_length() - 1
