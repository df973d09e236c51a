"""Seeded matches, refereed move for move by a generator and a scorer written from the rules."""

from random import Random
from types import SimpleNamespace

import pytest

from capicua import Match, Play, Round, rules
from tests.support import naive_scores as scorer
from tests.support.naive_games import written
from tests.support.naive_starts import is_thrown_in, start

TRAIN = {"max_pip": 6, "players": 3, "rounds": 3}
GAMES = [
    *[(name, {"players": n}) for name in ("five-up", "sniff", "all-threes") for n in (2, 3, 4)],
    *[(name, {"players": n}) for name in ("matador", "kozel") for n in (2, 3, 4)],
    ("brazilian", {}),
    ("brazilian", {"hand_size": 6, "cruzada": 6, "target": 30}),
    ("gaple", {}),
    ("gaple", {"players": 5}),
    ("gaple", {"lone_blank": 25, "lone_in": "suit"}),
    ("international", {}),
    ("block", {"no_double": "heaviest", "hand_size": 2, "target": 60}),
    ("block", {"lead": "lowest-double", "later_leads": "lowest-double"}),
    ("block", {"turned_up": True, "lead": "lot", "later_leads": "rotate"}),
    ("block", {"players": 5}),
    ("block", {"players": 7}),
    ("block", {"payout": "losers", "players": 3}),
    ("block", {"payout": "point", "carry_ties": True, "hand_size": 2, "target": 20}),
    ("partnership", {"sporting": True, "later_leads": "highest-double"}),
    ("partnership", {"opening_pass": 25, "target": 200}),
    ("cuban", {"tens": True, "target": 20, "lead_after_tie": "afresh"}),
    ("draw", {"draw_freely": True, "target": 100}),
    ("draw", {"draw_freely": True, "draw": "one", "reserve": 2, "target": 100}),
    ("matador", {"draw_freely": True}),
    ("matador", {"draw": "one"}),
    ("matador", {"turned_up": True}),
    ("muggins", {"first_score": 10}),
    ("muggins", {"first_score": 20, "players": 3, "round_each": True}),
    ("all-fives", {"turned_up": True}),
    ("all-fives", {"open_tips": True}),
    ("sniff", {"open_tips": True}),
    ("five-up", {"open_tips": True}),
    ("five-up", {"tips_count": True}),
    ("block", {"layout": "spinners"}),
    ("block", {"layout": "spinners", "open_tips": True}),
    ("fives-and-threes", {"out_point": 0}),
    ("fives-and-threes", {"finish": "bounce", "target": 31}),
    ("mexican-train", TRAIN | {"centre_from": "hand"}),
    ("mexican-train", TRAIN | {"centre_from": "highest"}),
    ("mexican-train", TRAIN | {"own_train_first": True}),
    ("mexican-train", TRAIN | {"draw_freely": True}),
    ("chicken-foot", TRAIN | {"centre_from": "hand"}),
    ("chicken-foot", TRAIN | {"centre_arms": 6}),
    ("chicken-foot", {"centre_arms": 6, "rounds": 1}),
]


def pairs(tiles):
    return [(tile.high, tile.low) for tile in tiles]


def kind(table, ends, action):
    """The naive generator's name for one of the engine's actions, which it must allow."""
    if not isinstance(action, Play):
        return str(action), None
    (tile,) = pairs([action.tile])
    arm = [end.letter for end in ends].index(action.end) if action.end else None
    ways = [way for way in table.placements() if way[:2] == (tile, arm)]
    (way,) = [way for way in ways if action.outer in (None, way[2])]
    return table.kind(*way), way


class Referee:
    def __init__(self, name, options, seed):
        self.game, self.random = written(name, **options), Random(seed)
        self.match = Match.start(rules(name, **options), seed=seed)
        self.totals = [0] * len(self.match.scores)
        self.last, self.ties = None, 0

    def score(self, side, points):
        self.totals[side] = scorer.added(self.game, self.totals[side], points)

    def won_at_once(self):
        return self.game.finish != "round" and max(self.totals) >= self.game.target

    def deal(self):
        round_ = self.match.round
        hands, rest = list(map(pairs, round_.dealt.hands)), pairs(round_.dealt.rest)
        assert {len(hand) for hand in hands} == {self.game.hand_size}
        assert not is_thrown_in(self.game, hands)
        return start(self.game, hands, rest, round_.number, round_.dealt.lot, self.last)

    def act(self, table):
        """Checks the position, and takes a random action in both."""
        round_, moves = self.match.round, table.moves()
        kinds = {action: kind(table, round_.ends, action) for action in round_.legal_actions()}
        assert (round_.turn, list(round_.scores)) == (table.turn, self.totals)
        assert [set(pairs(hand)) for hand in round_.hands] == list(map(set, table.hands))
        assert {name for name, _ in kinds.values()} == set(moves)
        # A spinner's open tip and its side are both offered, even where they would count alike.
        assert len(kinds) == len(moves) or self.game.open_tips
        action = self.random.choice(list(kinds))
        self.match = self.match.apply(action)
        name, way = kinds[action]
        return name, table.laid(*way) if way else moves[name]

    def play_round(self):
        game, table = self.game, self.deal()
        leader, last_player, turns, counted = table.turn, None, 0, 0
        while not table.over and not self.won_at_once():
            before, (name, table) = table, self.act(table)
            turns += name != "draw"
            if name == "pass" and turns == 2 and game.opening_pass:
                is_double = len(set(table.tiles[0])) == 1
                self.score(scorer.side(game, leader), game.opening_pass * (1 if is_double else 2))
            if name not in ("draw", "pass"):
                last_player, counted = before.turn, scorer.count_points(table)
                if not (table.over and game.finish in ("exact", "bounce")):
                    self.score(scorer.side(game, last_player), counted)
                    counted = 0
        if not table.over:
            return
        blocked = all(table.hands)
        winner = scorer.block_winner(game, table.hands, leader) if blocked else last_player
        point = 1 if blocked else scorer.finish_points(before, table.tiles[-1])
        paid = scorer.payouts(game, table.hands, winner, point=point, ties=self.ties)
        for side, points in enumerate(paid):
            self.score(side, points + (counted if side == scorer.side(game, last_player) else 0))
        self.ties = self.ties + 1 if winner is None else 0
        self.last = SimpleNamespace(
            leader=leader, winner=winner, last_player=last_player, blocked=blocked
        )

    def play_match(self):
        while self.match.winners is None:
            self.play_round()
            assert list(self.match.scores) == self.totals
            if self.game.target:
                assert self.match.winners == scorer.winners(self.game, self.totals)


@pytest.mark.parametrize(("name", "options"), GAMES, ids=str)
def test_a_match_goes_by_the_written_rules(name, options):
    Referee(name, options, seed=1).play_match()


@pytest.mark.parametrize("name", ["brazilian", "kozel", "gaple"])
def test_a_deal_is_thrown_in_only_when_the_rules_say_so(name):
    verdicts = set()
    for seed in range(100):
        shuffled = Round.deal(rules(name, players=4, redeal="never"), seed=seed).hands
        thrown_in = is_thrown_in(written(name, players=4), list(map(pairs, shuffled)))
        assert (Round.deal(rules(name, players=4), seed=seed).hands != shuffled) == thrown_in
        verdicts.add(thrown_in)
    assert verdicts == {True, False}
