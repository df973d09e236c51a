"""The ways in which a tournament refuses a change."""

from capicua.core.errors import CapicuaError


class TournamentError(CapicuaError):
    """A setting, a result or a change that a tournament cannot take."""


class MissingError(TournamentError):
    """There is no such entrant, round or table."""


class StateError(TournamentError):
    """The change makes sense, but not as the tournament stands."""
