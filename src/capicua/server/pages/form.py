"""A player's choice of game, read from a form, a link or the cookie that remembers it."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any
from urllib.parse import urlencode

from capicua.core.errors import CapicuaError, RulesError, quoted
from capicua.core.rules import OPTIONS, Rules
from capicua.core.variants import VARIANTS, Options, rules
from capicua.server.i18n import Translator
from capicua.server.pages.choices import CONTROLS, DEFAULT_LEVEL, MENUS, OPPONENTS, PAIRS, Menu
from capicua.server.pages.errors import sentence

ON, OFF, ONE_ROUND, OTHER = "on", "off", "single", "other"
_LONGEST_VALUE = 20
_TABLE = ("players", "teams")


@dataclass(frozen=True)
class Choice:
    """Text as it was typed, so that a choice that is refused can be shown again whole."""

    game: str
    level: str
    seating: str
    changes: Mapping[str, str]
    """The options that were moved from their standard."""

    @property
    def menu(self) -> Menu:
        return MENUS[self.game]

    @cached_property
    def standard(self) -> Rules:
        """The game as this table would play it with this set, and nothing else changed."""
        chosen = self._table | {"max_pip": _typed(self.changes.get("max_pip", ""))}
        for options in (chosen, chosen | {"hand_size": 1}, self._table, {}):
            with suppress(RulesError):
                return rules(self.game, **options)
        raise AssertionError("a preset is valid as it stands")

    @property
    def length(self) -> str:
        """The option that says how long this game lasts."""
        return "target" if self.menu.targets else "rounds"

    @property
    def options(self) -> Options:
        return self._table | {name: self._value(name, text) for name, text in self.changes.items()}

    def rules(self) -> Rules:
        if self.level not in OPPONENTS:
            raise CapicuaError(
                "there is no level called {name}; the levels are {levels}",
                name=quoted(self.level),
                levels=", ".join(OPPONENTS),
            )
        return rules(self.game, **self.options)

    def shown(self, name: str) -> str:
        """What the form holds for an option. The size of a hand is blank until it is chosen."""
        standard = "" if name == "hand_size" else _text(getattr(self.standard, name))
        return self.changes.get(name, standard)

    def version(self, options: Options) -> "Choice":
        """The same game with just these changes, at the same table unless they name another."""
        changes = {name: _text(value) for name, value in options.items() if name not in _TABLE}
        seating = _seating(rules(self.game, **options)) if "players" in options else self.seating
        return replace(self, seating=seating, changes=changes)

    def query(self) -> str:
        return urlencode(
            {"game": self.game, "level": self.level, "players": self.seating, **self.changes}
        )

    @property
    def basis(self) -> str:
        """Sent along with the form, to say which standard its untouched fields show."""
        return f"{self.game} {self.seating[:5]} {self.standard.max_pip}"

    @property
    def _table(self) -> Options:
        if self.seating == PAIRS:
            return {"players": 4, "teams": True}
        return {"players": _typed(self.seating), "teams": False}

    def _value(self, name: str, text: str) -> Any:
        if name == "prizes" and text in (ON, OFF):
            return self.standard.prizes if text == ON else ()
        return _typed(text)


def read_choice(fields: Mapping[str, str]) -> Choice:
    """Only an unknown game is refused here: `Choice.rules` judges the rest."""
    game = fields.get("game", VARIANTS[0])
    preset, menu = rules(game), MENUS[game]
    level = fields.get("level", DEFAULT_LEVEL)[:_LONGEST_VALUE]
    seating = fields.get("players", _seating(preset))[:_LONGEST_VALUE]
    drawn_for = _read_basis(fields.get("basis", ""))
    if drawn_for and drawn_for.game != game:
        # Options belong to one game. A table size carries over if it was chosen and still fits.
        keeps = seating in menu.seatings and seating != _seating(rules(drawn_for.game))
        return Choice(game, level, seating if keeps else _seating(preset), {})
    if menu.seatings == (PAIRS,) and seating == "4":
        seating = PAIRS

    plain = Choice(game, level, seating, {})
    typed = {
        name: fields[name].strip()[:_LONGEST_VALUE]
        for name in (plain.length, "max_pip", *menu.main, *menu.more)
        if fields.get(name, "").strip()
    }
    if typed.get(plain.length) == OTHER:
        typed[plain.length] = fields.get(OTHER, "").strip()[:_LONGEST_VALUE]
    if typed.get("max_pip") == str(preset.max_pip):
        del typed["max_pip"]
    # An untouched field follows the table: Muggins goes to 250 for two, but to 200 for four.
    untouched = {
        name
        for name, text in typed.items()
        if drawn_for and name != "max_pip" and text == drawn_for.shown(name)
    }
    return replace(plain, changes={name: typed[name] for name in typed if name not in untouched})


def complaint(_: Translator, error: CapicuaError) -> tuple[str, list[str]]:
    """Why a choice is refused, in the form's own words, and the fields at fault."""
    values = error.values
    if isinstance(why := values.get("why"), CapicuaError):
        named = (setting.partition("=")[0] for setting in str(values["settings"]).split(", "))
        fields = [name for name in named if name in CONTROLS]
        labels = _.join([_("“{label}”", label=_(CONTROLS[name].label)) for name in fields], "or")
        return _("Change {fields}: {why}.", fields=labels, why=_.error(why)), fields
    if (name := str(values.get("option"))) in CONTROLS:
        label = _("“{label}”", label=_(CONTROLS[name].label))
        return sentence(_(error.template, **values | {"option": label})), [name]
    return sentence(_.error(error)), []


def is_switch(name: str) -> bool:
    return OPTIONS[name] is bool or name == "prizes"


def _read_basis(text: str) -> Choice | None:
    match text.split(" "):
        case [game, seating, max_pip] if game in VARIANTS:
            return Choice(game, DEFAULT_LEVEL, seating, {"max_pip": max_pip[:_LONGEST_VALUE]})
    return None


def _seating(table: Rules) -> str:
    return PAIRS if table.teams else str(table.players)


def _text(value: object) -> str:
    if isinstance(value, bool | tuple):
        return ON if value else OFF
    return ONE_ROUND if value is None else str(value)


def _typed(text: str) -> Any:
    """The reverse of `_text`. What cannot be read stays text, for the rules to refuse."""
    if text.isascii() and text.isdigit():
        return int(text)
    return {ON: True, OFF: False, ONE_ROUND: None}.get(text, text)
