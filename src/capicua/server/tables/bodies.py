"""What a client may send to a table."""

from typing import Annotated, Any, Literal

from pydantic import Field, StrictBool, StrictInt

from capicua.core.rules import MAX_PLAYERS
from capicua.server.http.bodies import Body, Text, WithEntropy, Word
from capicua.server.tables.chat import Phrase

ActionId = Annotated[str, Field(pattern=r"^[^\x00-\x1f]{1,128}$")] | StrictInt


class NewTable(WithEntropy):
    variant: Word = Field(examples=["block"])
    options: dict[Word, Any] = Field(default={}, max_length=64, examples=[{"target": 100}])
    seats: list[Word] = Field(min_length=2, max_length=MAX_PLAYERS, examples=[["me", "bot:hard"]])
    clock: StrictInt | None = Field(default=None, description="Seconds a turn")
    rated: bool = False
    public: StrictBool = Field(default=False, description="List it in the lobby, for anyone")


class Join(WithEntropy):
    seat: StrictInt | None = None


class Assign(Body):
    seat: StrictInt | None = Field(default=None, description="By default, every open seat")
    occupant: Word = Field(examples=["bot:hard", "open"])


class Act(WithEntropy):
    seq: StrictInt
    id: ActionId = Field(description="Yours to choose; the same one again is not applied twice")
    action: Word = Field(examples=["6-4@B", "draw"])

    @property
    def key(self) -> str:
        return str(self.id)[:128]


class TakeBack(Body):
    seq: StrictInt = Field(description="The table's `takeback.seq`")


class Say(Body):
    text: Text | None = None
    phrase: Phrase | None = None


class SocketAct(Act):
    type: Literal["action"] = "action"


class SocketSay(Say):
    type: Literal["chat"]
