"""Rounds that start from a position: written, typed, and wrong."""

import random
from dataclasses import replace

import pytest

from capicua import VARIANTS, CapicuaError, Round, Tile, rules
from capicua.core.evidence import voids
from capicua.core.position import Position
from capicua.core.tiles import read_tiles
from capicua.notation import Record, RecordError, read_record, write_record
from capicua.notation.positions import position_at, position_record
from capicua.notation.unseen.random_deal import random_deal
from capicua.table.deals import StartPosition
from tests.support.games import HOUSE_RULES, legal, play, random_states
from tests.support.records import NAMES, NOTED, POINTS, WHOLE
from tests.support.typed_positions import kept

GAMES = [
    *((name, {}) for name in VARIANTS),
    *HOUSE_RULES[1:9],
    *HOUSE_RULES[11::2],
    HOUSE_RULES[20],
]
TYPED = """\
Variant: block
Players: Ana, Ben
Line: [5|3][3|2]
Hand Ana: 5-5 2-1 6-0
Hand Ben: 3 tiles
Passed Ben: 1, 3
Turn: Ana
"""


def first_round(text):
    return read_record(text).rounds[0]


@pytest.mark.parametrize(("name", "options"), GAMES)
def test_any_position_reads_back_equal_with_its_moves(name, options):
    game = rules(name, **options)
    names = NAMES[: game.players]
    for seed in range(2):
        rng = random.Random(f"{name}{seed}")
        *states, _ = random_states(Round.deal(game, seed), seed)
        for state in rng.sample(states, 2):
            first = Position.of(state).open()
            last = rng.choice(list(random_states(first, seed)))
            record = Record.of(game, [last], names)
            read = read_record(write_record(record))
            assert read == record
            assert read.rounds[0].position(0).ends == state.ends
            assert (read.rounds[0].position().hands, read.scores) == (last.hands, last.scores)

            # The same, as the player on turn knew it.
            moves = [(move.seat, move.action) for move in last.moves]
            seen = position_record(Position.of(state.view(state.turn)), names, moves[:1])
            assert read_record(write_record(seen)) == seen
            view = seen.rounds[0].view(state.turn, 0)
            assert (view.actions, voids(view)) == (first.legal_actions(), voids(first.view(0)))
            others = position_record(Position.of(state.view(None)), names, moves).rounds[0]
            assert others.view(None).ends == last.ends


@pytest.mark.parametrize(
    ("name", "ends", "actions"),
    [
        ("problem", [5, 4], ["4-3@B", "5-4@A", "5-4@B"]),
        ("spanish", [5, 4], ["4-1@B", "5-5@A"]),
        ("spinner", [3, 2, 4, 0], ["2-0@B", "2-0@D", "3-2@A", "3-2@B", "6-4@C"]),
        ("trains", [7, 2, 9, 0], ["2-0@B", "2-1@B"]),
        ("feet", [1, 8, 4, 2, 0, 5], ["5-1@G", "5-4@G"]),
    ],
)
def test_a_kept_file_keeps_its_meaning(name, ends, actions):
    record = read_record(kept(name))
    view = record.rounds[0].view(0)
    assert ([end.pip for end in view.ends], legal(view)) == (ends, actions)
    assert write_record(record).startswith("Format: 3\n")
    assert read_record(write_record(record)) == record


def test_only_a_position_raises_the_format():
    formats = [write_record(read_record(text)).split("\n")[0] for text in (WHOLE, POINTS, TYPED)]
    assert formats == ["Format: 1", "Format: 2", "Format: 3"]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        *(
            ("[5|3][3|2]", line)
            for line in (
                *("5-3 3-2", "3-5, 2-3", "[5|3]-[3|2]", "53 32", "5:3 3:2", "<5:3><3:2>"),
                *("(5, 3) (3, 2)", "[(5, 3), (3, 2)]", "5/3 3/2.", "5x3 3x2", "🁗🁈", "5–3 3–2"),
            )
        ),
        *(("Line", word) for word in ("LINE", "Línea", "linea", "Mesa", "Round 1\nTable")),
        *(("Turn: Ana", turn) for turn in ("TURNO: ana", "Ana to play.", "Juega Ana", "")),
        *(
            ("Turn: Ana", turn)
            for turn in (
                *("Ana to play and win.", "Juega Ana y gana", "Ana juega y tranca", "Ana plays"),
                *("Turn: Ana to play", "It is Ana's turn", "Turno de: Ana", "Le toca jugar a Ana"),
                "Ana to play and win\nTurn: Ana",
            )
        ),
        *(("[5|3][3|2]", rows) for rows in ("5-3\n  3-2", "\n5:3\n3:2.", "[5|3]-\n[3|2]")),
        *(("3 tiles", size) for size in ("3", "? ? ?", "???", "3 fichas", "? and 2 more")),
        *(("3 tiles", size) for size in ("three tiles", "tres fichas", "? ? y una más")),
        *(("Hand Ben: 3 tiles", held) for held in ("Ben has 3 tiles left.", "Ben tiene 3 fichas")),
        *(("Hand Ana:", held) for held in ("Ana holds:", "Ana holds", "Ana tiene:")),
        *(
            ("Passed Ben: 1, 3", passes)
            for passes in (
                *("Ben passed on: 3 1", "Ben passed on ones and threes", "Pasó Ben: 1 y 3"),
                *("Ben pasó al uno y al tres", "Passed Ben: 1\nBen's passes: 3"),
            )
        ),
        ("Variant", "Format: 3\nVariant"),
        ("Variant", "Format: 1\nVariant"),
        *(("Turn", f"Score: {score}\nTurn") for score in ("0-0", "Ana 0 - Ben 0")),
    ],
)
def test_it_may_be_typed_in_many_ways(old, new):
    assert read_record(TYPED.replace(old, new)) == read_record(TYPED)


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        ("spinner", "Spinner 5-5: [5|1][1|4]; [5|0]", "Cruz: 5-5, 1-5, 4-1, 0-5"),
        ("trains", "Train Ana: ", "Ana's train: [9|9]"),
        ("trains", "Mexican train", "Locomotora: 9-9\nTren mexicano"),
        ("trains", "Markers: Cy", "Tren de Cy: - (marca)"),
        ("feet", "Foot 5-5: [5|2]; [5|0]", "Pata del 5: 2-5, 0-5"),
    ],
)
def test_so_may_the_other_layouts(name, old, new):
    assert old in kept(name)
    assert read_record(kept(name).replace(old, new)) == read_record(kept(name))


def test_a_hand_with_no_line_has_the_tiles_that_are_left():
    two = first_round("Variant: block\nPlayers: A, B\nLine: 1-1 1-2 2-3\nHand A: 30 40 50 60 00")
    assert (two.view(0).hand_sizes, two.assumed_sizes) == ((5, 6), ())
    four = "Variant: partnership\nPlayers: A, B, C, D\nLine: 1-1 1-2\nHand C: 30 40 50 60 00 66 55"
    assert first_round(four).view(2).hand_sizes == (6, 6, 7, 7)
    assert first_round(four).assumed_sizes == (0, 1, 3)
    drawn = "Variant: draw\nPlayers: A, B\nLine: 1-1\nHand A: 3-0\nBoneyard: 17 tiles"
    assert first_round(drawn).view(0).hand_sizes == (1, 9)


def test_the_fourth_hand_follows_from_the_other_three():
    round_ = first_round(kept("problem").replace("Hand Di: 3-3 3-0 1-0\n", ""))
    assert round_.complete
    assert set(round_.hands()[3]) == set(read_tiles("3-3 3-0 1-0"))


def test_a_score_before_the_moves_is_the_position_s_and_one_after_them_the_result():
    text = "Variant: block\nPlayers: A, B\nRound 3\nLine: 1-1\nHand A: 1-0\nHand B: 6-5\n"
    record = read_record(text + "Score: 90, 5\nA: 1-0\nScore: 101, 5")
    assert (record.rounds[0].start.scores, record.winners) == ((90, 5), (0,))
    assert read_record(write_record(record)) == record


def test_a_match_goes_on_after_a_position():
    start = "Line: 1-1\nHand José: 1-0\nHand Begoña: 2-0\nJosé: 1-0\nRound 2"
    record = read_record(WHOLE.replace("Round 1", start))
    assert [round_.scores for round_ in record.rounds] == [(2, 0), (15, 0)]
    assert read_record(write_record(record)) == record


def test_a_round_that_was_set_up_keeps_its_sleeping_tiles():
    game = rules("draw")
    round_ = play(Round.setup(game, ["1-1", "3-3"], line="[6|6]", boneyard="2-2 6-1"), "draw")
    record = Record.of(game, [round_], "AB")
    assert "Boneyard: 2-2 6-1 and no more" in write_record(record)
    assert read_record(write_record(record)) == record
    assert record.rounds[0].position().boneyard == (Tile(6, 1),)


@pytest.mark.parametrize("name", ["Line", "Mesa", "Turn", "Passed Ana", "Ana train", "Points"])
def test_a_player_may_be_called_like_a_keyword(name):
    position = first_round(TYPED).start
    record = position_record(position, ["Ana", name], [(0, "5-5"), (1, "5-4")])
    assert (record.players, record.rounds[0].start) == (("Ana", name), position)
    assert read_record(NOTED.replace("South", name)).rounds == read_record(NOTED).rounds


def test_unknown_tiles_are_filled_in_as_the_passes_allow():
    round_ = first_round(TYPED)
    for seed in range(5):
        start = StartPosition(
            round_.view(None).opening, random_deal(round_, random.Random(seed)), ()
        )
        hand = start.replay(rules("block")).hands[1]
        assert len(hand) == 3
        assert not any(1 in tile or 3 in tile for tile in hand)


def test_a_position_from_a_record_has_only_what_the_record_proves():
    position = position_at(first_round(NOTED), 3)
    assert position.hands == (read_tiles("6-3 5-5 4-1 3-2 2-0 1-1"), (None,) * 7)
    assert (position.turn, position.passed[1], position.boneyard) == (0, {6}, ())


def test_a_wrong_move_after_a_position_is_refused_with_no_line_number():
    position = replace(first_round(TYPED).start, turn=1)
    with pytest.raises(CapicuaError, match=r"^Ben cannot have had 5-4: .* in place of the pass$"):
        position_record(position, ["Ana", "Ben"], [(1, "pass"), (0, "5-5"), (1, "5-4")])


@pytest.mark.parametrize(
    ("name", "old", "new", "at", "reason"),
    [
        (None, "[3|2]", "[4|2]", "Line", "4-2 does not join 5-3"),
        (None, "[3|2]", "[3|9]", "Line", "9-3 is not in this game's double-6 set"),
        (None, "[3|2]", "[3|5]", "Line", "5-3 is on the table twice"),
        (None, "6-0", "3-2", "Hand Ana", "3-2 is both on the table and in Ana's hand"),
        (None, "3 tiles", "4-1", "Passed", "Ben passed on 1, and so cannot hold 4-1"),
        (None, "3 tiles", "0 tiles", "Hand Ben", "the round is over"),
        (None, "3 tiles", "?", "Hand Ben", "write 1 tile, or leave the line out"),
        (None, "Turn: Ana", "Asleep: 14", "Asleep", "write 14 tiles, or the tile 4-1"),
        ("trains", "11 tiles", "11", "Hand Cy", "write 11 tiles, or the tile 1-1"),
        (None, "Turn: Ana", "Ana to play\nTurn: Ben", "Turn", "given on line 7"),
        (None, "Turn: Ana", "Ana: 5-5\nAna holds: 2-1", "Ana holds", "not one of the players"),
        (None, "Turn: Ana", "2-2", "2-2", "expected a move"),
        ("spinner", "Spinner 5-5: [5|1][1|4]; [5|0]", "", "Line", "which double was laid first"),
        ("trains", "Options: max_pip=9\n\nRound 1", "Engine: 9-9", "Engine", "max_pip=9"),
        (None, "1, 3", "0 1 2 3 4", "Passed", "no possible deal"),
        (None, "1, 3", "the ace", "Passed", "give the numbers"),
        (None, "Passed Ben", "Passed", "Passed", "say who passed"),
        (None, "Turn: Ana", "Turn: Cy", "Turn", "'cy' is not one of the players"),
        (None, "Turn: Ana", "Turn: Ana, soon", "Turn", "not 'soon'"),
        (None, "Turn: Ana", "Ana: 5-5\nTurn: Ben", "Turn", "before its moves"),
        (None, "Turn: Ana", "Ana: 5-5\nBen: 5-1", "Ben: 5-1", "Ben passed on 1"),
        (None, "Turn: Ana", "Turn: Ana\nBen: 5-4", "Ben: 5-4", "Ana's turn"),
        (None, "Turn: Ana", "Score: 100, 0", "Score", "already won"),
        (None, "Turn: Ana", "Asleep: 3 tiles", "Asleep", "leave 20 tiles, not 3"),
        (None, "Turn: Ana", "Spinner: 5-5", "Spinner", "no spinner"),
        (None, "Turn: Ana", "Hash: 00", "Hash", "has no deal"),
        ("problem", "Turn: Ana", "", "Line", "say whose turn"),
        ("spinner", "Spinner 5-5", "Spinner 4-4", "Spinner", "is not in the line"),
        ("spinner", "[5|0]", "[5|0]; [5|6]", "Spinner", "only 2 arms"),
        ("trains", "Markers: Cy", "Engine: 7-7", "Engine", "write Round 3"),
        ("trains", "Markers: Cy", "Line: 9-1 1-1", "Line", "a Train line"),
        ("trains", "Markers: Cy", "Open double: 9-0", "Open", "not an open double"),
        ("trains", "Train Ben", "Train Di", "Train Di", "not one of the players"),
        ("feet", "[5|5];", "[5|5][5|7];", "Foot 9", "a line of their own, Foot 5-5"),
        ("feet", "Foot 5-5", "Foot 7-7", "Foot 7", "nor on any toe"),
        ("feet", "[5|0]", "[5|0][0|7]", "Foot 5", "while 5-5 lacks a toe"),
    ],
)
def test_a_wrong_position_is_refused_with_its_line_and_reason(name, old, new, at, reason):
    text = (kept(name) if name else TYPED).replace(old, new)
    with pytest.raises(RecordError, match=reason) as refusal:
        read_record(text)
    assert text.splitlines()[refusal.value.line - 1].startswith(at)


def test_a_dealt_hand_is_not_given_by_its_size():
    with pytest.raises(RecordError, match="only a position gives a number"):
        read_record(NOTED + "Hand South: 4 tiles")
