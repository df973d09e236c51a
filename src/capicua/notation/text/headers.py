"""Reads the headers of a record: the game, its rules and its players."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from difflib import get_close_matches
from itertools import chain
from typing import Any

from capicua.core.errors import NotationError, quoted
from capicua.core.first_options import FIRST_OPTIONS
from capicua.core.rules import MAX_PLAYERS, OPTIONS, Rules, checked_option
from capicua.core.variants import VARIANTS, rules
from capicua.core.words import LANGUAGES, RESERVED_LANGUAGES, is_word, languages_of, meaning, word
from capicua.notation.text.games import game_name, titled_game
from capicua.notation.text.hand_labels import read_hand_label
from capicua.notation.text.lines import Line, RecordError, empty_record, split_line
from capicua.notation.text.names import SeatNames, folded, read_names, read_text
from capicua.notation.text.options import read_options, read_value
from capicua.notation.text.position_lines import is_seated, read_label
from capicua.notation.text.scores import is_points, read_score

# Format 2 adds the Points line, and 3 the lines of a position. Format 4 adds a round's first tile,
# carried ties, the way round, several spinners and negative points. A record is written in the
# oldest format that has all of its lines.
POINTS_FORMAT = 2
POSITION_FORMAT = 3
START_FORMAT = 4
LATEST_FORMAT = 4

ROUND = re.compile(rf"{word('round')} ?:? ?([0-9]{{1,6}}) ?[:.]?")

_SINGLE = ("format", "variant", "players", "date", "score")
_REMARKS = ("title", "event", "site", "note")
HEADERS = (*_SINGLE, *_REMARKS, "rules", "options", *OPTIONS)


@dataclass(frozen=True)
class Headers:
    rules: Rules
    seat_names: SeatNames
    date: str | None
    start: tuple[int, ...] | None
    format: int


def read_headers(lines: Iterator[Line]) -> tuple[Headers, Iterator[Line]]:
    """The headers, and the lines that follow them."""
    single: dict[str, Line] = {}
    settings: list[Line] = []
    seat_names, empty, game_line, version = None, True, None, 1
    for line in lines:
        key, empty = header_key(line, seat_names), False
        if (
            key in (*OPTIONS, "score")
            and key != "players"
            and not single
            and _is_prose(value_of(line))
        ):
            continue  # A title such as "Capicúa: the Sunday game".
        if key == "game" and not opens_play(line, seat_names):
            game_line = game_line or line  # A title, unless no other line names the game.
        elif key in _SINGLE:
            if single.setdefault(key, line) is not line:
                raise line.error("this was given on line {first}", first=single[key].number)
            seat_names = read_seat_names(line) if key == "players" else seat_names
            if key == "format":
                version = _format(line)
        elif key in HEADERS:
            settings += [line] * (key not in _REMARKS)
        elif single or settings:
            if not opens_play(line, seat_names):
                raise _unknown_header(line, key, seat_names)
            lines = chain([line], lines)
            break
        # Whatever stands above the first header is a title.
    if empty:
        raise empty_record()
    if game_line:
        single.setdefault("variant", game_line)
    if "variant" not in single:
        raise RecordError("the record does not name its game; start it with Variant: block")
    if seat_names is None:
        raise RecordError("the record does not name its players; add Players: North, South")
    game = _rules(single, settings, len(seat_names.players))
    date = start = None
    if "date" in single:
        with single["date"].located():
            date = read_text(value_of(single["date"]))
    if "score" in single:
        with single["score"].located():
            start = read_score(value_of(single["score"]), game, seat_names)
    return Headers(game, seat_names, date, start, version), lines


def is_start_or_ties(label: str, *, reserved: bool = False) -> bool:
    """Whether a folded label is of a line that format 4 added. `reserved` is as for `is_points`."""
    languages = RESERVED_LANGUAGES if reserved else (*LANGUAGES,)
    return meaning("lines", label, languages) in ("start", "ties")


def value_of(line: Line) -> str:
    return split_line(line)[1]


def header_key(line: Line, seat_names: SeatNames | None = None) -> str | None:
    label, _ = split_line(line)
    if label == line.text:
        return None
    if is_start_or_ties(folded(label)) and any(map(str.isdigit, value_of(line))):
        return None  # `Turned up: 6-4` is a round's line, and `Turned up: yes` an option.
    key = re.sub("[ -]", "_", folded(label))
    is_player = seat_names and seat_names.find(label) is not None
    key = meaning("headers", key, RESERVED_LANGUAGES if is_player else (*LANGUAGES,)) or key
    if key == "game" and titled_game(value_of(line)) in VARIANTS:
        return "variant"  # With any other value it is likelier a title.
    return key


def _is_prose(text: str) -> bool:
    return " " in text and any(map(str.isalpha, text))


def opens_play(line: Line, seat_names: SeatNames | None) -> bool:
    label = folded(split_line(line)[0])
    return bool(
        ROUND.fullmatch(folded(line.text))
        or is_points(label)
        or is_start_or_ties(label)
        or is_word("hand", first := label.partition(" ")[0])
        or meaning("lines", first) == "forfeit"
        or (seat_names and seat_names.find(label) is not None)
        or (seat_names and (given := read_label(line, seat_names)) and is_seated(given, seat_names))
        or (
            seat_names
            and (held := read_hand_label(label, seat_names))
            and seat_names.find(held[1]) is not None
        )
    )


def _unknown_header(line: Line, key: str | None, seat_names: SeatNames | None) -> RecordError:
    if key and (close := get_close_matches(key[:40], HEADERS, n=1, cutoff=0.7)):
        return line.error("there is no such header; try {name}", name=close[0].capitalize())
    if seat_names is None:
        return line.error("expected a header, such as Players: North, South")
    return line.error("expected a header, or Round 1; start a remark with #")


def _format(line: Line) -> int:
    text = folded(value_of(line))
    if text not in map(str, range(1, LATEST_FORMAT + 1)):
        raise line.error("this version of Capicúa reads format 1 to {last}", last=LATEST_FORMAT)
    return int(text)


def read_seat_names(line: Line) -> SeatNames:
    with line.located():
        label, value = split_line(line)
        names = read_names(value, languages_of("headers", folded(label)))
        if len(names) == 1:
            names = read_names(value, (*LANGUAGES,))
        if not 2 <= len(names) <= MAX_PLAYERS:
            raise line.error("name 2 to {most} players, with commas between", most=MAX_PLAYERS)
        return SeatNames(names)


def _rules(single: dict[str, Line], settings: list[Line], players: int) -> Rules:
    variant = game_name(value_of(single["variant"]))
    with single["variant"].located():
        if variant not in VARIANTS:
            rules(variant)
    resolved: dict[str, Any] = {}
    changed: dict[str, Any] = {}
    for line in settings:
        with line.located():
            _add_options(resolved if header_key(line) == "rules" else changed, line)
    options: dict[str, Any] = {"players": players} | resolved | changed
    if options["players"] != players:
        raise single["players"].error("the rules are for {count} players", count=options["players"])
    with (settings[-1] if settings else single["players"]).located():
        if options.keys() >= FIRST_OPTIONS:
            return Rules(variant=variant, **options)
        return rules(variant, **options)


def _add_options(options: dict[str, Any], line: Line) -> None:
    key, text = header_key(line), folded(value_of(line))
    given = {key: read_value(key, text)} if key in OPTIONS else read_options(text)
    for name, value in given.items():
        if name not in OPTIONS:
            rules(VARIANTS[0], **{name: value})  # It refuses the name, and suggests another.
        if options.setdefault(name, checked_option(name, value)) != value:
            raise NotationError("the option {name} is given twice", name=quoted(name))
