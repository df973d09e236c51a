"""Where release 0.1.0 had `Reason`. Programs may still import it from here."""

from capicua.search.explain.reasons import Reason

__all__ = ["Reason"]
