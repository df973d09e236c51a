"""Players' names in a record. Any text is a name; one that reads as a keyword is quoted."""

import json
import re
import unicodedata
from collections.abc import Sequence

from capicua.core.errors import NotationError, quoted
from capicua.core.words import RESERVED_LANGUAGES, Languages, word
from capicua.notation.text.lines import QUOTED

# The words that open a line inside a round. A name that starts with one is written in quotes.
# They are part of format 1, so a new language adds none.
RESERVED = frozenset(
    {"round", "seat", "hand", "left", "boneyard", "asleep", "lot", "score", "forfeit"}
    | {"hash", "secret", "entropy", "unfinished", "mano", "ronda", "pozo", "marcador"}
    | {"abandono"}
)

_ITEM = re.compile(rf'(?:{QUOTED}|[^,;，、"]++)++')
_PLAIN = re.compile(r"[^\W\d_][\w.'’-]*(?: [\w.'’-]+)*")
AND = f" (?:{word('and')}|e|&) "
# Latin accents, and the zero-width marks that come along with pasted text.
_INVISIBLE = re.compile(r"[\u0300-\u036f\u00ad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff]")


def folded(text: str) -> str:
    """`text` without what people vary as they type: case, accents and spacing."""
    if not text.isascii():
        text = _INVISIBLE.sub("", unicodedata.normalize("NFKD", text)).replace("’", "'")
    return " ".join(text.casefold().split())


def in_quotes(text: str) -> str:
    """A JSON string on one line, with whatever a screen would not show as itself escaped."""
    escaped = json.dumps(text, ensure_ascii=False)
    return "".join(c if c.isprintable() else json.dumps(c)[1:-1] for c in escaped)


def is_plain(name: str, players: Sequence[str]) -> bool:
    """Whether `name` can stand at the head of a line and mean one seat only."""
    if not _PLAIN.fullmatch(name) or not name.isprintable() or _joined(()).search(name):
        return False
    return (
        _first_word(folded(name)) not in RESERVED
        and unicodedata.is_normalized("NFC", name)
        and [folded(other) for other in players].count(folded(name)) == 1
    )


def labels(players: Sequence[str]) -> tuple[str, ...]:
    """What each seat's lines start with."""
    return tuple(
        name if is_plain(name, players) else f"Seat {seat}" for seat, name in enumerate(players)
    )


def read_text(text: str) -> str:
    """One value: a JSON string exactly, or bare words with their spacing tidied."""
    text = text.strip()
    if not text.startswith('"'):
        return unicodedata.normalize("NFC", " ".join(text.strip("“”").split()))
    try:
        return str(json.loads(text, strict=False))
    except ValueError:
        raise NotationError("the quotes in {text} are not closed", text=quoted(text)) from None


def read_list(text: str) -> list[str]:
    """Values between commas, each still in its quotes if it has any."""
    return [item for item in map(str.strip, _ITEM.findall(text)) if item]


def read_names(text: str, languages: Languages) -> list[str]:
    """The players, as in `Ana, Ben, Cy`, `Ana, Ben and Cy` or `Ana vs Ben`."""
    names = read_list(text)
    if not names or '"' in text:
        return names
    *first, last = names = [" ".join(name.split()) for name in names]
    joined = _joined(languages)
    joins = [join for name in names for join in joined.findall(name)]
    ands = [join for join in joins if re.fullmatch(AND, join, re.IGNORECASE)]
    if len(ands) == 2 and len(names) + len(joins) == 4:
        # Partners do not sit side by side, and which rival plays second is not said.
        raise NotationError(
            "name the players one by one in turn order; partners are the first and the third"
        )
    return [*first, *joined.split(last)]


class SeatNames:
    """Which seat a line's label means."""

    def __init__(self, written: Sequence[str]) -> None:
        self.players = tuple(map(read_text, written))
        names = [folded(name) for name in self.players]
        # What a message calls each seat.
        self.shown = tuple(
            name[:40] if name.isprintable() and key and names.count(key) == 1 else f"Seat {seat}"
            for seat, (name, key) in enumerate(zip(self.players, names, strict=True))
        )
        bare = [seat for seat, name in enumerate(written) if not name.startswith('"')]
        self.quoted = set(range(len(names))) - set(bare)
        self._seats = {name: seat for seat, name in enumerate(names) if names.count(name) == 1}
        # A name in quotes may be anything, so it never hides a seat's number or a keyword.
        self._seats = {n: s for n, s in self._seats.items() if _first_word(n) not in RESERVED}
        self._seats |= {f"seat {seat}": seat for seat in range(len(names))}
        self._seats |= {names[seat]: seat for seat in bare if names.count(names[seat]) == 1}
        self._repeated = {name for name in names if names.count(name) > 1}

    def find(self, label: str) -> int | None:
        return self._seats.get(folded(label).strip('"“”'))

    def seat(self, label: str) -> int:
        if (seat := self.find(label)) is not None:
            return seat
        if folded(label) in self._repeated:
            raise NotationError(
                "two players are called {name}; write Seat 0, Seat 1 and so on", name=quoted(label)
            )
        raise NotationError(
            "{name} is not one of the players, {players}",
            name=quoted(label.strip()),
            players=", ".join(self.shown),
        )


def _joined(languages: Languages) -> re.Pattern[str]:
    """What may stand for a comma. Elsewhere, a later language's word may be part of a name."""
    languages = (*RESERVED_LANGUAGES, *languages)
    joins = f"{word('and in players', languages)}|{word('against', languages)}"
    return re.compile(f" (?:{joins}) ", re.IGNORECASE)


def _first_word(text: str) -> str:
    found = re.search(r"[^\W\d_]+", text)
    return found.group() if found else ""
