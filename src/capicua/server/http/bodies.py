"""What a client may send. Unknown fields are refused, so that a slip (or a seed) is noticed."""

from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field

from capicua.core.proof import ENTROPY_PATTERN

# Long enough that the services, which say so in the player's language, do the refusing.
Text = Annotated[str, Field(max_length=2000)]
Word = Annotated[str, Field(max_length=64)]
Entropy = Annotated[str, Field(pattern=ENTROPY_PATTERN, description="Mixed into the next deal")]


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid")


class WithEntropy(Body):
    entropy: Entropy | None = None


class Problem(BaseModel):
    detail: str
