"""The ways in which the server says no. Any other `CapicuaError` is answered with 422."""

from capicua.core.errors import CapicuaError
from capicua.table.seal import SealedError
from capicua.tournaments.errors import MissingError, StateError


class Refusal(CapicuaError):
    """A request that is understood and cannot be granted."""

    status = 422


class NotSignedIn(Refusal):
    status = 401


class Forbidden(Refusal):
    status = 403


class NotInvited(Forbidden):
    def __init__(self) -> None:
        super().__init__("this club is by invitation; sign in, or open your invitation")


class NotFound(Refusal):
    status = 404


class Conflict(Refusal):
    status = 409


class TooLarge(Refusal):
    status = 413


class TooMany(Refusal):
    status = 429
    retry_after: int | None = None


class Unavailable(Refusal):
    """The database is unavailable. A write may or may not have gone through."""

    status = 503


class SetupError(CapicuaError):
    """Something that the operator must put right. Players never see it."""


def status_of(error: CapicuaError) -> int:
    if isinstance(error, SealedError):
        return Forbidden.status
    if isinstance(error, MissingError):
        return NotFound.status
    if isinstance(error, StateError):
        return Conflict.status
    return error.status if isinstance(error, Refusal) else 422
