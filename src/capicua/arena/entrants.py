"""Who plays: a level by its name, someone's own `module:Class`, or a function that makes a bot."""

import importlib.util
import inspect
import os
import sys
import traceback
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from hashlib import sha256
from pathlib import Path
from types import ModuleType

from capicua.bots import LEVELS, Bot, bot
from capicua.core.errors import CapicuaError, quoted

BotFactory = Callable[..., Bot]

# The code that a call passes through on its way to a bot.
_NOT_THE_BOT = (f"{Path(__file__).parents[1]}{os.sep}", str(Path(importlib.__file__).parent), "<")


class BotError(CapicuaError):
    """A bot that could not be loaded, that raised, or that chose an illegal action."""


@dataclass(frozen=True)
class Entrant:
    """A way to make a bot in any process."""

    name: str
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
            return bot(self.name, seed)
        try:
            factory = self.factory or _load(self.module, self.folder, self.name.rpartition(":")[2])
            made = (
                factory(seed=seed) if "seed" in inspect.signature(factory).parameters else factory()
            )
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
    if not isinstance(who, str):
        raise BotError(
            "expected a level's name, module:Class or a class, not {who}", who=quoted(who)
        )
    source, colon, name = who.rpartition(":")
    if who.endswith(".py"):
        raise BotError("name the class in that file, as in {who}:MyBot", who=who)
    if who in LEVELS:
        return Entrant(who)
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
        return Entrant(who, module=file.stem, folder=str(file.parent))
    return Entrant(who, module=source, folder=str(Path.cwd()))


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
