"""What the move models and `expert` do in an ending, and the ranges that the models imply."""

from functools import reduce
from itertools import combinations, pairwise

import numpy as np
from endings_solver import HIGH, LOW, Codes, Decisions, Floats, Nodes

from capicua import Round
from capicua.core.actions import Draw, Play
from capicua.core.evidence import lacked, not_dealt
from capicua.core.masks import BIT, mask_of, tiles_in
from capicua.core.round import open_at, with_hidden
from capicua.core.shuffle import Deal
from capicua.search.kernel.intrinsics import lowest_bit
from capicua.search.kernel.jit import compiled, entry, zeroed
from capicua.search.kernel.model.move_model import Model
from capicua.search.kernel.model.policy import chance_of_play, rate_choices
from capicua.search.kernel.model.trail import Trail
from capicua.search.kernel.rules.game import DRAW, NOBODY, Actions, Game, Games, Numbers, give
from capicua.search.kernel.rules.turns import apply
from capicua.search.packing import action_code, action_of, copies, round_games

SCRATCH = zeroed(Trail)[0], zeroed(Actions)[0]


@compiled
def _rate_hand(g: Game, hand: int, m: Model, t: Trail, plays: Actions) -> None:
    """As if the mover held `hand`. The models read no other hand."""
    g.hand[g.turn][:] = 0
    g.size[g.turn] = g.weight[g.turn] = 0
    while hand:
        tile, hand = lowest_bit(hand), hand & hand - 1
        give(g, g.turn, HIGH[tile] << 4 | LOW[tile])
    rate_choices(g, m, t, plays)


@entry
def _weigh_play(
    games: Games, play: int, hands: Numbers, weights: Floats, m: Model, t: Trail, plays: Actions
) -> None:
    for at in range(len(hands)):
        if weights[at]:
            _rate_hand(games[0], hands[at], m, t, plays)
            weights[at] *= chance_of_play(games[0], m, plays, play)


@entry
def _rate_decisions(
    games: Games,
    nodes: Nodes,
    decisions: Decisions,
    codes: Codes,
    strategy: Floats,
    m: Model,
    t: Trail,
    plays: Actions,
) -> None:
    current, path = NOBODY, np.zeros(64, np.int64)
    for decision in decisions:
        if decision.node != current:
            current, at, depth, games[1] = decision.node, decision.node, 0, games[0]
            while at:
                path[depth], at, depth = nodes[at].action, nodes[at].parent, depth + 1
            for step in range(depth - 1, -1, -1):
                apply(games[1], path[step])
        _rate_hand(games[1], decision.hand, m, t, plays)
        for at in range(decision.start, decision.stop):
            strategy[at] = chance_of_play(games[1], m, plays, codes[at])


class History:
    """The kernel's game before each move of a round, and after the last."""

    def __init__(self, round_):
        self.view = round_.view(None)
        self.codes = [action_code(round_.rules, move.action, move.ends) for move in round_.moves]
        games = round_games(open_at(round_.rules, round_.dealt, round_.opening))
        self.games = [games.tobytes()]
        for code in self.codes:
            apply(games[0], code)
            self.games.append(games.tobytes())

    def ranges(self, model):
        """Each seat's possible hands, and the chance that `model` would have come to each."""
        bits, hands, weights = [BIT[tile] for tile in self.view.unseen], [], []
        for seat, size in enumerate(self.view.hand_sizes):
            every = np.array([*map(sum, combinations(bits, size))])
            chances = self._chances(model, seat, len(self.codes), every)
            hands.append(every[chances > 0])
            weights.append(chances[chances > 0] / chances.sum())
        return hands, np.concatenate(weights)

    def _chances(self, model, seat, moves, hands):
        """Of holding each of `hands` after that many moves, but for a constant factor."""
        if not moves:
            return (hands & not_dealt(self.view)[seat] == 0).astype(float)
        at = moves - 1
        move = self.view.moves[at]
        if move.seat != seat:
            return self._chances(model, seat, at, hands)
        if isinstance(move.action, Play):
            hands = hands | BIT[move.action.tile]
            chances, games = self._chances(model, seat, at, hands), copies(self.games[at], Game)
            _weigh_play(games, self.codes[at], hands, chances, model, *SCRATCH)
            return chances
        rows, before = np.arange(len(hands)), hands
        if isinstance(move.action, Draw):
            rows, tiles = np.nonzero(hands[:, None] >> np.arange(len(HIGH)) & 1)
            before = hands[rows] ^ 1 << tiles
        stuck = before & (lacked(self.view.rules, move) & self.view.rules.tile_mask) == 0
        before, index = np.unique(before[stuck], return_inverse=True)
        chances = self._chances(model, seat, at, before)[index]
        return np.bincount(rows[stuck], chances, len(hands))

    def strategy(self, ending, model):
        """The softmax, with some random play, that the search takes other players to follow."""
        strategy, games = ending.zeros(), copies(self.games[-1], Game, 2)
        tree = ending.nodes, ending.decisions, ending.codes
        _rate_decisions(games, *tree, strategy, model, *SCRATCH)
        return strategy


def bot_strategy(ending, round_, seat, bot):
    """Ask `bot` at every decision that it can come to with the hand that `seat` really has."""
    strategy, decisions = ending.zeros(), ending.by_seat[seat]
    reached, answers = [real_hand(ending, round_, seat)], {}
    for choice in reached:
        for decision in decisions[decisions["after"] == choice]:
            # Decisions that differ only in the order of the draws get one answer.
            key, start = (decision["node"], decision["hand"]), decision["start"]
            if key not in answers and (there := _round_at(ending, round_, seat, decision)):
                answers[key] = action_code(round_.rules, bot.choose(there.view(seat)), there.ends)
            if key in answers:
                halves = (ending.codes[start : decision["stop"]] & 255).tolist()
                reached.append(start + halves.index(answers[key] & 255))
    strategy[reached] = 1
    return strategy


def real_hand(ending, round_, seat):
    roots = ending.roots[seat]
    return roots.start + ending.hands[roots].tolist().index(mask_of(round_.hands[seat]))


def _round_at(ending, round_, seat, decision):
    """A round in which `decision` comes up, or `None` if no rival hand fits."""
    node, holdings = ending.nodes[decision["node"]], ending.holdings
    own, rivals = (holdings[node["start"][s] : node["stop"][s]] for s in (seat, 1 - seat))
    rivals = rivals[rivals["hand"] & decision["hand"] == 0]
    if not len(rivals):
        return None
    alike = own[(own["hand"] == decision["hand"]) & (own["choice"] == decision["after"])]
    hands, draws = [(), ()], [[], []]
    for s, holding in ((seat, alike[0]), (1 - seat, rivals[0])):
        chain = [holding]
        while chain[0]["before"] != NOBODY:
            chain.insert(0, holdings[chain[0]["before"]])
        held = [int(each["hand"]) for each in chain]
        hands[s] = tiles_in(held[0])
        draws[s] = [tile for old, new in pairwise(held) for tile in tiles_in(new & ~old)]
    path = [node]
    while path[0]["parent"]:
        path.insert(0, ending.nodes[path[0]["parent"]])
    path = path if decision["node"] else []
    view = round_.view(None)
    drawn = [draws[step["turn"]].pop(0) for step in path if step["action"] == DRAW]
    rest = [tile for tile in view.unseen if tile not in {*hands[0], *hands[1], *drawn}]
    boneyard = (*drawn, *rest)[: view.boneyard]
    taken = round_.dealt.rest[: sum(isinstance(move.action, Draw) for move in view.moves)]
    dealt = Deal(round_.dealt.hands, taken + boneyard, round_.dealt.lot)
    return reduce(_take, path, with_hidden(view, dealt, tuple(hands), boneyard))


def _take(round_: Round, step):
    return round_.apply(action_of(round_.rules, int(step["action"]), round_.ends))
