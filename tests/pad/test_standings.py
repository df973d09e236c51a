import pytest

from capicua import VARIANTS, Match, rules
from capicua.core.actions import Play
from capicua.notation import read_record
from capicua.pad.questions import questions
from capicua.pad.record import sheet_record
from tests.support.games import HOUSE_RULES, house_rules, random_states
from tests.support.sheets import end, new_sheet, now, score

ROUNDS = 6
GAMES = [
    *(rules(name) for name in VARIANTS),
    *(rules(name, **options) for name, options in HOUSE_RULES[:8]),
    rules("jamaican", target=2),
    rules("fives-and-threes", target=9),
    rules("chicken-foot", rounds=2, max_pip=6, later_leads="out"),
    *(house_rules(seed, max_pip=[6, 9]) for seed in range(26)),
]


def entries_for(round_):
    """What a scorer would enter of a played round: only what the pad asks for, by its own keys."""
    game, result, asked = round_.rules, round_.result, questions(round_.rules)
    for move in round_.moves:
        if move.awards:
            first = move.awards[0]
            voided = first.reason == "overshoot"
            points = sum(first.terms[1:]) if voided else sum(each.points for each in move.awards)
            assert points in [key.points for key in asked.keys]
            yield score(first.side, points)
    if result.ending == "target":
        return
    out = None if result.blocked else result.seat
    closing = result.awards[sum(len(move.awards) for move in round_.moves) :]
    reasons = [award.reason for award in closing]
    last = sum(
        sum(award.terms[1:-1]) if award.reason == "overshoot" else award.points
        for award in closing
        if award.reason in ("fives", "threes", "double-header", "triple-header", "overshoot")
    )
    if last and game.finish != "exact":
        assert isinstance(round_.moves[-1].action, Play)
        yield score(game.side(out), last)
    hands = [hand if seat in asked.hands[out] else () for seat, hand in enumerate(result.hands)]
    yield end(
        round_.number,
        pips=[[tile.weight for tile in hand if tile.weight] for hand in hands],
        blank=next((seat for seat, hand in enumerate(hands) if (0, 0) in hand), None),
        bonus=next((name for name in ("capicua", "chuchazo") if name in reasons), None),
        last=last if game.finish == "exact" else 0,
        **({"out": out, "blocked": result.blocked} if asked.who else {}),
    )


def played(game, seed):
    """The match after each of its first rounds."""
    seen = 0
    for match in random_states(Match.start(game, seed), seed):
        if len(match.rounds) > seen:
            seen += 1
            yield match
            if seen == ROUNDS:
                return


@pytest.mark.parametrize("seed", range(len(GAMES)), ids=[game.variant for game in GAMES])
def test_the_pad_agrees_with_a_played_match(seed):
    game = GAMES[seed]
    sheet = new_sheet(game)
    for match in played(game, seed):
        round_ = match.rounds[-1]
        led = {"do": "led", "round": round_.number, "seat": round_.opening.lead.seat}
        sheet = sheet.add([led, *entries_for(round_)])
        pad = now(sheet)
        row = pad.rows[round_.number - 1]
        assert (row.points, row.reset, row.doubts) == (round_.points, round_.result.reset, ())
        assert (row.scores, pad.winners) == (round_.scores, match.winners)
        if match.winners is None:
            lead, [told] = match.round.opening.lead, pad.in_play.leads
            assert told in (lead.seat, "highest-double" if lead.by_double else "lot")
            assert told == lead.seat or not (lead.earned or game.later_leads == "rotate")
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
    ],
)
def test_there_is_a_key_for_each_score_that_play_can_make(game, points):
    assert [key.points for key in questions(rules(game)).keys] == points


@pytest.mark.parametrize(
    ("game", "who", "after_first_seat", "after_block"),
    [
        (rules("partnership"), True, (1, 3), (0, 1, 2, 3)),
        (rules("dominican"), True, (1, 2, 3), (0, 1, 2, 3)),
        (rules("jamaican"), True, (), (0, 1, 2, 3)),
        (rules("fives-and-threes"), True, (), ()),
        (rules("mexican-train", players=3), False, (1, 2), (0, 1, 2)),
    ],
)
def test_the_pad_asks_only_for_what_counts(game, who, after_first_seat, after_block):
    asked = questions(game)
    assert (asked.who, asked.hands[0], asked.hands[None]) == (who, after_first_seat, after_block)
