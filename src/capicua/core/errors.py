"""What goes wrong, each with a message that names the cause."""


class CapicuaError(ValueError):
    """Base of every error that bad input can raise."""

    def __init__(self, template: str, /, **values: object) -> None:
        super().__init__(template.format(**values) if values else template)
        # Kept apart so that a page can say the same thing in another language.
        self.template = template
        self.values = values


class RulesError(CapicuaError):
    """An unknown game or option, or options that cannot work together."""


class NotationError(CapicuaError):
    """Text that cannot be read as tiles or as an action."""


class PositionError(CapicuaError):
    """A position that no table could hold."""


class IllegalActionError(CapicuaError):
    """An action that the rules forbid here."""


class AmbiguousActionError(CapicuaError):
    """A tile that fits in several different places, with none of them named."""


def quoted(value: object, limit: int = 40) -> str:
    """Someone's input as a message may show it: one short line."""
    if isinstance(value, int) and value.bit_length() > 4 * limit:
        return "a number that large"
    text = repr(value)
    return text if len(text) <= limit else text[:limit] + "…"
