"""What a client may send. Unknown fields are refused, so that a slip (or a seed) is noticed."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, StrictInt

from capicua.core.proof import ENTROPY_PATTERN
from capicua.core.rules import MAX_PLAYERS
from capicua.server.tables.chat import Phrase

# Long enough that the services, which say so in the player's language, do the refusing.
Text = Annotated[str, Field(max_length=2000)]
Word = Annotated[str, Field(max_length=64)]
Entropy = Annotated[str, Field(pattern=ENTROPY_PATTERN, description="Mixed into the next deal")]
ActionId = Annotated[str, Field(pattern=r"^[^\x00-\x1f]{1,128}$")] | StrictInt


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid")


class Named(Body):
    name: Text = ""


class WithEntropy(Body):
    entropy: Entropy | None = None


class NewTable(WithEntropy):
    variant: Word = Field(examples=["block"])
    options: dict[Word, Any] = Field(default={}, max_length=64, examples=[{"target": 100}])
    seats: list[Word] = Field(min_length=2, max_length=MAX_PLAYERS, examples=[["me", "bot:hard"]])
    clock: StrictInt | None = Field(default=None, description="Seconds a turn")
    rated: bool = False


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


class Say(Body):
    text: Text | None = None
    phrase: Phrase | None = None


class Credentials(Body):
    username: Text
    password: Text


class Password(Body):
    password: Text = ""


class NewPassword(Password):
    new_password: Text


class Queue(WithEntropy):
    variant: Word = Field(default="block", examples=["block"])
    pairs: bool = False
    friend: bool = Field(default=False, description="Wait for a partner, who needs the `invite`")
    invite: Word | None = Field(default=None, description="Join that friend, in their game")


class SocketAct(Act):
    type: Literal["action"] = "action"


class SocketSay(Say):
    type: Literal["chat"]


class Problem(BaseModel):
    detail: str
