"""A study as the query of its address, and back. docs/analysis-board.md gives the format."""

import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from functools import lru_cache
from typing import Any
from urllib.parse import parse_qsl, urlencode

from capicua.core.actions import Play, read_action
from capicua.core.errors import CapicuaError, NotationError, RulesError, quoted
from capicua.core.first_options import FIRST_OPTIONS
from capicua.core.laying import check_in_set
from capicua.core.layouts import Laid
from capicua.core.moves import Phase
from capicua.core.position import Position
from capicua.core.rules import OPTIONS, Rules
from capicua.core.tiles import Tile
from capicua.core.variants import VARIANTS, rules
from capicua.notation.text.lines import MAX_ROUNDS
from capicua.notation.text.options import read_value, written_option
from capicua.study.lines import Line, Lines, Step, check_size
from capicua.study.state import Study
from capicua.table.names import NAME_LENGTH, typed_name

PATH = "/analysis"
# Proxies commonly refuse a request line of more than 8 KB.
MAX_LINK = 6000

_WORDS = {"t": "draw", "p": "pass", "y": "yield", "s": "stop", "l": "claim", "m": "muggins"}
_LETTERS = {word: letter for letter, word in _WORDS.items()}
_TILE = "[0-9a-f]{2}"
_PLAY = f"({_TILE})([A-Z]{{0,2}})"
_STEP = f"([0-9ab])(?:{_PLAY}(?:o([0-9a-f]))?|k({_TILE})|([{''.join(_WORDS)}]))"
_NUMBER = "[0-9]{1,7}"
_EMPTY_HAND = "o"


def write_link(study: Study) -> str:
    start, lines = study.start, study.lines
    hands = (
        "" if seat in study.unsized else _tiles_text(hand) or _EMPTY_HAND
        for seat, hand in enumerate(start.hands)
    )
    fields = {
        **rules_fields(study.rules),
        "round": start.number > 1 and start.number,
        "scores": any(start.scores) and "-".join(map(str, start.scores)),
        "line": "".join(map(_laid_text, start.laid[bool(study.rules.centre(start.number)) :])),
        "hands": "-".join(hands).rstrip("-"),
        "turn": start.turn,
        "passed": "-".join(map(_digits, start.passed)).rstrip("-"),
        "marked": _digits(start.markers),
        "leader": start.leader is not None and str(start.leader),
        "phase": start.phase,
        "again": int(start.again),
        "asleep": start.asleep,
        "ties": start.ties,
        "moves": ".".join(
            (f"{index}_" if number else "") + "".join(map(_step_text, line[index:]))
            for number, (index, line) in enumerate(lines.branches)
        ),
    }
    pairs = [(name, value) for name, value in fields.items() if value]
    pairs += [("name", name) for name in study.names]
    pairs += [("edit", 1)] * study.editing
    # Always last, so that no address ends in punctuation, which a chat would cut off.
    pairs.append(("at", f"{lines.at}.{lines.current}" if lines.current else lines.at))
    return _within_limit(urlencode(pairs))


def read_link(query: str) -> Study:
    """Fields that are not the board's are ignored. With no hands, it opens in the editor."""
    pairs = parse_qsl(_within_limit(query))
    fields = dict(pairs)
    game = _read_rules(fields)
    hands = _by_seat(fields, "hands", f"(?:{_TILE}|x)*|{_EMPTY_HAND}", game.players)
    passed = _by_seat(fields, "passed", "[0-9a-f]*", game.players)
    scores = _by_seat(fields, "scores", f"(?:{_NUMBER})?", game.sides)
    start = Position(
        game,
        tuple(tuple(_read_tiles(game, hand)) for hand in hands),
        turn=_number(fields, "turn", 0, game.players - 1),
        number=_number(fields, "round", 1, game.max_pip + 1 if game.has_centre else MAX_ROUNDS),
        scores=tuple(int(score or 0) for score in scores),
        passed=tuple(_numbers("passed", each, game.max_pip) for each in passed),
        markers=_numbers("marked", _field(fields, "marked", "[0-9ab]*"), game.players - 1),
        leader=_number(fields, "leader", 0, game.players - 1) if "leader" in fields else None,
        phase=Phase(_field(fields, "phase", "|".join(Phase))) if "phase" in fields else None,
        again="again" in fields,
        asleep=_number(fields, "asleep", 0, len(game.tiles)),
        ties=_number(fields, "ties", 0, MAX_ROUNDS) if game.carry_ties else 0,
    )
    if sum(map(len, start.hands)) > 2 * len(game.tiles):
        raise _unreadable("hands", fields["hands"])
    at, _, current = _field(fields, "at", f"(?:{_NUMBER}(?:\\.{_NUMBER})?)?").partition(".")
    return Study(
        _with_line(start, _field(fields, "line", f"(?:{_PLAY})*")),
        _read_lines(game, fields.get("moves", "")).go(int(current or 0), int(at or 0)),
        seat_names(game, [value for name, value in pairs if name == "name"]),
        frozenset(seat for seat, hand in enumerate(hands) if not hand),
        editing="edit" in fields or not (any(hands) or "at" in fields),
    ).completed()


def seat_names(game: Rules, given: Iterable[str]) -> tuple[str, ...]:
    """The names made safe to show, or none unless every seat has one."""
    names = tuple(typed_name(name[:NAME_LENGTH]) for name in given)
    return names if all(names) and len(names) == game.players else ()


def _within_limit(query: str) -> str:
    if len(query) > MAX_LINK:
        raise CapicuaError("a board's link can have at most {limit} characters", limit=MAX_LINK)
    return query


@lru_cache(maxsize=64)
def rules_fields(game: Rules) -> dict[str, str]:
    """The game, and the options in which it differs from its preset at that table."""
    options = {name: getattr(game, name) for name in OPTIONS}
    for name in OPTIONS if game.variant in VARIANTS else ():
        fewer = {other: value for other, value in options.items() if other != name}
        with suppress(RulesError):
            options = fewer if rules(game.variant, **fewer) == game else options
    with suppress(RulesError):
        # These two replace the preset's ending together, so neither goes by itself.
        fewer = {name: options[name] for name in options if name not in ("target", "rounds")}
        options = fewer if rules(game.variant, **fewer) == game else options
    written = {
        name: written_option(name, value).partition("=")[2] for name, value in options.items()
    }
    return {"game": game.variant} | written


def _read_rules(fields: Mapping[str, str]) -> Rules:
    name = fields.get("game", VARIANTS[0])
    options: dict[str, Any] = {o: read_value(o, fields[o]) for o in OPTIONS if o in fields}
    # A record may name a game of its own, and then needs no preset.
    if name not in VARIANTS and options.keys() >= FIRST_OPTIONS:
        return Rules(variant=typed_name(name[:NAME_LENGTH]), **options)
    return rules(name, **options)


def _unreadable(name: str, text: str) -> NotationError:
    return NotationError(
        "cannot read {text} as the link's {name}; it may have been cut short",
        text=quoted(text),
        name=name,
    )


def _field(fields: Mapping[str, str], name: str, pattern: str) -> str:
    if re.fullmatch(pattern, text := fields.get(name, "")):
        return text
    raise _unreadable(name, text)


def _number(fields: Mapping[str, str], name: str, least: int, most: int) -> int:
    if least <= (number := int(_field(fields, name, f"(?:{_NUMBER})?") or least)) <= most:
        return number
    raise _unreadable(name, fields[name])


def _numbers(name: str, digits: str, most: int) -> frozenset[int]:
    if max(numbers := frozenset(int(digit, 16) for digit in digits), default=0) > most:
        raise _unreadable(name, digits)
    return numbers


def _by_seat(fields: Mapping[str, str], name: str, pattern: str, count: int) -> list[str]:
    parts = fields.get(name, "").split("-")
    if len(parts) > count or not all(re.fullmatch(pattern, part) for part in parts):
        raise _unreadable(name, fields[name])
    return parts + [""] * (count - len(parts))


def _digits(numbers: Iterable[int]) -> str:
    return "".join(f"{number:x}" for number in sorted(numbers))


def _tiles_text(tiles: Iterable[Tile | None]) -> str:
    return "".join(f"{tile.high:x}{tile.low:x}" if tile else "x" for tile in tiles)


def _read_tile(game: Rules, text: str) -> Tile:
    check_in_set(game, tile := Tile(int(text[0], 16), int(text[1], 16)))
    return tile


def _read_tiles(game: Rules, text: str) -> Iterable[Tile | None]:
    return (None if t == "x" else _read_tile(game, t) for t in re.findall(f"{_TILE}|x", text))


def _laid_text(laid: Laid) -> str:
    return f"{laid.inner:x}{laid.outer:x}{laid.end or ''}"


def _with_line(start: Position, text: str) -> Position:
    for halves, end in re.findall(_PLAY, text):
        tile = _read_tile(start.rules, halves)
        start = start.lay(tile, end or None, outer=int(halves[1], 16))
    return start


def _step_text(step: Step) -> str:
    action, _, drawn = step.text.partition(" ")
    if drawn:
        return f"{step.seat:x}k{_tiles_text([Tile.parse(drawn)])}"
    if not isinstance(play := read_action(action), Play):
        return f"{step.seat:x}{_LETTERS[action]}"
    outer = "" if play.outer is None else f"o{play.outer:x}"
    return f"{step.seat:x}{_tiles_text([play.tile])}{play.end or ''}{outer}"


def _read_lines(game: Rules, text: str) -> Lines:
    parts = text.split(".")
    check_size(len(parts), 0)
    lines: list[Line] = []
    for part in parts:
        if not (found := re.fullmatch(f"(?:({_NUMBER})_)?((?:{_STEP})*)", part)):
            raise _unreadable("moves", part)
        steps = tuple(_read_step(game, *step) for step in re.findall(_STEP, found[2]))
        line = (lines[-1][: int(found[1] or 0)] if lines else ()) + steps
        if any(line[: len(other)] == other[: len(line)] for other in lines):
            raise _unreadable("moves", part)
        lines.append(line)
    return Lines(tuple(lines))


def _read_step(
    game: Rules, seat: str, tile: str, end: str, outer: str, drawn: str, word: str
) -> Step:
    [number] = _numbers("moves", seat, game.players - 1)
    if tile:
        return Step(
            number,
            str(Play(_read_tile(game, tile), end or None, int(outer, 16) if outer else None)),
        )
    return Step(number, f"draw {_read_tile(game, drawn)}" if drawn else _WORDS[word])
