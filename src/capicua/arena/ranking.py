"""The result of a round robin."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import Any, NamedTuple

from capicua.arena.display import Page, Rows, figure_names, heading, percent, spread
from capicua.arena.ratings import fit_ratings
from capicua.arena.report import Report, Tally
from capicua.arena.stats import Estimate, mean_of, rate_of
from capicua.core.rules import Rules

# A longer name would stretch a cross table, whose columns are then headed by rank.
WIDEST_HEADING = 14


class Standing(NamedTuple):
    """One bot's games against all the others."""

    rank: int
    name: str
    rating: Estimate
    margin: Estimate
    points: Estimate
    win_rate: Estimate
    games: int
    wins: int
    ties: int
    losses: int


@dataclass(frozen=True, kw_only=True, repr=False)
class Ranking:
    """How several bots did against each other. A game is a round, or with `matches` a match."""

    rules: Rules
    seed: str
    matches: bool
    deals: int
    games: int
    standings: tuple[Standing, ...]
    """Best first."""
    reports: Mapping[tuple[str, str], Report]
    """The cross table: `reports[a, b]` is what `compare(a, b)` gives."""

    @property
    def ratings(self) -> dict[str, Estimate]:
        """By name, best first. They are on Elo's scale, and average zero."""
        return {standing.name: standing.rating for standing in self.standings}

    def rows(self) -> list[dict[str, Any]]:
        """A flat dictionary for each bot, best first, for a data frame."""
        return [_flat(standing) for standing in self.standings]

    def as_dict(self) -> dict[str, Any]:
        """Plain values, fit for JSON."""
        shared = {
            "rules": self.rules.as_dict(),
            "seed": self.seed,
            "matches": self.matches,
            "deals": self.deals,
        }
        standings = [
            {k: v._asdict() if isinstance(v, Estimate) else v for k, v in each._asdict().items()}
            for each in self.standings
        ]
        reports = [
            {k: v for k, v in report.as_dict().items() if k not in shared}
            for report in self.reports.values()
        ]
        return shared | {"games": self.games, "standings": standings, "reports": reports}

    def __repr__(self) -> str:
        return self._page().text()

    def _repr_html_(self) -> str:
        return self._page().html()

    def _page(self) -> Page:
        top = heading("Round robin", self.rules, self.seed, self.matches, self.deals, self.games)
        return Page(top, list(_tables(self)), list(_notes(self)))


def rank(tallies: Mapping[tuple[str, str], Tally]) -> Ranking:
    """From the tally of each bot against each other one, all on the same deals."""
    pairing = next(iter(tallies.values())).pairing
    sides = pairing.rules.sides
    ratings = fit_ratings({pair: tally.shares for pair, tally in tallies.items()}, sides)
    names = sorted(ratings, key=lambda name: (-ratings[name].mean, name))
    standings = tuple(
        _standing(place, a, ratings[a], [tallies[a, b] for b in names if b != a])
        for place, a in enumerate(names, 1)
    )
    reports = {(a, b): tallies[a, b].report() for a in names for b in names if a != b}
    return Ranking(
        rules=pairing.rules,
        seed=pairing.seed,
        matches=pairing.matches,
        deals=reports[names[0], names[1]].deals,
        # Between two sides, each game is in both bots' standings.
        games=sum(standing.games for standing in standings) // (2 if sides == 2 else 1),
        standings=standings,
        reports=reports,
    )


def _standing(place: int, name: str, rating: Estimate, tallies: list[Tally]) -> Standing:
    wins, ties, losses = (sum(t.outcomes[won] for t in tallies) for won in (True, None, False))
    return Standing(
        rank=place,
        name=name,
        rating=rating,
        margin=mean_of(_by_deal([tally.margins for tally in tallies])),
        points=mean_of(_by_deal([tally.points for tally in tallies])),
        win_rate=rate_of(_by_deal([tally.shares for tally in tallies])),
        games=wins + ties + losses,
        wins=wins,
        ties=ties,
        losses=losses,
    )


def _by_deal(by_opponent: Sequence[Sequence[float]]) -> list[float]:
    return [fmean(deal) for deal in zip(*by_opponent, strict=True)]


def _tables(ranking: Ranking) -> Iterator[tuple[str, Rows]]:
    points, margin = figure_names(ranking.rules, ranking.matches)
    rows = [
        [
            str(each.rank),
            each.name,
            f"{round(each.rating.mean):+} ±{each.rating.error:.0f}",
            percent(each.win_rate),
            spread(each.margin, "+"),
            spread(each.points),
        ]
        for each in ranking.standings
    ]
    yield "Standings", [["", "Bot", "Rating", "Win rate", margin, points], *rows]
    yield f"{margin}, row against column", _cross(ranking, lambda r: spread(r.margin, "+"))
    yield "Win rate, row against column", _cross(ranking, lambda r: percent(r.win_rate))


def _cross(ranking: Ranking, cell: Callable[[Report], str]) -> Rows:
    names = list(ranking.ratings)
    ranks = [str(each.rank) for each in ranking.standings]
    rows = [
        [place, a, *("-" if a == b else cell(ranking.reports[a, b]) for b in names)]
        for place, a in zip(ranks, names, strict=True)
    ]
    return [["", "", *(names if max(map(len, names)) <= WIDEST_HEADING else ranks)], *rows]


def _notes(ranking: Ranking) -> Iterator[str]:
    if (sides := ranking.rules.sides) > 2:
        yield f"A row's bot takes one side against {sides - 1}; equal bots win {1 / sides:.1%}."
        yield "Its rating also counts the games of its column."
    for each in ranking.standings:
        if each.wins == each.games:
            yield f"{each.name} won every game, so its rating may be far higher."
        if each.losses == each.games:
            yield f"{each.name} lost every game, so its rating may be far lower."


def _flat(standing: Standing) -> dict[str, Any]:
    row: dict[str, Any] = {}
    for field, value in standing._asdict().items():
        if isinstance(value, Estimate):
            row |= {field: value.mean, f"{field}_low": value.low, f"{field}_high": value.high}
        else:
            row[field] = value
    return row
