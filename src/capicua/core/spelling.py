"""Reads pairs of numbers in every spelling that people use for a tile."""

import re

from capicua.core.errors import NotationError, quoted
from capicua.core.words import languages_of, meaning, word

MAX_TEXT = 4096

_HORIZONTAL, _VERTICAL = 0x1F031, 0x1F063
# Pasted symbols may carry one of these, which only says how to draw them.
_VARIATIONS = ("\ufe0e", "\ufe0f")
_DASHES = r"\-\u2010-\u2015\u2212"
_BAR = rf"[{_DASHES}|/:x\u00d7]"
_NUMBER = r"([0-9]{1,3})"
_SMALL = r"(1[0-5]|[0-9])"
_INSIDE = rf"\s*{_NUMBER}\s*(?:{_BAR}|,)\s*{_NUMBER}\s*"
_SEPARATED = re.compile(
    rf"\[{_INSIDE}\]|(?:tile)?\({_INSIDE}\)|<{_INSIDE}>"
    rf"|{_NUMBER}{_BAR}{_NUMBER}(?![0-9])"
    rf"|{_SMALL}\s*{_BAR}\s*{_SMALL}(?![0-9])",
    re.IGNORECASE,
)
_RUN_TOGETHER = re.compile(r"[0-9]{2}(?![0-9])")
_BETWEEN = re.compile(rf"(?:[\s,;{_DASHES}]|\b{word('and')}\b)*", re.IGNORECASE)

_THE = f"(?:{word('the')} )?"
_END_OR_NUMBER = r"[0-9]{1,2}|[^\W\d_]+"
_PLAYS = re.compile(rf"^{word('plays')} {_THE}(?=[^a-z])", re.IGNORECASE)
_ON_AN_END = re.compile(
    rf"(.+?),? \(?({word('on')}) {_THE}(?:{word('end')} (?:{word('of')} )?)?({_END_OR_NUMBER})"
    rf"(?: {word('end')})?\)?",
    re.IGNORECASE,
)
_LEAVING = re.compile(
    rf"(.+?),? \(?{word('leaving')} {_THE}({_END_OR_NUMBER})(?: {word('open')})?\)?", re.IGNORECASE
)
_LEFT_OPEN = re.compile(
    rf"(.+?),? \(?(?:{word('with')} )?{_THE}({_END_OR_NUMBER}) {word('open')}\)?", re.IGNORECASE
)


def read_pairs(text: str, max_pip: int | None = None) -> list[tuple[int, int]]:
    """The tiles in `text`, each as it is written: left number, then right."""
    text = without_list_marks(text)
    pairs = []
    at = _skip(text, 0)
    while at < len(text):
        pair, at = _read_pair(text, at, max_pip)
        pairs.append(pair)
        at = _skip(text, at)
    return pairs


def read_pair(text: str, max_pip: int | None = None) -> tuple[int, int]:
    """The one tile that `text` spells."""
    check_text(text)
    text = text.strip()
    pair, at = _read_pair(text, 0, max_pip)
    if at < len(text):
        raise NotationError("cannot read {text} as one tile; write it as 6-4", text=quoted(text))
    return pair


def plain_move(move: str) -> str:
    """`6-4@4` for `6-4 on 4` or `juega el 6-4 por el cuatro`; `6-1@3>6` with `leaving 6`."""
    move, outer = _PLAYS.sub("", " ".join(move.split())), ""
    if said := _LEAVING.fullmatch(move) or _LEFT_OPEN.fullmatch(move):
        move, outer = said[1], f">{meaning('numbers', said[2].lower()) or said[2]}"
    if said := _ON_AN_END.fullmatch(move):
        move = f"{said[1]}@{_end(said[3], on=said[2])}"
    return move + outer


def number_in(text: str) -> int | None:
    """The number that a lower-case word such as `3`, `threes` or `tres` means."""
    forms = (text, text.removesuffix("s"), re.sub("[e']s$", "", text))
    spelled = (meaning("numbers", form) or form for form in forms)
    return next((int(each) for each in spelled if re.fullmatch("[0-9]{1,2}", each)), None)


def without_list_marks(text: str) -> str:
    """The items of a list as a program prints it, such as `[(6, 6), (1, 2)]` or `['6-6']`."""
    check_text(text)
    listed = text.strip()
    if listed[:1] + listed[-1:] in ("[]", "()", "{}") and not _SEPARATED.match(listed):
        return re.sub("['\"]", " ", listed[1:-1])
    return text


def check_text(text: object) -> None:
    """Refuse what is not text, or is longer than any hand or line."""
    if not isinstance(text, str):
        raise NotationError("expected text, not {value}", value=quoted(text))
    if len(text) > MAX_TEXT:
        raise NotationError("the text is longer than {limit} characters", limit=MAX_TEXT)


def _end(text: str, on: str) -> str:
    """Two letters name an end, unless they spell a number in the language of `on`."""
    if len(text) > 2:
        return meaning("numbers", text.lower()) or text
    return meaning("numbers", text.lower(), languages_of("small words", on.lower())) or text


def _skip(text: str, at: int) -> int:
    gap = _BETWEEN.match(text, at)
    return gap.end() if gap else at


def _read_pair(text: str, at: int, max_pip: int | None) -> tuple[tuple[int, int], int]:
    if found := _SEPARATED.match(text, at):
        left, right = (int(number) for number in found.groups() if number)
        return (left, right), found.end()
    if found := _RUN_TOGETHER.match(text, at):
        left, right = map(int, found.group())
        if max_pip is not None and max_pip > 9:
            raise NotationError(
                "{text} is unclear in a set that goes past nine; write it as {left}-{right}",
                text=found.group(),
                left=left,
                right=right,
            )
        return (left, right), found.end()
    for first in (_HORIZONTAL, _VERTICAL):
        if at < len(text) and 0 <= (offset := ord(text[at]) - first) < 49:
            return divmod(offset, 7), at + 1 + text.startswith(_VARIATIONS, at + 1)
    raise NotationError("cannot read {text} as a tile; write it as 6-4", text=quoted(text[at:]))
