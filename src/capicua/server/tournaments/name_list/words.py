"""What a cell says: a heading, a title, a pair, or no name at all. In the site's languages."""

import re
from typing import Literal
from unicodedata import combining, normalize

Heading = Literal["person", "surname", "team"]

_PERSON = (
    "name|first ?name|forename|given|player|entrant|participant|partner|member|nombre|jugador"
    "|jugadora|participante|companero|companera|integrante|socio|atleta|nome|jogador|jogadora"
    "|parceiro|parceira"
)
_SURNAME = "surname|last ?name|family name|apellido|sobrenome"
_TEAM = "pair|team|couple|pareja|equipo|dupla|equipe|time"
_FILLERS = "full|first|second|and|of|the|your|s|a|b|y|e|o|de|del|la|do|da|tu|seu|completo|primer"
_FILLERS += "|primeiro|segundo|paterno|materno|one|two|uno|dos|what|is|cual|es|qual"
_HEADING = re.compile(rf"(?:(?:{_PERSON}|{_SURNAME}|{_TEAM})(?:e?s)? |(?:{_FILLERS}) )+")
_TITLE = re.compile(
    r"\b(?:tournament|championship|league|entries|entrants|list|sign.?ups?|domino(?:es|s)?|report"
    r"|torneo|campeonato|liga|lista|listado|inscri[pct]\w+|torneio|(?:19|20)\d\d)\b|:$"
)
_NOTE = re.compile(r"#\s*[^\W\d]|(?:grand )?totale?s?\b|(?:notes?|notas?|source|fuente)\s*:")
_MARKS = {"yes", "no", "si", "sim", "nao", "x", "y", "n", "ok", "paid", "pagado", "true", "false"}
_NUMBERING = re.compile(r"#?\d{1,3}\s*[.):º°–—-]+\s*(?=[^\W\d]|$)|#\d{1,3}\s+|[-*•·–]\s+")
# The plainest sign first: "Ortega y Gasset / Ana" is two people.
_BETWEEN = (
    r"\s*/\s*",
    r"\s*[&+]\s*",
    r"\s+[-–—]\s+",
    r"\s+(?:and|y|con|com)\s+",
    r"\s+e\s+",
    r"\s*[,;]\s*",
)


def folded(text: str) -> str:
    """Without case or accents."""
    return "".join(each for each in normalize("NFKD", text.casefold()) if not combining(each))


def people_in(name: str) -> list[str]:
    """The two of a pair, or else the name alone."""
    for between in _BETWEEN:
        parts = re.split(between, name, flags=re.IGNORECASE)
        if len(parts) == 2 and all(parts):
            return parts
    return [name]


def heading(cell: str) -> Heading | None:
    text = re.sub(r"\(.*?\)", " ", folded(cell))
    words = "".join(f"{word} " for word in re.findall(r"[^\W\d_]+", text))
    if len(words) > 60 or not _HEADING.fullmatch(words):
        return None
    if re.search(rf"\b(?:{_TEAM})", words):
        return "team"
    rest, surnames = re.subn(rf"\b(?:{_SURNAME})s?", "", words)
    if re.search(r"\b(?:name|nombre|nome)" if surnames else rf"\b(?:{_PERSON})", rest):
        return "person"
    return "surname" if surnames else None


def is_nickname(cell: str) -> bool:
    """Such as "The A Team" or "La Pareja", which have only a heading's words."""
    return bool(re.fullmatch(r"(?:the|la|a|o) .*(?<!s)", folded(cell))) and heading(cell) == "team"


def is_title(cell: str) -> bool:
    return bool(_TITLE.search(folded(cell)))


def is_note(cell: str) -> bool:
    return bool(_NOTE.match(folded(cell)))


def could_be_name(cell: str) -> bool:
    """Not a number, a date, a telephone, an address for mail, or a tick."""
    text = folded(cell)
    if text in _MARKS or re.search(r"\w@\w+\.", text):
        return False
    return bool(re.search(r"[^\W\d_]", re.sub(r"\d\s*(?:[ap]\.?m\b|[tz])", "", text)))


def without_numbering(cell: str) -> str:
    return cell[found.end() :] if (found := _NUMBERING.match(cell)) else cell
