"""The ends of the layout. Nothing else on the table decides what is legal."""

from typing import NamedTuple

from capicua.core.tiles import Tile


class End(NamedTuple):
    """A place to lay a tile. It shows the number `pip`; `rules.fit` says which tiles it takes."""

    letter: str
    pip: int
    tip: Tile | None = None
    """The last tile on this arm; `None` while the arm is only a bare side of its double."""
    owner: int | None = None
    """The seat whose train this is."""
    marked: bool = False
    """Others may play on this train."""
    due: bool = False
    """It must be covered before any other."""
    asleep: bool = False
    """A spinner's tip, until both of its sides are covered."""
    dead: bool = False
    """A double that nothing is left to cover."""
    halves: int | None = None
    """How many halves it counts, at a spinner whose tips count or are open from the start."""
    first: bool = False
    """An unstarted train, whose owner may play nowhere else."""

    @property
    def parent(self) -> Tile:
        """The tile that the next one will touch."""
        return self.tip or Tile(self.pip, self.pip)

    @property
    def on_double(self) -> bool:
        """Whether the arm ends in a crosswise double."""
        return self.tip is not None and self.tip.high == self.tip.low

    @property
    def worth(self) -> int:
        """What the arm adds to the count in the scoring games."""
        if self.halves is not None:
            return self.pip * self.halves
        return 0 if self.tip is None else self.pip * (2 if self.on_double else 1)


Ends = tuple[End, ...]


def letter(index: int) -> str:
    """A to Z, then AA, AB and on."""
    first, last = divmod(index, 26)
    return (chr(64 + first) if first else "") + chr(65 + last)


def letter_index(text: str) -> int:
    return (ord(text[0]) - 64) * 26 * (len(text) - 1) + ord(text[-1]) - 65


def open_ends(ends: Ends, seat: int, *, own_only: bool = False) -> list[End]:
    """A train that you must start first; else the due ends, if there are any; else each awake
    end that is unowned, yours or marked."""
    usable = []
    for end in ends:
        if end.due:
            own = [train for train in ends if train.first and train.owner == seat]
            return own or [due for due in ends if due.due]
        owner = end.owner
        if end.first and owner == seat:
            return [end]
        if end.asleep or end.dead:
            continue
        if owner == seat or (not own_only and (owner is None or end.marked)):
            usable.append(end)
    return usable
