"""Who plays: a level by its name, someone's own `module:Class`, a class or a function."""

import importlib.util
import inspect
import os
import sys
import traceback
from collections.abc import Callable, Collection, Iterable
from contextlib import redirect_stdout
from dataclasses import dataclass, replace
from functools import cache
from hashlib import sha256
from itertools import count
from pathlib import Path
from types import ModuleType, SimpleNamespace
from typing import Any

from capicua.bots import LEVELS, Bot, bot
from capicua.core.errors import CapicuaError, quoted

BotFactory = Callable[..., Any]
"""It makes a `Bot`, or else takes a `view` and is itself the bot's `choose`."""

# The code that a call passes through on its way to a bot.
_NOT_THE_BOT = (f"{Path(__file__).parents[1]}{os.sep}", str(Path(importlib.__file__).parent), "<")


class BotError(CapicuaError):
    """A bot that could not be loaded, that raised, or that chose an illegal action."""


@dataclass(frozen=True)
class Entrant:
    """A way to make a bot in any process."""

    name: str
    key: str = ""
    """The level, or the name to take from `module`."""
    factory: BotFactory | None = None
    module: str | None = None
    folder: str | None = None
    """Where to look for `module` first."""

    @property
    def is_level(self) -> bool:
        return self.factory is None and self.module is None

    @property
    def own_file(self) -> Path | None:
        """The bot's source, if it is one loose file rather than a part of a package."""
        file = Path(self.folder or "", f"{self.module}.py")
        return file if self.module and file.is_file() else None

    def make(self, seed: int) -> Bot:
        if self.is_level:
            return bot(self.key, seed)
        try:
            factory = self.factory or _load(self.module, self.folder, self.key)
            made: Bot = _made_by(factory, seed)
        except (Exception, SystemExit) as error:
            raise BotError(
                "cannot load {bot}: {why}", bot=self.name, why=describe_error(error)
            ) from error
        if not callable(getattr(made, "choose", None)):
            raise BotError("{bot} has no method choose(view)", bot=self.name)
        return made


def entrant(who: str | BotFactory) -> Entrant:
    if callable(who):
        return Entrant(getattr(who, "__name__", type(who).__name__), factory=who)
    if hasattr(who, "choose"):
        raise BotError(
            "each game makes its own bot: give a level's name, a class, or lambda: your_bot"
        )
    if not isinstance(who, str):
        raise BotError(
            "expected a level's name, module:Class or a class, not {who}", who=quoted(who)
        )
    source, colon, name = who.rpartition(":")
    if who.endswith(".py"):
        raise BotError("name the class in that file, as in {who}:MyBot", who=who)
    if who in LEVELS:
        return Entrant(who, who)
    if not colon:
        raise BotError(
            "there is no level called {who}; choose from {levels}, or give module:Class",
            who=quoted(who),
            levels=", ".join(LEVELS),
        )
    if not source or not name.isidentifier():
        raise BotError("write your own bot as module:Class, not {who}", who=quoted(who))
    if source.endswith(".py"):
        if not (file := Path(source).resolve()).is_file():
            raise BotError("cannot load {bot}: there is no such file", bot=who)
        return Entrant(who, name, module=file.stem, folder=str(file.parent))
    return Entrant(who, name, module=source, folder=str(Path.cwd()))


def named_apart(entrants: Collection[Entrant]) -> list[Entrant]:
    """The second of one name becomes `name 2`, and so on."""
    given = {who.name for who in entrants}
    named: dict[str, Entrant] = {}
    for who in entrants:
        numbered = (f"{who.name} {number}" for number in count(2))
        free = (name for name in numbered if name not in given and name not in named)
        name = next(free) if who.name in named else who.name
        named[name] = replace(who, name=name)
    return list(named.values())


def check_loads(entrants: Iterable[Entrant]) -> None:
    """So that a wrong name is refused before any worker starts."""
    with redirect_stdout(sys.stderr):
        for who in entrants:
            who.make(0)


def describe_error(error: BaseException) -> str:
    """An exception on one line, with the last place that it passed in the bot's own folder."""
    frames = [
        (Path(frame.filename), frame.lineno)
        for frame in traceback.extract_tb(error.__traceback__)
        if not frame.filename.startswith(_NOT_THE_BOT)
    ]
    places = [f" ({f.name}, line {line})" for f, line in frames if f.parent == frames[0][0].parent]
    message = " ".join(str(error).split())[:300]
    return f"{type(error).__name__}{': ' * bool(message)}{message}{''.join(places[-1:])}"


def _made_by(factory: BotFactory, seed: int) -> Any:
    parameters = inspect.signature(factory).parameters
    first = next(iter(parameters.values()), None)
    needed = first.name if first and first.default is first.empty else None
    if needed == "view":
        return SimpleNamespace(choose=factory)
    takes_arguments = inspect.isfunction(factory) and factory.__code__.co_argcount
    if takes_arguments and needed not in (None, "seed"):
        raise TypeError(f"a function is a bot if its parameter is called view, not {needed}")
    return factory(seed=seed) if "seed" in parameters else factory()


@cache
def _load(module: str, folder: str, name: str) -> BotFactory:
    if folder not in sys.path:
        sys.path.insert(0, folder)
    importlib.invalidate_caches()
    # A cluster's worker has no such file, and imports the copy that it was sent.
    file = Path(folder, f"{module}.py")
    source = _run(file) if file.is_file() else importlib.import_module(module)
    if not hasattr(source, name):
        raise AttributeError(f"module {module!r} has no attribute {name!r}")
    factory: BotFactory = getattr(source, name)
    if not callable(factory):
        raise TypeError(f"{name} is not a class")
    return factory


@cache
def _run(file: Path) -> ModuleType:
    """By its path, since `old/bot.py` and `new/bot.py` would import as one and the same."""
    name = f"{file.stem}_{sha256(bytes(file)).hexdigest()[:8]}"
    spec = importlib.util.spec_from_file_location(name, file)
    if spec is None or spec.loader is None:
        raise ImportError(f"{file} is not a Python module")
    module = sys.modules[name] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module
