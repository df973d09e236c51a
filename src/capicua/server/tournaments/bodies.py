"""What a client may send to a tournament."""

from typing import Annotated, Any, Literal

from pydantic import Field, StrictBool, StrictInt

from capicua.core.rules import MAX_PLAYERS
from capicua.server.http.bodies import Body, Text, Word
from capicua.tournaments.settings import Format, Margin, Venue
from capicua.tournaments.state import Attendance, Result

Numbers = Annotated[list[StrictInt], Field(max_length=MAX_PLAYERS)]


class _Choices(Body):
    rounds: StrictInt | None = None
    margin: Margin = "plain"
    listed: StrictBool = Field(default=False, description="Whether the lobby shows it")
    entries_open: StrictBool = Field(
        default=True, description="Whether people may enter themselves"
    )
    starts_at: float | None = Field(default=None, description="Seconds since 1970")
    clock: StrictInt | None = Field(default=None, description="Seconds a turn, online")
    minutes: StrictInt | None = Field(default=None, description="For a round")
    pause: StrictInt | None = Field(default=None, description="Seconds between rounds, online")


class NewTournament(_Choices):
    name: Text = Field(examples=["Friday night"])
    variant: Word = Field(examples=["dominican"])
    options: dict[Word, Any] | None = Field(default=None, max_length=64)
    format: Format = "swiss"
    venue: Venue = "room"
    deals: StrictInt | None = Field(default=None, description="For duplicate: the deals a round")


class TournamentChanges(_Choices):
    """Only the fields that are sent change."""

    name: Text = ""
    finished: StrictBool | None = None


class NewEntrant(Body):
    name: Text = ""
    key: Word | None = Field(default=None, description="A room's entry key, or a partner's")


class EntrantChanges(Body):
    name: Text | None = None
    withdrawn: StrictBool | None = None
    next_round: Attendance | None = None


class HelperKey(Body):
    key: Word


class NewRound(Body):
    round: StrictInt | None = Field(default=None, description="If it is drawn already, no error")


class TableScores(Body):
    scores: Numbers = Field(default=[], examples=[[215, 120]])
    absent: Numbers = Field(default=[], description="The entrants who forfeit")

    @property
    def result(self) -> Result:
        return Result(tuple(self.scores), tuple(self.absent))


class TableReport(TableScores):
    key: Word


class Swap(Body):
    first: StrictInt
    second: StrictInt


class ExtraTable(Body):
    sides: list[Numbers] = Field(max_length=MAX_PLAYERS, examples=[[[7], [8]]])


class ClockChange(Body):
    action: Literal["start", "pause", "extend"]
    minutes: StrictInt | None = None
