"""Information-set search: the best reply to the move model, over sampled deals.

A node is one of the searcher's later decisions, keyed by all that it will have seen by then. Deals
that look alike share the node, so it must choose one play for all of them. A deal is scored by
what the nodes had chosen before they saw it, which keeps hindsight out of the estimates.
"""

import math
from typing import Annotated

from capicua.search.kernel.intrinsics import below, mix
from capicua.search.kernel.jit import Array, compiled, entry, inlined
from capicua.search.kernel.model.critic import critic_value
from capicua.search.kernel.model.equity import Odds, Stakes, margin, match_chance, utility
from capicua.search.kernel.model.move_model import Model
from capicua.search.kernel.model.policy import list_choices, pick, rate, rate_quickly
from capicua.search.kernel.model.trail import Trail
from capicua.search.kernel.rules.game import DRAW, NOBODY, Actions, Game, Games, Numbers, next_seat
from capicua.search.kernel.rules.turns import apply
from capicua.search.kernel.sample.outcomes import Tally, apply_counted, begin_round, end_round
from capicua.search.kernel.sample.sampler import SAMPLE, SPARE, Sampler, step

WIDTH = 4  # plays kept at a node, the model's favourites
NO_ACTION = -1
NO_HORIZON = 1 << 30
QUIET_TILES = 3
TRIAL, LINE = SPARE, SPARE + 1
UTILITY, CHANCE, POINTS = range(3)


class Node:
    key: int
    visits: int
    count: int
    best: int
    plays: Annotated[Array[int], "i2", WIDTH]
    value: Annotated[Array[float], "f4", WIDTH]  # summed over the deals, on top of the prior


class Search:
    seat: int
    depth: int  # how many of the seat's later decisions are searched
    steps: int  # of the sampler, between two samples
    min_visits: int  # the visits after which a node starts to compare its plays
    prior: float  # what a unit of the model's merit counts for at a node
    partner_noise: float
    horizon: int  # the decisions of a rollout after which the critic values it; 0 for none
    level: float  # the utility that the round began with
    swing: float  # of a round, in points
    to_horizon: int
    network_decisions: int  # of a line, after which the move model stands in; 0 for no limit
    decisions: int  # of the line so far
    key: int
    tallies: bool  # whether what follows each action is counted
    counting: bool  # and whether the line being played is one of those


Nodes = Annotated[Array[Node], Node, None]
Tallies = Annotated[Array[Tally], Tally, None]
Sums = Annotated[Array[float], "f8", None, None]


@inlined
def _find(nodes: Nodes, key: int) -> int:
    """Where that node is, or would be."""
    at = below(key, len(nodes) - 1)
    return at if nodes[at].key == key or not nodes[at].visits else at + 1


@inlined
def _take(g: Game, s: Search, tally: Tally, action: int) -> None:
    drawn = g.boneyard[g.drawn] + 1 if action == DRAW and g.turn == s.seat else 0
    s.key = mix(s.key, action << 9 | drawn)
    if s.counting:
        apply_counted(g, tally, action)
    else:
        apply(g, action)


@inlined
def _is_quiet(g: Game) -> bool:
    """Whether the round is far enough from its end for the critic, which cannot count moves."""
    fewest = min(g.size[g.turn], g.size[next_seat(g, g.turn)])
    return fewest >= QUIET_TILES and (g.drawable >= QUIET_TILES or not g.drawn or not g.draw)


@inlined
def _rate_in_line(g: Game, s: Search, m: Model, t: Trail, choices: Actions) -> None:
    if 0 < s.network_decisions < s.decisions:
        rate_quickly(g, m, t, choices)
    else:
        rate(g, m, t, choices)


@compiled
def _advance(
    g: Game, s: Search, tally: Tally, m: Model, t: Trail, choices: Actions, action: int
) -> bool:
    """Take `action` and play on until the searcher has `choices`. False if the round ends first,
    or the horizon is reached."""
    while True:
        if action != NO_ACTION:
            _take(g, s, tally, action)
            m.work += 1
        if g.turn == NOBODY:
            return False
        list_choices(g, choices)
        action = choices.codes[0]
        if choices.count > 1:
            partner, s.to_horizon = g.side[g.turn] == g.side[s.seat], s.to_horizon - 1
            # The critic speaks for the mover. Only with two sides does that tell the other's value.
            if s.to_horizon < 0 and (partner or g.sides == 2) and _is_quiet(g):
                return False
            s.decisions += 1
            if g.turn == s.seat:
                return True
            _rate_in_line(g, s, m, t, choices)
            action = pick(g, m, choices, s.partner_noise if partner else 1.0)


@compiled
def _play_out(
    g: Game,
    s: Search,
    tally: Tally,
    nodes: Nodes,
    m: Model,
    t: Trail,
    choices: Actions,
    action: int,
) -> None:
    key, decisions, in_tree = s.key, s.decisions, s.depth > 0
    s.to_horizon = s.horizon if s.horizon else NO_HORIZON
    while _advance(g, s, tally, m, t, choices, action):
        node = nodes[_find(nodes, s.key) if in_tree else 0]
        in_tree = in_tree and node.key == s.key
        if in_tree and node.count:
            action = node.plays[node.best]
        else:
            _rate_in_line(g, s, m, t, choices)
            action = pick(g, m, choices, 0.0)
    s.key, s.decisions, s.to_horizon = key, decisions, NO_HORIZON


@compiled
def _value(
    g: Game, s: Search, stakes: Stakes, odds: Odds, m: Model, t: Trail, choices: Actions
) -> float:
    """The utility of a line that `_play_out` has played."""
    side = g.side[s.seat]
    if g.turn == NOBODY:
        return utility(g, stakes, odds, side)
    rate(g, m, t, choices)
    ahead = critic_value(g, m, t, pick(g, m, choices, 0.0))
    sign = 1 if g.side[g.turn] == side else -1
    return s.level + margin(g, stakes, side) / s.swing + sign * ahead


@compiled
def _open_node(node: Node, s: Search, m: Model, choices: Actions) -> None:
    node.count = min(choices.count, WIDTH)
    for place in range(node.count):
        best = 0
        for at in range(choices.count):
            best = at if m.merit[at] > m.merit[best] else best
        node.plays[place], node.value[place] = choices.codes[best], m.merit[best] * s.prior
        m.merit[best] = -math.inf


@inlined
def _may_be_best(node: Node, at: int) -> bool:
    """Whether a play could yet prove best. Values are in units of a round's usual swing."""
    return node.value[node.best] - node.value[at] < 2.0 * math.sqrt(node.visits) + 4.0


@entry
def search(
    s: Search,
    nodes: Nodes,
    stakes: Stakes,
    odds: Odds,
    sampler: Sampler,
    history: Numbers,
    games: Games,
    m: Model,
    t: Trail,
    choices: Actions,
    actions: Numbers,
    work: int,
    sums: Sums,
    tallies: Tallies,
) -> int:
    """Try all `actions` on one deal after another until `work` is done, adding the outcomes to
    `sums` and, if asked, to `tallies`. Returns the number of deals."""
    trial, line = games[TRIAL], games[LINE]
    side, samples, stop = games[SAMPLE].side[s.seat], 0, m.work + work
    while m.work < stop:
        for _ in range(s.steps):
            step(sampler, history, games, m, t, choices)
        samples += 1
        s.key, s.decisions, s.counting = 0, 0, s.tallies
        for at in range(len(actions)):
            games[TRIAL] = games[SAMPLE]
            if s.counting:
                begin_round(trial, tallies[at])
            _play_out(trial, s, tallies[at], nodes, m, t, choices, actions[at])
            if s.counting:
                end_round(trial, tallies[at])
            m.work += 3
            if s.horizon:
                sums[at, UTILITY] += _value(trial, s, stakes, odds, m, t, choices)
                continue
            chance, points = match_chance(trial, stakes, odds, side), margin(trial, stakes, side)
            sums[at, UTILITY] += stakes.per_match * chance + stakes.per_point * points
            sums[at, CHANCE] += chance
            sums[at, POINTS] += points

        # Update the nodes along one line of play, which starts with a random first action.
        games[LINE], s.counting = games[SAMPLE], False
        action = actions[below(line.rng, len(actions))]
        for depth in range(s.depth):
            if not _advance(line, s, tallies[0], m, t, choices, action):
                break
            node = nodes[_find(nodes, s.key)]
            if node.visits and node.key != s.key:
                break
            node.key = s.key
            node.visits += 1
            if node.visits < s.min_visits:
                break
            if not node.count:
                rate(line, m, t, choices)
                _open_node(node, s, m, choices)
            candidates = 0
            for at in range(node.count):
                candidates |= _may_be_best(node, at) << at
            if candidates != 1 << node.best:
                best_value = 0.0
                for turn in range(node.count):
                    at = (node.best + turn) % node.count
                    if candidates >> at & 1:
                        games[TRIAL] = games[LINE]
                        _play_out(trial, s, tallies[0], nodes, m, t, choices, node.plays[at])
                        value = _value(trial, s, stakes, odds, m, t, choices)
                        best_value = best_value if turn else value
                        node.value[at] += value - best_value
                        m.work += 3
                for at in range(node.count):
                    node.best = at if node.value[at] > node.value[node.best] else node.best
            other = below(mix(line.rng, depth), node.count)
            action = node.plays[other if candidates >> other & 1 else node.best]
    return samples
