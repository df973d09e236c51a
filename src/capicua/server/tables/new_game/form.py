"""A player's choice of game, read from a form, a link or the cookie that remembers it."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache, cached_property
from typing import Any
from urllib.parse import parse_qsl, urlencode

from capicua.bots.opponents import Opponent, find, level_of
from capicua.core.errors import CapicuaError, RulesError, quoted
from capicua.core.rules import Rules
from capicua.core.variants import VARIANTS, Options, rules
from capicua.i18n import Translator
from capicua.i18n.translator import sentence
from capicua.server.tables.new_game.choices import DEFAULT_LEVEL, MENUS, OPPONENTS, PAIRS, Menu
from capicua.server.tables.new_game.controls import CONTROLS, LOSING_TOTAL, OFF, ON, Control
from capicua.table.names import NAME_LENGTH, plain_line, typed_name

ONE_ROUND, OTHER = "single", "other"
# A house game's link starts with its name and ends with its format, so a cut link can be told.
HOUSE, FORMAT, LINK_FORMAT = "house", "v", "1"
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
    name: str = ""
    """What its players call this house game."""
    link_fault: CapicuaError | None = None
    """Why this is not quite what its link asked for."""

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
    def fields(self) -> tuple[str, ...]:
        """The options that this game's form can change."""
        return "players", *_option_names(self)

    def control(self, name: str) -> Control:
        """An option as this game's form words it, with the entries that suit the game."""
        if name == "target" and self.shown("payout") in ("penalty", "losers"):
            return LOSING_TOTAL
        control = CONTROLS[name]
        choices = {
            value: label
            for value, label in control.choices.items()
            if _suits(self.game, name, value) or value == self.shown(name)
        }
        return replace(control, label=self.menu.labels.get(name, control.label), choices=choices)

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
        return Choice(self.game, self.level, seating, changes)

    def query(self) -> str:
        fields = {"game": self.game, "level": self.level, "players": self.seating, **self.changes}
        return urlencode({HOUSE: self.name, **fields, FORMAT: LINK_FORMAT} if self.name else fields)

    def rules_query(self) -> str:
        """What a house game keeps: no name and no level. The same choices give the same text."""
        changes = dict(sorted(self.changes.items()))
        return urlencode({"game": self.game, "players": self.seating, **changes})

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
        is_entry = name in CONTROLS and text in CONTROLS[name].choices
        return not is_entry or _suits(self.game, name, text)

    @property
    def usual_set(self) -> int:
        """A large table needs a larger set than the game's own."""
        return replace(self, changes={}).standard.max_pip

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

    A form sends every field, chosen or not, so four hidden ones tell which is which: `basis`
    is the choice that it was drawn for, `picked` is all that was tapped or typed for this game,
    and `version` and `saved` are a well-known version or a house game that is not drawn yet.
    """
    sent, basis = _read_plain(fields), _unpacked(fields.get("basis", ""))
    if basis.get("game") not in VARIANTS:
        return sent
    drawn = _read_plain(basis)
    drawn = replace(drawn, changes={n: basis[n] for n in _option_names(drawn) if n in basis})
    untouched = _read_options(drawn, {name: drawn.shown(name) for name in _option_names(drawn)})
    moved = {n: text for n, text in _read_options(drawn, fields).items() if text != untouched[n]}
    picked = _unpacked(fields.get("picked", ""))
    if saved := fields.get("saved"):
        choice = replace(_read_plain(dict(parse_qsl(saved))), level=sent.level)
    elif drawn.game != sent.game:
        # Options belong to one game, but what was chosen before the redraw goes wherever it fits.
        choice = Choice(sent.game, sent.level, _usual_seating(sent.game), {})
        picked = {name: fields[name] for name in (*moved, OTHER) if name in fields} | picked
        if sent.seating != _usual_seating(drawn.game):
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


def explain_refusal(_: Translator, choice: Choice, error: CapicuaError) -> tuple[str, list[str]]:
    """Why a choice is refused, in the form's own words, and the fields at fault."""

    def label(name: str) -> str:
        return _("“{label}”", label=_(choice.control(name).label))

    values = error.values
    if isinstance(why := values.get("why"), CapicuaError):
        settings = str(values["settings"]).replace("teams=", "players=").split(", ")
        named = dict.fromkeys(setting.partition("=")[0] for setting in settings)
        if not (fields := [name for name in named if name in choice.fields]):
            return sentence(_.error(why)), []
        labels = _.join(list(map(label, fields)), "or")
        return _("Change {fields}: {why}.", fields=labels, why=_.error(why)), fields
    if (name := str(values.get("option"))) in CONTROLS:
        return sentence(_(error.template, **values | {"option": label(name)})), [name]
    return sentence(_.error(error)), []


@cache
def _suits(game: str, name: str, value: str) -> bool:
    """Whether the game can be played with that one change."""
    try:
        return bool(rules(game, **{name: value}))
    except RulesError:
        return False


def _usual_seating(game: str) -> str:
    preset = rules(game)
    return MENUS[game].usual_seating or _seating(preset)


def _read_plain(fields: Mapping[str, str]) -> Choice:
    """Every option that `fields` names counts as chosen."""
    game = fields.get("game", VARIANTS[0])
    level = fields.get("level", DEFAULT_LEVEL)[:_LONGEST_VALUE]
    seating = fields.get("players", _usual_seating(game))[:_LONGEST_VALUE]
    if MENUS[game].seatings == (PAIRS,) and seating == "4":
        seating = PAIRS
    name = typed_name(plain_line(fields.get(HOUSE, ""))[:NAME_LENGTH])
    plain = Choice(game, level, seating, {}, name)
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
    if options.get("max_pip") == str(choice.usual_set):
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
