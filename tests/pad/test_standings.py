import pytest

from capicua import VARIANTS, Match, rules
from capicua.core.doubles import Lead
from capicua.core.scoring import score_ends
from capicua.core.settle import finish_of, going_out_bonuses
from capicua.notation import read_record
from capicua.pad.questions import questions
from capicua.pad.record import sheet_record
from tests.support.games import HOUSE_RULES, house_rules, random_states
from tests.support.sheets import end, lightest, new_sheet, now, score

ROUNDS = 6
GAMES = [
    *(rules(name) for name in VARIANTS),
    *(rules(name, **options) for name, options in HOUSE_RULES[:8] + HOUSE_RULES[11:]),
    rules("jamaican", target=2),
    rules("fives-and-threes", target=9),
    rules("fives-and-threes", target=7, finish="bounce"),
    rules("chicken-foot", rounds=2, max_pip=6, later_leads="out"),
    rules("kozel", players=4, hand_size=3, draw="none"),
    rules("brazilian", hand_size=1, target=30),
    rules("gaple", hand_size=1, payout="pips"),
    rules("muggins", players=4, round_each=True, first_score=10),
    *(house_rules(seed, max_pip=[6, 9]) for seed in range(2 * len(VARIANTS))),
]
LOST = ("overshoot", "bounce", "too-few")


def called(awards):
    """The points as they are called at the table, before the sheet has its say."""
    parts = [each.terms[each.reason != "too-few" :] for each in awards if each.reason in LOST]
    return sum(map(sum, parts)) + sum(each.points for each in awards if each.reason not in LOST)


def entries_for(round_, shortcuts):
    """What a scorer would enter of a played round: only what the pad asks for, by its own keys.

    With `shortcuts`, pairs are one total and a block's winner is named, where the pad takes that.
    """
    game, result, asked = round_.rules, round_.result, questions(round_.rules)
    for move in round_.moves:
        if move.awards:
            assert called(move.awards) in [key.points for key in asked.keys]
            yield score(move.awards[0].side, called(move.awards))
    if result.ending == "target":
        return
    out, ending = None if result.blocked else result.seat, {}
    if asked.who:
        ending = {"out": out, "blocked": result.blocked}
    if out is not None:
        last, tile = round_.moves[-1], round_.laid[-1]
        count = called(score_ends(game, round_.ends, out))
        if count and not game.lands_exactly:
            yield score(game.side(out), count)
        earned = [each.reason for each in going_out_bonuses(game, 1, last.ends, tile, out)]
        ending["bonus"] = next((name for name in earned if name != "prize"), None)
        ending["last"] = count if game.lands_exactly else 0
        ending["finish"] = finish_of(game, last.ends, tile) if asked.finishes else None
    hands = [hand if seat in asked.hands[out] else () for seat, hand in enumerate(result.hands)]
    if shortcuts and result.blocked and asked.verdict:
        ending |= {"won": result.winner, "tied": result.winner is None}
        if result.winner is not None or game.tied_block == "nobody":
            hands = [()] * game.players
        else:
            ending["tied"] = False
    pips = [[tile.weight for tile in hand if tile.weight] for hand in hands]
    for seat, hand in enumerate(hands):
        if seat in asked.hands[out] and any(hands) and not result.hands[seat] and asked.who:
            pips[seat] = [0]
        if (0, 0) in hand:
            company = [tile for tile in hand if game.lone_in == "hand" or 0 in tile]
            ending |= {"blank": seat, "lone": bool(game.lone_blank) and len(company) == 1}
    if shortcuts and result.ending in asked.totals:
        for side in range(2):
            if hands[side] and hands[side + 2]:
                pips[side], pips[side + 2] = [sum(pips[side] + pips[side + 2])], []
    yield end(round_.number, pips=pips, **ending)


def played(game, seed):
    """The match after each of its first rounds."""
    seen = 0
    for match in random_states(Match.start(game, seed), seed):
        if len(match.rounds) > seen:
            seen += 1
            yield match
            if seen == ROUNDS:
                return


def leads_as_told(match, told):
    game, lead = match.rules, match.round.opening.lead
    if isinstance(told, Lead):
        return (lead.by_double, lead.asked) == (True, told.seat)
    if told == "last-tile":
        return lead.seat == match.rounds[-1].last_player
    if game.centre_from != "set-aside":
        return told == {"hand": "centre", "highest": "highest-double"}[game.centre_from]
    if told == "lot":
        return not (lead.by_double or lead.earned or game.later_leads == "rotate")
    return told == (lead.rule if lead.by_double else lead.seat)


@pytest.mark.parametrize("seed", range(len(GAMES)), ids=[game.variant for game in GAMES])
def test_the_pad_agrees_with_a_played_match(seed):
    game = GAMES[seed]
    sheet = new_sheet(game)
    for match in played(game, seed):
        round_, shortcuts = match.rounds[-1], len(match.rounds) % 2 == 0
        led = {"do": "led", "round": round_.number, "seat": round_.opening.lead.seat}
        sheet = sheet.add([led, *entries_for(round_, shortcuts)])
        if now(sheet).rows[round_.number - 1].tied:
            sheet = sheet.add([lightest(round_.number, round_.result.winner)])
        pad = now(sheet)
        row = pad.rows[round_.number - 1]
        assert (row.points, row.reset, row.doubts) == (round_.points, round_.result.reset, ())
        assert (row.scores, pad.winners) == (round_.scores, match.winners)
        if match.winners is None:
            assert pad.in_play.ties == match.round.opening.ties
            assert len(pad.in_play.leads) == 1 or shortcuts
            assert any(leads_as_told(match, told) for told in pad.in_play.leads)
    record = read_record(sheet_record(sheet, sheet.notes.names))
    assert (record.rules, record.scores, record.warnings) == (game, round_.scores, ())


def test_a_rotating_lead_is_known_once_any_earlier_leader_is():
    sheet = new_sheet(rules("partnership"), end(1, points=[10, 0]), end(2, points=[0, 9]))
    assert now(sheet).in_play.leads == {0, 1, 2, 3}
    assert now(sheet.add([{"do": "led", "round": 1, "seat": 3}])).in_play.leads == {1}


@pytest.mark.parametrize(
    ("game", "ending", "leads"),
    [
        ("cuban", {"points": [0, 30]}, {1, 3}),
        ("cuban", {"points": [0, 30], "out": 3}, {3}),
        ("cuban", {"points": [0, 30], "blocked": True}, {1, 3}),
        ("puerto-rican", {"points": [0, 0], "blocked": True}, {"highest-double"}),
        ("muggins", {"points": [0, 5], "blocked": True}, {"lot"}),
        ("muggins", {"points": [0, 5]}, {1, "lot"}),
    ],
)
def test_points_alone_tell_as_much_of_the_next_lead_as_they_can(game, ending, leads):
    assert now(new_sheet(rules(game), end(1, **ending))).in_play.leads == leads


def test_a_tied_block_that_the_leader_wins_waits_for_the_leader():
    sheet = new_sheet(rules("dominican"), end(1, blocked=True, pips=[[5], [5], [9], [20]]))
    assert (now(sheet).rows[0].needs_leader, now(sheet).scores) == (True, (0, 0))
    told = now(sheet.add([{"do": "led", "round": 1, "seat": 3}]))
    assert (told.scores, told.rows[0].doubts, told.in_play.leads) == ((0, 39), (), {1})


@pytest.mark.parametrize(
    ("game", "ending", "scores", "why"),
    [
        ("block", {"out": 0, "pips": [[], [230]]}, (230, 0), "more than 69 pips"),
        ("muggins", {"out": 0, "pips": [[], [230]]}, (230, 0), "only 168 pips"),
        ("muggins", {"points": [23, 0]}, (23, 0), "multiple of 5"),
        ("block", {"points": [12, 5]}, (12, 5), "only one side"),
    ],
)
def test_an_impossible_total_is_counted_with_a_warning(game, ending, scores, why):
    [row, *_] = now(new_sheet(rules(game), end(1, **ending))).rows
    assert row.scores == scores
    assert why in str(row.doubts[0])


def test_the_last_tile_and_going_out_pass_an_exact_target_together():
    game = rules("fives-and-threes", target=9)
    sheet = new_sheet(game, score(0, 8), score(0, 2))
    assert now(sheet).scores == (8, 0)
    assert now(sheet.add([end(1, out=0, pips=[[], []], last=1)])).scores == (8, 0)
    assert now(sheet.add([end(1, out=0, pips=[[], []])])).winners == (0,)


def test_a_correction_that_ends_the_match_sooner_keeps_the_later_rounds():
    sheet = new_sheet(rules("block"), end(1, points=[60, 0]), end(2, points=[0, 9]))
    pad = now(sheet.add([end(1, points=[100, 0])]))
    assert (pad.scores, pad.winners, pad.in_play) == ((100, 9), (0,), None)
    assert "already over" in str(pad.rows[1].doubts[0])


def test_whoever_reached_the_target_first_has_won_whatever_came_later():
    rounds = [end(n, points=each) for n, each in enumerate([[60, 0], [0, 90], [35, 0], [0, 20]], 1)]
    sheet = new_sheet(rules("partnership"), *rounds, end(1, points=[68, 0]))
    record = read_record(sheet_record(sheet, sheet.notes.names))
    assert (now(sheet).scores, now(sheet).winners) == ((103, 110), (0,))
    assert (record.scores, record.winners) == ((103, 110), (0,))


@pytest.mark.parametrize(
    ("hands", "whys"),
    [
        ([[75], []], []),
        ([[75], [3]], ["no hand in this game can hold more than 69 pips"]),
        ([[130], []], ["no pair in this game can hold more than 118 pips"]),
    ],
)
def test_a_pair_may_be_entered_as_one_total(hands, whys):
    sheet = new_sheet(rules("partnership"), end(1, out=0, pips=[[], hands[0], [], hands[1]]))
    assert list(map(str, now(sheet).rows[0].doubts)) == whys


def test_the_lead_still_goes_round_when_the_round_that_named_it_is_deleted():
    led = {"do": "led", "round": 1, "seat": 2}
    sheet = new_sheet(rules("partnership"), led, end(1, points=[9, 0]), end(2, points=[0, 9]))
    assert now(sheet.add([{"do": "delete", "round": 1}])).in_play.leads == {3}


@pytest.mark.parametrize(
    ("game", "points"),
    [
        ("muggins", [5, 10, 15, 20]),
        ("all-fives", [5, 10, 15, 20, 25, 30, 35]),
        ("fives-and-threes", [1, 2, 3, 4, 6, 8]),
        ("bergen", [2, 3]),
        ("dominican", [25]),
        ("block", []),
        ("five-up", [1, 2, 3, 4, 5, 6, 7]),
        ("sniff", [5, 10, 15, 20, 25, 30, 35]),
        ("all-threes", [1, 2, 3, 4, 5, 6]),
    ],
)
def test_there_is_a_key_for_each_score_that_play_can_make(game, points):
    assert [key.points for key in questions(rules(game)).keys if not key.rare] == points


@pytest.mark.parametrize(
    ("game", "who", "after_first_seat", "after_block"),
    [
        (rules("partnership"), True, (1, 3), (0, 1, 2, 3)),
        (rules("dominican"), True, (1, 2, 3), (0, 1, 2, 3)),
        (rules("jamaican"), True, (), (0, 1, 2, 3)),
        (rules("fives-and-threes"), True, (), ()),
        (rules("kozel", players=4), True, (1, 3), (0, 1, 2, 3)),
        (rules("dominican", collect="opponents", later_leads="lot"), True, (1, 3), (0, 1, 2, 3)),
        (rules("brazilian"), True, (), (0, 1, 2, 3)),
        (rules("fives-and-threes", out_point=0), False, (), ()),
        (rules("mexican-train", players=3), False, (1, 2), (0, 1, 2)),
    ],
)
def test_the_pad_asks_only_for_what_counts(game, who, after_first_seat, after_block):
    asked = questions(game)
    assert (asked.who, asked.hands[0], asked.hands[None]) == (who, after_first_seat, after_block)


@pytest.mark.parametrize(
    ("game", "totals"),
    [
        (rules("international"), ("out", "blocked")),
        (rules("cuban"), ("out",)),
        (rules("all-threes", players=4), ()),
        (rules("block", players=4), ()),
    ],
)
def test_a_pair_is_one_total_only_where_that_comes_to_the_same(game, totals):
    assert questions(game).totals == totals


def test_a_block_entered_as_totals_leaves_open_which_partner_leads():
    sheet = new_sheet(rules("puerto-rican"), end(1, blocked=True, pips=[[20], [32], [], []]))
    assert (now(sheet).scores, now(sheet).in_play.leads) == ((52, 0), {0, 2})


def test_tied_blocks_are_carried_to_the_next_finish():
    no_pips = [[]] * 4
    ties = [end(number, blocked=True, tied=True, pips=no_pips) for number in (1, 2)]
    sheet = new_sheet(rules("brazilian"), *ties)
    assert (now(sheet).in_play.ties, now(sheet).in_play.leads) == (2, {"highest-double"})
    pad = now(sheet.add([end(3, out=3, finish="la-e-lo", pips=no_pips)]))
    assert (pad.scores, pad.in_play.ties, pad.rows[2].doubts) == ((0, 5), 0, ())


def test_losers_record_nothing_below_the_first_score_and_a_lone_blank_in_full():
    losses = [end(n, out=0, pips=[[], [pips], [], []]) for n, pips in enumerate((12, 13, 4), 1)]
    lone = end(4, out=0, pips=[[], [8], [], []], blank=3, lone=True)
    fish = end(5, blocked=True, pips=[[20], [60], [], []])
    sheet = new_sheet(rules("kozel", players=4), *losses, lone)
    assert [row.scores[1] for row in now(sheet).rows[:4]] == [0, 13, 17, 50]
    assert (now(sheet.add([fish])).scores, now(sheet.add([fish])).winners) == ((0, 110), (0,))


def test_the_lightest_tile_is_asked_for_and_holds_up_only_the_points_that_depend_on_it():
    block = end(1, blocked=True, pips=[[4], [4], [8], [12]])
    own = new_sheet(rules("gaple"), block)
    assert (now(own).scores, now(own).rows[0].tied) == ((4, 4, 8, 12), (0, 1))
    assert [lead.seat for lead in now(own.add([lightest(1, 1)])).in_play.leads] == [1]
    collected = new_sheet(rules("gaple", payout="pips"), block, lightest(1, 3))
    assert (now(collected).scores, now(collected).rows[0].needs_lightest) == ((0, 0, 0, 0), True)
    assert now(collected.add([lightest(1, 1)])).scores == (0, 24, 0, 0)


def test_a_bounce_takes_points_off_and_its_record_reads_back():
    game = rules("fives-and-threes", target=9, finish="bounce")
    rounds = [score(0, 8), end(1, blocked=True, pips=[[], []]), score(0, 6)]
    sheet = new_sheet(game, *rounds, end(2, out=1, pips=[[], []]))
    assert [row.points for row in now(sheet).rows[:2]] == [(8, 0), (-4, 1)]
    record = read_record(sheet_record(sheet, sheet.notes.names))
    assert (record.scores, record.warnings) == ((4, 1), ())
