"""How one bot did against another, summed up deal by deal."""

from array import array
from collections import Counter
from dataclasses import asdict, dataclass
from statistics import fmean
from typing import Any

from capicua.arena.display import figure_names, heading, spread
from capicua.arena.games import Game, Pairing
from capicua.arena.stats import Estimate, SequentialTest, mean_of, rate_of
from capicua.core.rules import Rules
from capicua.core.scoring import divides_counts, pips_worth
from capicua.core.settle import finish_points


@dataclass(frozen=True, kw_only=True)
class Report:
    """How `a` did against `b`. A game is a round, or with `matches` a whole match."""

    a: str
    b: str
    rules: Rules
    seed: str
    matches: bool
    deals: int
    games: int
    margin: Estimate
    """Points a game by which `a` did better; with penalties, by which it took fewer."""
    win_rate: Estimate
    """A shared win counts as that part of one. Equal bots make 1 / `rules.sides`."""
    points_a: Estimate
    points_b: Estimate
    wins: int
    ties: int
    losses: int
    stronger: str | None
    """`"a"` or `"b"` once the sequential test is sure, on the margin or else on matches won."""
    p_value: float

    def as_dict(self) -> dict[str, Any]:
        """Plain values, fit for JSON."""
        estimates = {k: v._asdict() for k, v in vars(self).items() if isinstance(v, Estimate)}
        return asdict(self) | estimates | {"rules": self.rules.as_dict()}

    def __str__(self) -> str:
        return _text(self)


class Tally:
    """Keeps four numbers a deal, and none of its games."""

    def __init__(self, pairing: Pairing) -> None:
        self.pairing, rules = pairing, pairing.rules
        self.margins, self.shares = array("d"), array("d")
        self.points, self.against = array("d"), array("d")
        self.outcomes: Counter[bool | None] = Counter()
        bound = 1 - 1 / rules.sides if pairing.matches else _widest_margin(rules)
        self.test = SequentialTest(bound)

    def add(self, games: tuple[Game, ...]) -> None:
        rules = self.pairing.rules
        margin, share = _margin(rules, games), fmean(game.share for game in games)
        self.margins.append(margin)
        self.shares.append(share)
        self.points.append(fmean(game.points for game in games))
        self.against.append(fmean(game.against for game in games))
        self.outcomes.update(game.won for game in games)
        self.test.add(share - 1 / rules.sides if self.pairing.matches else margin)

    def report(self) -> Report:
        pairing = self.pairing
        return Report(
            a=pairing.a.name,
            b=pairing.b.name,
            rules=pairing.rules,
            seed=pairing.seed,
            matches=pairing.matches,
            deals=len(self.margins),
            games=self.outcomes.total(),
            margin=mean_of(self.margins),
            win_rate=rate_of(self.shares),
            points_a=mean_of(self.points),
            points_b=mean_of(self.against),
            wins=self.outcomes[True],
            ties=self.outcomes[None],
            losses=self.outcomes[False],
            stronger={1: "a", -1: "b", 0: None}[self.test.sign],
            p_value=self.test.p_value,
        )


def _text(report: Report) -> str:
    a, b, rules, rate = report.a, report.b, report.rules, report.win_rate
    points, margin = figure_names(rules, report.matches)
    chance = "p < 0.001" if report.p_value < 0.001 else f"p = {report.p_value:.3f}"
    stronger = {"a": a, "b": b}.get(report.stronger or "")
    even = f"; equal bots make {1 / rules.sides:.1%}" if rules.sides > 2 else ""
    rows = {
        points: f"{a} {spread(report.points_a)}, {b} {spread(report.points_b)}",
        margin: f"{spread(report.margin, '+')} for {a}",
        "Win rate": f"{rate.mean:.1%} ({rate.low:.1%} to {rate.high:.1%}){even}",
        "Won, tied, lost": f"{report.wins:,}, {report.ties:,}, {report.losses:,}",
    }
    return "\n".join(
        [
            *heading(
                f"{a} against {b}", rules, report.seed, report.matches, report.deals, report.games
            ),
            "",
            *(f"{name:<19}{value}" for name, value in rows.items()),
            "",
            f"{stronger} is stronger ({chance})."
            if stronger
            else f"The sequential test cannot yet tell them apart ({chance}).",
        ]
    )


def _margin(rules: Rules, games: tuple[Game, ...]) -> float:
    # In whole points until the last step, so that level bots come to exactly zero.
    rivals = rules.sides - 1
    lead = fmean(game.points * rivals - round(game.against * rivals) for game in games) / rivals
    return 0 - lead if rules.lowest_wins else lead


def _widest_margin(rules: Rules) -> float:
    """What a round can be worth. The test caps margins here; a looser cap would only slow it."""
    weights = sorted(map(rules.weight, rules.tiles), reverse=True)
    collected = rules.players if rules.collect == "all" else rules.players - 1
    held = weights[: rules.hand_size * collected] if rules.draw == "none" else weights
    counts = 60 if divides_counts(rules) else 100
    in_play = {"none": 0, "headers": 15}.get(rules.scoring, counts)
    bonuses = sum(rules.prizes[:1]) + max(rules.capicua, rules.chuchazo)
    bonuses += 2 * (rules.pase_corrido + rules.opening_pass)
    pips = sum(held) + rules.lone_blank
    if rules.payout == "point":
        return max(1, *finish_points(rules).values()) + in_play + bonuses
    return (pips_worth(rules, pips) if rules.divided or rules.tens else pips) + in_play + bonuses
