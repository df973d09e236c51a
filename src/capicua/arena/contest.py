"""Runs a contest and sums it up."""

import sys
from collections.abc import Callable
from contextlib import redirect_stdout
from dataclasses import asdict, dataclass
from statistics import fmean
from typing import Any

from capicua.arena.entrants import BotError, BotFactory, entrant
from capicua.arena.games import Game, Pairing
from capicua.arena.limits import checked_count, checked_workers
from capicua.arena.stats import Estimate, SequentialTest, mean_of, rate_of
from capicua.arena.workers import run_deals
from capicua.core.rules import Rules, checked_rules
from capicua.core.scoring import divides_counts, pips_worth
from capicua.core.settle import finish_points
from capicua.core.shuffle import seed_text

MAX_DEALS = 10_000_000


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


def compare(
    a: str | BotFactory,
    b: str | BotFactory,
    rules: Rules,
    deals: int = 1000,
    *,
    seed: int | str = 0,
    matches: bool = False,
    sequential: bool = False,
    workers: int | None = None,
    cluster: str | None = None,
    progress: Callable[[int], object] | None = None,
) -> Report:
    """Play each of `deals` deals from every side. The seed alone decides the result.

    With `sequential`, stop as soon as one bot is clearly the stronger. `progress` is called with
    the number of deals done.
    """
    deals = checked_count("deals", deals, 2, MAX_DEALS)
    workers = checked_workers(workers)
    pairing = Pairing(entrant(a), entrant(b), checked_rules(rules), seed_text(seed), matches)
    with redirect_stdout(sys.stderr):
        # A wrong name is refused before any worker starts.
        pairing.a.make(0)
        pairing.b.make(0)
    test = SequentialTest(1 - 1 / rules.sides if matches else _widest_margin(rules))
    results: list[tuple[Game, ...]] = []
    failure = None
    files = {file for who in (pairing.a, pairing.b) if (file := who.own_file)}
    with run_deals(pairing.play, deals, workers, cluster, files) as stream:
        for games in stream:
            if isinstance(games, BotError):
                failure = games
                break
            results.append(games)
            test.add(_share(games) - 1 / rules.sides if matches else _margin(rules, games))
            if progress:
                progress(len(results))
            if sequential and test.sign:
                break
    if failure:
        raise failure
    return _report(pairing, results, test)


def _report(pairing: Pairing, deals: list[tuple[Game, ...]], test: SequentialTest) -> Report:
    outcomes = [game.won for games in deals for game in games]
    return Report(
        a=pairing.a.name,
        b=pairing.b.name,
        rules=pairing.rules,
        seed=pairing.seed,
        matches=pairing.matches,
        deals=len(deals),
        games=len(outcomes),
        margin=mean_of([_margin(pairing.rules, games) for games in deals]),
        win_rate=rate_of([_share(games) for games in deals]),
        points_a=mean_of([fmean(game.points for game in games) for games in deals]),
        points_b=mean_of([fmean(game.against for game in games) for games in deals]),
        wins=outcomes.count(True),
        ties=outcomes.count(None),
        losses=outcomes.count(False),
        stronger={1: "a", -1: "b", 0: None}[test.sign],
        p_value=test.p_value,
    )


def _margin(rules: Rules, games: tuple[Game, ...]) -> float:
    # In whole points until the last step, so that level bots come to exactly zero.
    rivals = rules.sides - 1
    lead = fmean(game.points * rivals - round(game.against * rivals) for game in games) / rivals
    return 0 - lead if rules.lowest_wins else lead


def _share(games: tuple[Game, ...]) -> float:
    return fmean(game.share for game in games)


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
