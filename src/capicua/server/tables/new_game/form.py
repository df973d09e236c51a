"""A player's choice of game, read from a form, a link or the cookie that remembers it."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any
from urllib.parse import parse_qsl, urlencode

from capicua.bots.opponents import Opponent, find, level_of
from capicua.core.errors import CapicuaError, RulesError, quoted
from capicua.core.rules import OPTIONS, Rules
from capicua.core.variants import VARIANTS, Options, rules
from capicua.i18n import Translator
from capicua.i18n.translator import sentence
from capicua.server.tables.new_game.choices import (
    CONTROLS,
    DEFAULT_LEVEL,
    MENUS,
    OPPONENTS,
    PAIRS,
    Menu,
)

ON, OFF, ONE_ROUND, OTHER = "on", "off", "single", "other"
_LONGEST_VALUE = 20
_TABLE = ("players", "teams")


@dataclass(frozen=True)
class Choice:
    """Text as it was typed, so that a choice that is refused can be shown again whole."""

    game: str
    level: str
    """Or the id of a ladder's opponent."""
    seating: str
    changes: Mapping[str, str]
    """The options that the player chose. The rest follow the game, the table and the set."""

    @property
    def menu(self) -> Menu:
        return MENUS[self.game]

    @property
    def opponent(self) -> Opponent | None:
        return find(self.level)

    def without_opponent(self) -> "Choice":
        return replace(self, level=level_of(self.level))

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
        if level_of(self.level) not in OPPONENTS:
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
    def is_standard(self) -> bool:
        plain = replace(self, changes={})
        return all(text == plain.shown(name) for name, text in self.changes.items())

    def offers(self, name: str, text: str) -> bool:
        """Whether this game's form has that button or entry. Any number may be typed."""
        match name:
            case "players":
                return text in self.menu.seatings
            case "max_pip":
                return _typed(text) in self.menu.sets
            case "target":
                return text in (ONE_ROUND, OTHER) or _typed(text) in self.menu.targets
        return not (text == "highest-double" and self.standard.has_centre)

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
    """Only an unknown game is refused here: `Choice.rules` judges the rest.

    A form sends every field, chosen or not, so three hidden ones tell which is which: `basis`
    is the choice that it was drawn for, `picked` is all that was tapped or typed for this game,
    and `version` names a well-known version that was tapped and is not drawn yet.
    """
    sent, basis = _read_plain(fields), _unpacked(fields.get("basis", ""))
    if basis.get("game") not in VARIANTS:
        return sent
    drawn = _read_plain(basis)
    drawn = replace(drawn, changes={n: basis[n] for n in _option_names(drawn) if n in basis})
    untouched = _read_options(drawn, {name: drawn.shown(name) for name in _option_names(drawn)})
    moved = {n: text for n, text in _read_options(drawn, fields).items() if text != untouched[n]}
    picked = _unpacked(fields.get("picked", ""))
    if drawn.game != sent.game:
        # Options belong to one game, but what was chosen before the redraw goes wherever it fits.
        choice = replace(sent, seating=_seating(rules(sent.game)), changes={})
        picked = {name: fields[name] for name in (*moved, OTHER) if name in fields} | picked
        if sent.seating != _seating(rules(drawn.game)):
            picked.setdefault("players", sent.seating)
    elif (version := sent.menu.versions.get(fields.get("version", ""))) is not None:
        choice = sent.version(version)
    else:
        choice = _changed(replace(sent, changes=drawn.changes), moved)
    offered = {name: text for name, text in picked.items() if choice.offers(name, text)}
    choice = replace(choice, seating=offered.get("players", choice.seating))
    return _changed(choice, _read_options(choice, {OTHER: fields.get(OTHER, "")} | offered))


def choice_of(table: Rules, level: str) -> Choice:
    """The choice that gives these rules, as far as the form can."""
    choice = Choice(table.variant, level, _seating(table), {})
    # The set comes first, as the other options' standards follow it.
    for name in ("max_pip", *_option_names(choice)):
        if (value := getattr(table, name)) != getattr(choice.standard, name):
            choice = _changed(choice, {name: _text(value)})
    return choice


def explain_refusal(_: Translator, error: CapicuaError) -> tuple[str, list[str]]:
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


def _read_plain(fields: Mapping[str, str]) -> Choice:
    """Every option that `fields` names counts as chosen."""
    game = fields.get("game", VARIANTS[0])
    preset = rules(game)
    level = fields.get("level", DEFAULT_LEVEL)[:_LONGEST_VALUE]
    seating = fields.get("players", _seating(preset))[:_LONGEST_VALUE]
    if MENUS[game].seatings == (PAIRS,) and seating == "4":
        seating = PAIRS
    plain = Choice(game, level, seating, {})
    return _changed(plain, _read_options(plain, fields))


def _option_names(choice: Choice) -> tuple[str, ...]:
    return (choice.length, "max_pip", *choice.menu.main, *choice.menu.more)


def _read_options(choice: Choice, fields: Mapping[str, str]) -> dict[str, str | None]:
    """This game's options among `fields`. A blank one is None, which asks for the standard."""
    options = {
        name: fields[name].strip()[:_LONGEST_VALUE] or None
        for name in _option_names(choice)
        if name in fields
    }
    if options.get(choice.length) == OTHER:
        options[choice.length] = fields.get(OTHER, "").strip()[:_LONGEST_VALUE]
    if options.get("max_pip") == str(rules(choice.game).max_pip):
        options["max_pip"] = None
    return options


def _changed(choice: Choice, options: Mapping[str, str | None]) -> Choice:
    changes = {**choice.changes, **options}
    return replace(choice, changes={n: text for n, text in changes.items() if text is not None})


def _unpacked(query: str) -> dict[str, str]:
    return {n: text[:_LONGEST_VALUE] for n, text in parse_qsl(query, keep_blank_values=True)}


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
