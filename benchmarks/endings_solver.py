"""A two-player ending of Block or Draw for every pair of hands at once, and CFR+ on it.

The tree is public: a node is what the table has seen, and lists what each seat may hold there.
A strategy is an array with a chance for each choice of either seat. Its first items stand for
the hands at the root, and a range is a weight for each of those. A hand is a mask of tiles.
"""

from typing import Annotated

import numpy as np

from capicua.core import masks
from capicua.search.kernel.intrinsics import count_bits, lowest_bit
from capicua.search.kernel.jit import Array, compiled, entry, inlined, zeroed
from capicua.search.kernel.rules.game import DRAW, NOBODY, PASS, Small

TILES = masks.TILES[:28]
HIGH, LOW = np.array(TILES).T.copy()
SUITS = np.array([suit & masks.mask_of(TILES) for suit in masks.SUITS[:7]])
# The actions that lead to a leaf. The others have the kernel's codes.
OUT, BLOCKED = -1, -2
# Memory is reserved for so many of each kind of record, and taken only as it is used.
CAPACITY = 1 << 26


class Node:
    parent: Small
    action: Small
    turn: Small  # at a leaf, who acted last
    unlaid: Small
    boneyard: Small
    ends: Annotated[Array[int], "i4", 2]
    start: Annotated[Array[int], "i4", 2]  # each seat's slice of the holdings
    stop: Annotated[Array[int], "i4", 2]
    chance: float  # of the draws on the way here


class Holding:
    hand: Small
    pips: Small
    choice: Small  # the last one that its seat made
    before: Small  # the holding that it came from


class Decision:
    node: Small
    hand: Small
    after: Small  # the same seat's previous choice
    start: Small  # its slice of the choices
    stop: Small


class Used:
    nodes: int
    holdings: int
    decisions: int
    choices: int


Nodes = Annotated[Array[Node], Node, None]
Holdings = Annotated[Array[Holding], Holding, None]
Decisions = Annotated[Array[Decision], Decision, None]
Codes = Annotated[Array[int], "i4", None]
Floats = Annotated[Array[float], "f8", None]


@inlined
def _hold(holdings: Holdings, used: Used, before: int, hand: int, pips: int, choice: int) -> None:
    new = holdings[used.holdings]
    new.hand, new.pips, new.choice, new.before = hand, pips, choice, before
    used.holdings += 1


@compiled
def _add_child(nodes: Nodes, used: Used, parent: int, action: int, start: int, stop: int) -> None:
    """The mover now has the holdings from `start` to `stop`."""
    nodes[used.nodes] = nodes[parent]
    child = nodes[used.nodes]
    child.parent, child.action = parent, action
    child.start[child.turn], child.stop[child.turn] = start, stop
    if action == DRAW:
        child.chance /= child.boneyard
        child.boneyard -= 1
    elif action >= 0:
        child.turn = 1 - child.turn
    used.nodes += 1


@compiled
def _add_plays(
    nodes: Nodes, holdings: Holdings, decisions: Decisions, codes: Codes, used: Used, at: int
) -> None:
    node = nodes[at]
    start, stop, rival = node.start[node.turn], node.stop[node.turn], 1 - node.turn
    suits = SUITS[node.ends[0]], SUITS[node.ends[1]] * (node.ends[0] != node.ends[1])
    next_choice = np.zeros(stop - start, np.int64)  # 0 where the play is forced
    for i in range(start, stop):
        hand = holdings[i].hand
        plays = count_bits(hand & suits[0]) + count_bits(hand & suits[1])
        if plays > 1:
            new = decisions[used.decisions]
            new.node, new.hand, new.after = at, hand, holdings[i].choice
            new.start = next_choice[i - start] = used.choices
            new.stop = used.choices = used.choices + plays
            used.decisions += 1
    for end in range(2):
        tiles = suits[end] & node.unlaid
        while tiles:
            tile, tiles = lowest_bit(tiles), tiles & tiles - 1
            bit, pips, first = 1 << tile, HIGH[tile] + LOW[tile], used.holdings
            code = end << 8 | node.ends[end] << 4 | pips - node.ends[end]
            for i in range(start, stop):
                held = holdings[i]
                if held.hand & bit:
                    choice = next_choice[i - start]
                    if choice:
                        codes[choice], next_choice[i - start] = code, choice + 1
                    choice = choice if choice else held.choice
                    _hold(holdings, used, i, held.hand ^ bit, held.pips - pips, choice)
            middle = used.holdings
            for i in range(node.start[rival], node.stop[rival]):
                held = holdings[i]
                if not held.hand & bit:
                    _hold(holdings, used, i, held.hand, held.pips, held.choice)
            if first < middle < used.holdings:
                _add_child(nodes, used, at, code, first, middle)
                child = nodes[used.nodes - 1]
                child.start[rival], child.stop[rival] = middle, used.holdings
                child.ends[end], child.unlaid = code & 15, node.unlaid ^ bit


@compiled
def _add_forced(nodes: Nodes, holdings: Holdings, used: Used, at: int, action: int) -> None:
    """Going out, for the hands that fit. Or else a draw or a pass, for those that do not."""
    node, first = nodes[at], used.holdings
    fitting = SUITS[node.ends[0]] | SUITS[node.ends[1]]
    for i in range(node.start[node.turn], node.stop[node.turn]):
        held = holdings[i]
        if (held.hand & fitting != 0) != (action == OUT):
            continue
        if action != DRAW:
            _hold(holdings, used, i, held.hand, held.pips, held.choice)
            continue
        tiles = node.unlaid & ~held.hand
        while tiles:
            tile, tiles = lowest_bit(tiles), tiles & tiles - 1
            pips = held.pips + HIGH[tile] + LOW[tile]
            _hold(holdings, used, i, held.hand | 1 << tile, pips, held.choice)
    if first < used.holdings:
        _add_child(nodes, used, at, action, first, used.holdings)


@entry
def _grow(nodes: Nodes, holdings: Holdings, decisions: Decisions, codes: Codes, used: Used) -> None:
    at = 0
    while at < used.nodes:
        node = nodes[at]
        held = node.stop[0] - node.start[0] + node.stop[1] - node.start[1]
        if used.holdings + 2 * len(HIGH) * held > CAPACITY:
            raise MemoryError("the ending is too large")
        if node.action >= 0:
            if count_bits(holdings[node.start[node.turn]].hand) == 1:
                _add_forced(nodes, holdings, used, at, OUT)
            else:
                _add_plays(nodes, holdings, decisions, codes, used, at)
            stuck = DRAW if node.boneyard else BLOCKED if node.action == PASS else PASS
            _add_forced(nodes, holdings, used, at, stuck)
        at += 1


@entry
def _payoffs(leaves: Nodes, holdings: Holdings, seat: int, reach: Floats, values: Floats) -> None:
    """Add what `seat` wins after each choice with no further one, weighted by the rival's reach."""
    with_tile = np.zeros(len(HIGH))
    for at in range(len(leaves)):
        leaf = leaves[at]
        own = range(leaf.start[seat], leaf.stop[seat])
        rivals = range(leaf.start[1 - seat], leaf.stop[1 - seat])
        if leaf.action == BLOCKED:
            for i in own:
                hand, pips, total = holdings[i].hand, holdings[i].pips, 0.0
                for j in rivals:
                    rival = holdings[j]
                    won = rival.pips * (rival.pips > pips) - pips * (rival.pips < pips)
                    total += reach[rival.choice] * (won * (hand & rival.hand == 0))
                values[holdings[i].choice] += leaf.chance * total
            continue
        # One hand is a single tile, so the pairs that share a tile can be subtracted.
        total, wins = 0.0, leaf.turn == seat
        with_tile[:] = 0
        for j in rivals:
            rival = holdings[j]
            weight, tiles = reach[rival.choice] * (rival.pips if wins else 1), rival.hand + 0
            total += weight
            while tiles:
                with_tile[lowest_bit(tiles)] += weight
                tiles &= tiles - 1
        for i in own:
            held = holdings[i]
            weight, tiles = total, held.hand + 0
            while tiles:
                weight -= with_tile[lowest_bit(tiles)]
                tiles &= tiles - 1
            values[held.choice] += leaf.chance * weight * (1 if wins else -held.pips)


@entry
def _spread(decisions: Decisions, strategy: Floats, reach: Floats) -> None:
    for decision in decisions:
        for at in range(decision.start, decision.stop):
            reach[at] = reach[decision.after] * strategy[at]


@entry
def _normalise(decisions: Decisions, weights: Floats, strategy: Floats) -> None:
    for decision in decisions:
        total, even = 0.0, 1 / (decision.stop - decision.start)
        for at in range(decision.start, decision.stop):
            total += weights[at]
        for at in range(decision.start, decision.stop):
            strategy[at] = weights[at] / total if total else even


@entry
def _add_regrets(decisions: Decisions, strategy: Floats, values: Floats, regrets: Floats) -> None:
    for decision in decisions[::-1]:
        value = 0.0
        for at in range(decision.start, decision.stop):
            value += strategy[at] * values[at]
        for at in range(decision.start, decision.stop):
            regrets[at] = max(regrets[at] + values[at] - value, 0.0)
        values[decision.after] += value


@entry
def _choose_best(decisions: Decisions, values: Floats, strategy: Floats, back_up: bool) -> None:
    for decision in decisions[::-1]:
        best = decision.start
        for at in range(decision.start, decision.stop):
            best = at if values[at] > values[best] else best
        strategy[best] = 1
        values[decision.after] += values[best] * back_up


class Ending:
    """The rest of `view`'s round, where each seat holds one of its `hands`."""

    def __init__(self, view, hands):
        self.hands, roots = np.concatenate(hands), sum(map(len, hands))
        self.roots = slice(0, len(hands[0])), slice(len(hands[0]), roots)
        nodes, holdings, decisions = (zeroed(kind, CAPACITY) for kind in (Node, Holding, Decision))
        codes, used, root = np.zeros(CAPACITY, np.int32), zeroed(Used)[0], nodes[0]
        root["action"], root["turn"], root["chance"] = PASS * view.passes, view.turn, 1
        root["unlaid"], root["boneyard"] = masks.mask_of([*view.unseen, *view.hand]), view.boneyard
        root["ends"] = [end.pip for end in view.ends]
        root["start"], root["stop"] = (0, len(hands[0])), (len(hands[0]), roots)
        first = holdings[:roots]
        first["hand"], first["choice"], first["before"] = self.hands, np.arange(roots), NOBODY
        first["pips"] = (self.hands[:, None] >> np.arange(len(HIGH)) & 1) @ (HIGH + LOW)
        used["nodes"], used["holdings"], used["choices"] = 1, roots, roots
        _grow(nodes, holdings, decisions, codes, used)
        self.nodes, self.holdings = nodes[: used["nodes"]], holdings[: used["holdings"]]
        self.decisions, self.codes = decisions[: used["decisions"]], codes[: used["choices"]]
        self.leaves = self.nodes[self.nodes["action"] < 0]
        turns = self.nodes["turn"][self.decisions["node"]]
        self.by_seat = self.decisions[turns == 0], self.decisions[turns == 1]

    def zeros(self):
        return np.zeros(len(self.codes))

    def reach(self, seat, strategy, ranges):
        """The weight with which `seat` makes each of its choices, if the table lets it."""
        reach = self.zeros()
        reach[self.roots[seat]] = ranges[self.roots[seat]]
        _spread(self.by_seat[seat], strategy, reach)
        return reach

    def payoffs(self, seat, rival, ranges):
        """Against the strategy `rival`. Multiply by a reach, add up and divide by `deals`."""
        values = self.zeros()
        _payoffs(self.leaves, self.holdings, seat, self.reach(1 - seat, rival, ranges), values)
        return values

    def deals(self, ranges):
        """The weight of the pairs of hands that share no tile."""
        first, second = (np.flatnonzero(ranges[part]) + part.start for part in self.roots)
        return ranges[first] @ (self.hands[first, None] & self.hands[second] == 0) @ ranges[second]

    def points(self, seat, strategies, rival, ranges):
        """What `seat` expects to win with each of the strategies."""
        values = self.payoffs(seat, rival, ranges) / self.deals(ranges)
        return np.array([(self.reach(seat, each, ranges) * values).sum() for each in strategies])

    def best_reply(self, rival, ranges):
        strategy = self.zeros()
        for seat in range(2):
            _choose_best(self.by_seat[seat], self.payoffs(seat, rival, ranges), strategy, True)
        return strategy

    def exploitability(self, strategy, ranges):
        """What a best reply wins, on average over the two seats."""
        won = 0
        for seat in range(2):
            values = self.payoffs(seat, strategy, ranges)
            _choose_best(self.by_seat[seat], values, self.zeros(), True)
            won += (values[self.roots[seat]] * ranges[self.roots[seat]]).sum()
        return won / 2 / self.deals(ranges)

    def likeliest(self, strategy):
        pure = self.zeros()
        _choose_best(self.decisions, strategy, pure, False)
        return pure

    def in_proportion(self, weights):
        """Even, at a decision where all the weights are 0."""
        strategy = self.zeros()
        _normalise(self.decisions, weights, strategy)
        return strategy

    def equilibrium(self, ranges, iterations):
        """CFR+ with alternating updates. The average weighs an iteration by its number squared."""
        regrets, average = self.zeros(), self.zeros()
        strategy = self.in_proportion(regrets)
        for number in range(1, iterations + 1):
            for seat, decisions in enumerate(self.by_seat):
                _add_regrets(decisions, strategy, self.payoffs(seat, strategy, ranges), regrets)
                _normalise(decisions, regrets, strategy)
                average += number**2 * self.reach(seat, strategy, ranges)
        return self.in_proportion(average)
