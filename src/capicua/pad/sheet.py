"""A score sheet: every entry made on it, as text, and the rounds that those entries leave.

The text is JSON Lines: a `Header`, then each entry. Entries are only ever added, even by Undo. It
is users' data, so what a release has written must always read.
"""

import json
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from typing import Any, NamedTuple, Self

from capicua.core.errors import CapicuaError
from capicua.core.first_options import stored_rules
from capicua.core.rules import Rules
from capicua.pad.entries import (
    Change,
    Delete,
    End,
    Led,
    Lightest,
    Redo,
    Rename,
    Score,
    Undo,
    are_names,
    entry_values,
    read_entry,
)
from capicua.pad.formats import FORMAT, entry_format, rules_format

MAX_ENTRIES = 2000
MAX_ROUNDS = 300


@dataclass(frozen=True)
class Header:
    code: str
    rules: dict[str, Any]
    names: Sequence[str]
    """By seat, as first typed. A player who gave none has ""."""
    date: str
    form: str = ""
    """The query that would choose this game again."""
    format: int = 1
    """`Sheet` raises it, as far as the rules and the entries need."""


@dataclass(frozen=True)
class RoundNotes:
    scores: tuple[Score, ...] = ()
    end: End | None = None
    leader: int | None = None
    lightest: int | None = None
    """The side with the lightest tile, if that breaks a tied block."""


class Notes(NamedTuple):
    """The sheet at one moment. Only the last round can lack an end."""

    names: tuple[str, ...]
    rounds: tuple[RoundNotes, ...] = (RoundNotes(),)
    entry: Change | None = None
    """The one that made it so."""


@dataclass(frozen=True)
class Sheet:
    header: Header
    rules: Rules
    text: str
    history: tuple[Notes, ...]
    """The present is last."""
    undone: tuple[Notes, ...] = ()
    ids: frozenset[str] = frozenset()
    length: int = 0
    """How many entries the text has."""

    @classmethod
    def start(cls, header: Header) -> Self:
        rules, names = Rules(**header.rules), tuple(header.names)
        if not are_names(rules, names):
            raise CapicuaError("this game takes {count} names", count=rules.players)
        needed = max(header.format, rules_format(rules))
        header = replace(header, rules=stored_rules(rules), format=needed)
        return cls(header, rules, _line(asdict(header)), (Notes(names),))

    @classmethod
    def read(cls, text: str) -> Self:
        try:
            first, *entries = map(json.loads, text.rstrip("\n").split("\n"))
            if first["format"] <= FORMAT:
                return cls.start(Header(**first)).add(entries)
        except (ValueError, LookupError, TypeError, AttributeError, RuntimeError) as error:
            raise CapicuaError("this saved sheet is damaged, and cannot be opened") from error
        raise CapicuaError(
            "this was saved by a newer version of Capicúa; reload the page with a connection"
        )

    @property
    def notes(self) -> Notes:
        return self.history[-1]

    def add(self, entries: Iterable[Mapping[str, Any]]) -> Self:
        """One whose `id` is already on the sheet is skipped, so it is safe to send it again."""
        history, undone, ids, lines = [*self.history], [*self.undone], set(self.ids), []
        header, text = self.header, self.text
        for values in entries:
            id_ = str(values.get("id", ""))[:20]
            if id_ in ids:
                continue
            entry = read_entry(self.rules, {n: v for n, v in values.items() if n != "id"})
            if entry_format(entry) > header.format:
                header = replace(header, format=entry_format(entry))
                text = _line(asdict(header)) + text.partition("\n")[2]
            if isinstance(entry, Undo):
                undone += [history.pop()] if history[1:] else []
            elif isinstance(entry, Redo):
                history += [undone.pop()] if undone else []
            else:
                history.append(_after(self.rules, history[-1], entry))
                undone.clear()
            ids |= {id_} - {""}
            lines.append(_line(entry_values(entry) | ({"id": id_} if id_ else {})))
            if self.length + len(lines) > MAX_ENTRIES:
                raise CapicuaError(
                    "a sheet holds {limit} entries; start a new one", limit=MAX_ENTRIES
                )
        return replace(
            self,
            header=header,
            text=text + "".join(lines),
            history=tuple(history),
            undone=tuple(undone),
            ids=frozenset(ids),
            length=self.length + len(lines),
        )


def _after(rules: Rules, notes: Notes, entry: Change) -> Notes:
    if isinstance(entry, Rename):
        return Notes(entry.names, notes.rounds, entry)
    rounds = [*notes.rounds]
    number = len(rounds) if entry.round is None else entry.round
    if not 1 <= number <= len(rounds):
        raise CapicuaError("this sheet has no round {number}", number=number)
    if number > MAX_ROUNDS:
        raise CapicuaError("a sheet holds {limit} rounds; start a new one", limit=MAX_ROUNDS)
    noted = rounds[number - 1]
    match entry:
        case Score():
            rounds[number - 1] = replace(noted, scores=_scores_after(noted.scores, entry))
        case End():
            rounds[number - 1] = replace(noted, end=entry)
        case Led():
            rounds[number - 1] = replace(noted, leader=entry.seat)
        case Lightest():
            rounds[number - 1] = replace(noted, lightest=entry.side)
        case Delete():
            following, *rest = [*map(_one_earlier, rounds[number:])] or [RoundNotes()]
            # The turn to lead stays where it was, unless the sheet says otherwise.
            leader = noted.leader if following.leader is None else following.leader
            rounds[number - 1 :] = [replace(following, leader=leader), *rest]
    more_may_follow = rules.target or len(rounds) < (rules.rounds or 1)
    if rounds[-1].end and more_may_follow:
        rounds.append(RoundNotes())
    return Notes(notes.names, tuple(rounds), entry)


def _one_earlier(notes: RoundNotes) -> RoundNotes:
    return replace(notes, end=notes.end and replace(notes.end, round=notes.end.round - 1))


def _scores_after(scores: tuple[Score, ...], score: Score) -> tuple[Score, ...]:
    at = len(scores) if score.at is None else score.at
    if score.at is not None and at >= len(scores):
        raise CapicuaError("that score is no longer on the sheet")
    return (*scores[:at], *([score] if score.points else []), *scores[at + 1 :])


def _line(value: object) -> str:
    return json.dumps(value, separators=(",", ":")) + "\n"
