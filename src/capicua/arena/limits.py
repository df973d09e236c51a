"""How much one run may ask for."""

from capicua.core.errors import CapicuaError, quoted
from capicua.core.numbers import whole

MAX_WORKERS = 256


def checked_count(name: str, value: object, least: int, most: int) -> int:
    if (count := whole(value, least, most)) is None:
        raise CapicuaError(
            "{name} must be a whole number from {least} to {most}, not {value}",
            name=name,
            least=least,
            most=most,
            value=quoted(value),
        )
    return count


def checked_workers(workers: object) -> int | None:
    """`None` stands for every core."""
    return None if workers is None else checked_count("workers", workers, 1, MAX_WORKERS)
