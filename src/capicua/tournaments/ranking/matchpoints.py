"""Duplicate's scoring: on each deal, a side is compared with those who held the same tiles."""

from collections import defaultdict
from fractions import Fraction
from statistics import mean
from typing import NamedTuple

from capicua.tournaments.ranking.totals import counted_rounds, lead
from capicua.tournaments.settings import Settings
from capicua.tournaments.state import Round, Tournament

AVERAGE = Fraction(1, 2)
# For a bye or an opponent's forfeit, which are wins.
UNPLAYED_WIN = Fraction(3, 5)


class DealScore(NamedTuple):
    table: int
    side: int
    net: int
    """Its lead on this deal over the best other side at its table."""
    matchpoints: int
    """2 for each side with the same tiles that did worse, and 1 for each that did as well."""
    top: int

    @property
    def share(self) -> Fraction:
        return Fraction(self.matchpoints, self.top) if self.top else AVERAGE


def deal_scores(settings: Settings, round: Round, deal: int) -> list[DealScore]:
    """For one deal, counted from 1, at the tables whose result has it."""
    # Tables of different sizes are dealt different hands.
    same_tiles: dict[tuple[int, int], dict[int, int]] = defaultdict(dict)
    for table in round.tables:
        if table.result and deal <= len(table.result.deals):
            points, sides = table.result.deals[deal - 1], range(len(table.sides))
            # With two sides left, a bot has played on for one that forfeited.
            present = table.present(table.result)
            for side in present if len(present) > 1 else sides:
                net = lead(points, side, sides, settings.rules.lowest_wins)
                same_tiles[len(sides), side][table.number] = net
    return sorted(
        DealScore(
            table,
            side,
            net,
            sum((net > other) + (net >= other) for other in nets.values()) - 1,
            2 * (len(nets) - 1),
        )
        for (_, side), nets in same_tiles.items()
        for table, net in nets.items()
    )


def own_percentages(settings: Settings, round: Round, entrant: int) -> dict[int, float]:
    """By deal, for those that the entrant's table played."""
    table = round.table_of(entrant)
    return {
        deal: 100 * float(score.share)
        for deal in range(1, (settings.deals or 0) + 1)
        for score in deal_scores(settings, round, deal)
        if table and score.table == table.number and entrant in table.sides[score.side]
    }


def round_shares(settings: Settings, round: Round) -> dict[int, Fraction]:
    """By entrant, the mean share of the matchpoints over all the round's deals.

    One that time left unplayed is average, so a side gains nothing by stalling after a good start.
    """
    by_side, deals = defaultdict(list), settings.deals or 0
    for deal in range(1, deals + 1):
        for score in deal_scores(settings, round, deal):
            by_side[score.table, score.side].append(score.share)
    shares = dict.fromkeys(round.byes, UNPLAYED_WIN)
    for table in round.tables:
        if result := table.result:
            unplayed = UNPLAYED_WIN if len(table.present(result)) < 2 else AVERAGE
            for side, ids in enumerate(table.sides):
                played = by_side[table.number, side]
                for id in ids:
                    rest = Fraction() if id in result.absent else unplayed
                    shares[id] = (sum(played) + rest * (deals - len(played))) / deals
    return shares


def percentages(tournament: Tournament) -> dict[int, Fraction]:
    """Every round weighs the same, and one that was missed counts as nothing."""
    rounds = [round_shares(tournament.settings, each) for each in counted_rounds(tournament)]
    return {
        id: 100 * mean([shares.get(id, Fraction()) for shares in rounds] or [Fraction()])
        for id in tournament.entrants
    }
