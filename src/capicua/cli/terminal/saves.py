"""Saves and resumes a terminal game. Saving never overwrites another file."""

import os
import tempfile
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date
from itertools import count
from pathlib import Path
from random import Random

from platformdirs import user_data_path

from capicua.core.errors import CapicuaError
from capicua.core.match import Match
from capicua.core.round import Round
from capicua.core.shuffle import SeededDealer, seed_text
from capicua.notation import Record, RecordedRound, write_record


@dataclass(frozen=True)
class SaveFile:
    """Where a game should go. If another file is there, it takes a new name beside it."""

    path: Path
    original: bytes | None = None
    """What the file held when resumed, if saving over that would lose nothing."""

    @classmethod
    def new(cls, asked: Path | None, variant: str) -> "SaveFile":
        if asked is None:
            return cls(Path(f"{variant}-{date.today()}.dom"))
        if asked.is_dir():
            return cls(asked / cls.new(None, variant).path)
        if os.path.lexists(asked):
            raise CapicuaError(
                "{file} exists; resume it with capicua play {file}, or save under another name",
                file=asked,
            )
        if not asked.parent.is_dir():
            raise CapicuaError("there is no folder {folder} to save in", folder=asked.parent)
        return cls(asked)

    @classmethod
    def resumed(cls, path: Path, data: bytes, record: Record) -> "SaveFile":
        """A file that was typed or annotated holds words that writing it again would lose."""
        return cls(path, data if data == write_record(record).encode() else None)

    def write(self, text: str) -> Path | None:
        """Where `text` went; `None` if no folder would take it."""
        data = text.encode()
        with suppress(OSError):
            if self.original is not None and self.path.read_bytes() == self.original:
                _replace(self.path.resolve(), data)
                return self.path
        with suppress(OSError):
            return _create(self.path, data)
        with suppress(OSError):
            return _create(user_data_path("capicua", ensure_exists=True) / self.path.name, data)
        return None


def _create(path: Path, data: bytes) -> Path:
    for number in count(1):
        name = path if number == 1 else path.with_stem(f"{path.stem}-{number}")
        with suppress(FileExistsError), name.open("xb") as file:
            file.write(data)
            break
    return name


def _replace(path: Path, data: bytes) -> None:
    """Atomically: a crash leaves the old file or the new, never half of one."""
    with tempfile.TemporaryDirectory(dir=path.parent) as folder:
        new = Path(folder, path.name)
        new.write_bytes(data)
        new.chmod(path.stat().st_mode)
        new.replace(path)


def resumed_match(record: Record, seed: str | None) -> Match:
    """The match where `record` leaves it."""
    if record.winners is not None or record.forfeits:
        raise CapicuaError("that match is over; capicua check prints its score sheet")
    if not record.rounds:
        return Match.start(record.rules, seed)
    last = record.rounds[-1]
    if not isinstance(last, RecordedRound):
        raise CapicuaError(
            "play cannot go on from round {number}, which has only its points", number=last.number
        )
    if not last.complete or last.scores is None:
        raise CapicuaError("play cannot go on from a record that leaves hands or the score unknown")
    dealer = SeededDealer(seed_text(seed))
    if last.ending is None:
        return Match(_shuffled(last, dealer.seed), dealer)
    return Match(last.position(len(last.actions) - 1), dealer).apply(last.actions[-1][1])


def _shuffled(round_: RecordedRound, seed: str) -> Round:
    """The position, with the tiles that are still face down and were not noted put in an order."""
    state = round_.position()
    rest = list(state.dealt.rest)
    drawn = state.opening.taken + len(round_.position(0).boneyard) - len(state.boneyard)
    places = [at for at in range(drawn, len(rest)) if round_.deal.rest[at] is None]
    loose = Random(seed).sample([rest[at] for at in places], len(places))
    for at, tile in zip(places, loose, strict=True):
        rest[at] = tile
    boneyard = tuple(rest[drawn:][: len(state.boneyard)])
    # A typed record may name no lot, and the saved one will: it fell on whoever led.
    lot = round_.position(0).opening.lead.seat if round_.deal.lot is None else round_.deal.lot
    dealt = state.dealt._replace(rest=tuple(rest), lot=lot)
    return replace(state, dealt=dealt, boneyard=boneyard)


def updated_record(record: Record, match: Match) -> Record:
    """`record` with whatever has been played since."""
    played = match.rounds if match.winners is not None else (*match.rounds, match.round)
    rounds = {round_.number: round_ for round_ in record.rounds}
    for round_ in played:
        before = rounds.get(round_.number)
        if before is None or before.ending is None:
            proof = before.proof if before and before.verified else None
            rounds[round_.number] = RecordedRound.of(round_).proved_by(proof)
    return replace(record, rounds=tuple(rounds.values()))
