"""Reviews and advice. A move is judged on what the mover could know, and luck is counted apart.

Importing this is quick. The first review or advice loads the compiled engine.
"""

from capicua.review.advice import Option, advise
from capicua.review.match import review
from capicua.review.report import Decision, Performance, Review

__all__ = ["Decision", "Option", "Performance", "Review", "advise", "review"]
