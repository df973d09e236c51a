"""Styles of play. Each is a liking for some plays, which is added to a level's judgement."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass

from capicua.bots.merits import Merits, MeritScorer
from capicua.bots.weights import pip_worth
from capicua.core.actions import Play
from capicua.core.ends import open_ends
from capicua.i18n import N_, NP_

Liking = Callable[[MeritScorer, Play, Merits], float]


@dataclass(frozen=True)
class Style:
    name: str
    blurb: str
    liking: Liking | None
    """How much a play appeals, in pips: about ten between the most and the least."""
    counts: bool = False
    """Whether it needs to remember passes and the tiles laid, whatever the level."""


def _light(_scorer: MeritScorer, _play: Play, merits: Merits) -> float:
    return -merits["weight"]


def _heavy(_scorer: MeritScorer, _play: Play, merits: Merits) -> float:
    return merits["weight"]


def _no_double(_scorer: MeritScorer, _play: Play, merits: Merits) -> float:
    return -10 * merits["double"]


def _same_ends(scorer: MeritScorer, play: Play, _merits: Merits) -> float:
    showing = _showing_after(scorer, play)
    return 10 * (len(showing) - len(set(showing)))


def _long_suit(scorer: MeritScorer, play: Play, _merits: Merits) -> float:
    lengths = Counter(pip for tile in scorer.view.hand for pip in set(tile))
    longest = max(lengths.values())
    return 5 * sum(lengths[pip] == longest for pip in _showing_after(scorer, play))


def _blocks(_scorer: MeritScorer, _play: Play, merits: Merits) -> float:
    return 20 * merits.get("blocks", 0)


def _points(scorer: MeritScorer, _play: Play, merits: Merits) -> float:
    """Where no play scores, the only points are in the rival's hand, and the rival must keep it."""
    if scorer.rules.scoring == "none":
        return _blocks(scorer, _play, merits)
    return merits["points"] / pip_worth(scorer.rules)


def _safe(scorer: MeritScorer, _play: Play, merits: Merits) -> float:
    """Where no play scores, the only danger is being stuck with a full hand."""
    if scorer.rules.scoring == "none":
        return 5 * merits["can_follow"] + 2 * merits["variety"]
    return -merits.get("rival_points", 0) / pip_worth(scorer.rules)


def _showing_after(scorer: MeritScorer, play: Play) -> list[int]:
    return [end.pip for end in open_ends(scorer.ends_after(play), scorer.seat)]


NIBBLER = Style(NP_("style", "Nibbler"), N_("Plays its smallest tiles first."), _light)
SHEDDER = Style(NP_("style", "Shedder"), N_("Gets rid of heavy tiles first."), _heavy)
HOARDER = Style(NP_("style", "Hoarder"), N_("Holds on to its doubles."), _no_double)
MATCHER = Style(NP_("style", "Matcher"), N_("Likes the ends to show the same number."), _same_ends)
LOYALIST = Style(NP_("style", "Loyalist"), N_("Keeps its longest suit on the ends."), _long_suit)
BLOCKER = Style(NP_("style", "Blocker"), N_("Leaves the numbers that you lack."), _blocks, True)
GRABBER = Style(NP_("style", "Point-grabber"), N_("Takes every point that it can."), _points)
GUARD = Style(NP_("style", "Guard"), N_("Plays safe and gives little away."), _safe)
THINKER = Style(NP_("style", "Thinker"), N_("Imagines your hand and plays ahead."), None)
