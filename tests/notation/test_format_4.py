"""The later games and house rules: kept files, worked examples as people type them, and slips."""

from pathlib import Path

import pytest

from capicua import VARIANTS, Match, rules
from capicua.core.proof import Proof
from capicua.core.round import first_round
from capicua.notation import Record, RecordError, read_record, write_record
from tests.support.games import legal, play_out
from tests.support.records import NAMES, as_noted_by, random_match, record_of

FOUR = "Players: N, E, S, W\n"
TWO = "Players: N, S\n"
ADI = "Hand Adi: 6-1 5-5 4-0 3-2 2-2\n"


def kept(name):
    return (Path(__file__).with_name("data") / f"format-4-{name}.dom").read_text(encoding="utf-8")


def ends(record):
    return [end.pip for end in record.rounds[-1].view(None).ends]


@pytest.mark.parametrize(
    ("name", "pips", "sizes", "scores"),
    [
        ("matador", [6, 3], (4, 6), (0, 0)),
        ("turned-up", [3, 0], (4, 5, 5, 4, 5), (0,) * 5),
        ("centre", [1, 5, 6, 6], (5, 4, 7), (0, 0, 0)),
        ("ties", [4, 1], (0, 2, 2, 1), (4, 0)),
        ("spinners", [3, 4, 6, 5, 2, 4, 0, 0], (3, 3), (0, 0)),
    ],
)
def test_a_kept_file_keeps_its_meaning(name, pips, sizes, scores):
    record = read_record(kept(name))
    assert (ends(record), record.rounds[0].view(None).hand_sizes) == (pips, sizes)
    assert record.scores == scores
    assert write_record(record).startswith("Format: 4\n")
    assert read_record(write_record(record)) == record


@pytest.mark.parametrize("points", ["-2, 9", "−2 9", "Ana -2, Ben 9", "9 for Ben, -2 for Ana"])
def test_points_may_be_negative_where_a_score_bounces(points):
    record = read_record(kept("bounce").replace("-2, 9", points))
    assert (record.scores, record.winners, record.warnings) == ((61, 53), (0,), ())
    assert write_record(record).startswith("Format: 4\n")
    assert read_record(write_record(record)) == record


@pytest.mark.parametrize("points", ["2-9", "2 - 9"])
def test_a_dash_between_points_is_still_no_minus(points):
    assert read_record(kept("bounce").replace("-2, 9", points)).rounds[0].points == (2, 9)


@pytest.mark.parametrize("name", VARIANTS[:13])
def test_the_first_games_are_written_as_the_first_release_wrote_them(name):
    text = (Path(__file__).with_name("data") / "0.1.0" / f"{name}.dom").read_text(encoding="utf-8")
    assert write_record(read_record(text)) == text


def test_a_game_with_no_new_line_keeps_format_1():
    text = write_record(record_of(random_match(rules("kozel"), 1, 30)))
    assert text.startswith("Format: 1\n")
    assert ("lone_blank=25" in text, "matadors" in text) == (True, False)


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        *(
            ("matador", "6-1@A>6", move)
            for move in (
                *("6-1 on 1 leaving 6", "6-1 on the one, 6 out", "1-6 on A (6 open)", "6-1@1 > 6"),
                *("plays 6-1 on the 1 with the six showing", "6-1 por el 1 con el 6 afuera"),
                "6-1 no 1 com a sena para fora",
            )
        ),
        *(("turned-up", "Start", word) for word in ("Turned up", "Inicio", "Pedra virada")),
        ("turned-up", f"Round 1\n{ADI}Start: 6-4\n", f"Turned up: 6-4\n{ADI}"),
        ("turned-up", "Format: 4\n", ""),
        ("centre", "Ben: 6-6", "Start: 6-6"),
        ("centre", "Ben: draw\nCy: draw\nBen: 6-6", "Cy: draw\nBen: draw 6-6"),
        ("ties", "Ties: 1", "Empates: um"),
        ("spinners", "Spinner: 0-0\n", ""),
    ],
)
def test_it_may_be_typed_in_many_ways(name, old, new):
    assert old in kept(name)
    assert read_record(kept(name).replace(old, new)) == read_record(kept(name))


def test_spinners_are_lettered_in_the_order_of_their_lines():
    first, second = "Spinner 2-2: -; [2|4]\n", "Spinner: 0-0\n"
    record = read_record(kept("spinners").replace(first + second, second + first))
    assert ends(record)[4:] == [0, 0, 2, 4]


@pytest.mark.parametrize(
    ("line", "pips"),
    [
        ("[0|3][4|5][6|1]", [0, 1]),
        ("[0|3][4|5][1|6]", [0, 6]),
        ("[1|6][0|3][4|5][2|2]", [1, 2]),
        ("3-0 5-4 2-2", [0, 2]),
    ],
)
def test_a_matador_line_lies_as_it_is_written(line, pips):
    assert ends(read_record(f"Variant: matador\n{TWO}Line: {line}\nTurn: N")) == pips


@pytest.mark.parametrize("name", ["Start", "Ties", "Inicio", "Turned up"])
def test_a_player_may_be_called_like_a_new_line(name):
    for game in (rules("block"), rules("block", turned_up=True)):
        record = record_of(random_match(game, 1, 8), [name, "Ben"])
        assert read_record(write_record(record)) == record


@pytest.mark.parametrize(
    "game",
    [
        rules("gaple", players=5),
        rules("chicken-foot", centre_from="highest", max_pip=6),
        rules("mexican-train", centre_from="hand", hand_size=4, max_pip=6),
    ],
    ids=["turned up", "highest", "drawn"],
)
def test_a_proof_tells_the_tiles_around_a_first_tile(game):
    proof = Proof("a1", ())
    played = play_out(first_round(game, proof.deal(game, 1)), 1)
    record = Record.of(game, [played], NAMES[: game.players])
    text = write_record(record).replace("Round 1", f"Round 1\nHash: {proof.commitment}\nSecret: a1")
    (round_,) = read_record(as_noted_by("Ana", text)).rounds
    assert (round_.verified, round_.position()) == (True, played)


@pytest.mark.parametrize("header", ["Variant: Козел", "Game: Goat", "Game: Trains\nVariant: kozel"])
def test_a_game_may_go_by_its_other_names(header):
    assert read_record(f"{header}\n{TWO}").rules == rules("kozel")


def test_ten_players():
    record = record_of(random_match(rules("draw", players=10), 1, 40))
    assert read_record(write_record(record)) == record


def test_a_record_that_starts_after_a_tie_says_so():
    game = rules("brazilian", hand_size=2)
    matches = (play_out(Match.start(game, seed), seed) for seed in range(50))
    match = next(each for each in matches if any(round_.opening.ties for round_ in each.rounds))
    after = [round_ for round_ in match.rounds if round_.opening.ties][:1]
    record = Record.of(game, after, "ABCD")
    assert "\nTies: 1\n" in write_record(record)
    assert read_record(write_record(record)) == record
    assert "Ties" not in write_record(record_of(match))


def moves(text):
    return "".join(f"{'NS'[at % 2]}: {move}\n" for at, move in enumerate(text.split(", ")))


def blocked(hands, names="NESW"):
    lines = (f"Hand {name}: {hand}\n" for name, hand in zip(names, hands.split("; "), strict=False))
    return "".join(lines) + "".join(f"{name}: pass\n" for name in names[: hands.count(";") + 1])


@pytest.mark.parametrize(
    ("text", "scores"),
    [
        (f"Variant: Five-Up\n{TWO}" + moves("5-5, 5-0, 0-0, 5-3, 5-2, 0-4, 0-1"), (7, 2)),
        (f"Variant: Sniff\n{TWO}" + moves("3-3, 3-4, 3-5, 3-2"), (15, 10)),
        (f"Variant: All Threes\n{TWO}" + moves("5-1, 1-1, 5-4"), (4, 0)),
        (
            "Variant: all-threes\nPlayers: N, E, S\nLine: 6-5\n"
            "Hand N: 6-2\nHand E: 3-1\nHand S: 4-3\nN: 6-2",
            (3, 0, 0),
        ),
        (
            "Variant: matador\nPlayers: N, E, S\nLine: 0-0\nBoneyard: 2 tiles\n"
            + blocked("3-2; 4-4; 6-6 1-1"),
            (17, 0, 0),
        ),
        (f"Variant: brazilian\n{FOUR}Line: 5-1 1-2\nHand N: 5-2\nN: 5-2 on 5", (3, 0)),
        (f"Variant: brazilian\n{FOUR}Line: 5-1 1-3 3-5\nHand N: 5-2\nN: 5-2", (1, 0)),
        (
            f"Variant: brazilian\n{FOUR}Points: 0, 0\nRound 2\nLine: 4-1\nHand N: 4-4\nN: 4-4",
            (3, 0),
        ),
        (f"Variant: kozel\n{TWO}Line: 1-2\nHand N: 1-1\nHand S: 6-6\nN: 1-1", (0, 0)),
        (f"Variant: kozel\n{TWO}Line: 1-2\nHand N: 1-1\nHand S: 0-0\nN: 1-1", (0, 25)),
        (
            f"Variant: kozel\n{FOUR}Line: 0-0\nScore: 0, 75\nBoneyard: empty\n"
            + blocked("6-4; 6-6 3-1; 5-5; 6-5 3-2"),
            (0, 107),
        ),
        (f"Variant: gaple\n{FOUR}Line: 5-5\n" + blocked("4-0; 3-1; 6-2; 6-6"), (4, 4, 8, 12)),
        (
            f"Variant: international\n{FOUR}Line: 1-2\n"
            "Hand N: 6-5\nHand E: 1-1\nHand S: 3-3\nHand W: 6-6 4-4\nE: 1-1",
            (0, 37),
        ),
        (f"Variant: international\n{FOUR}Line: 0-0\n" + blocked("2-1; 5-5; 6-6 3-3; 6-5"), (0, 0)),
        (
            "Variant: muggins\nPlayers: N, E, S\nRound each: yes\nLine: 6-5\n"
            "Hand N: 6-2\nHand E: 2-1\nHand S: 3-0\nN: 6-2",
            (10, 0, 0),
        ),
        (f"Variant: muggins\n{TWO}First score: 10\nN: 3-2", (0, 0)),
        (f"Variant: dominican\n{FOUR}Opening pass: 25\nN: 6-6\nE: pass", (25, 0)),
        (f"Variant: dominican\n{FOUR}Opening pass: 25\nLine: 6-6\nE: pass", (25, 0)),
        (
            f"Variant: partnership\n{FOUR}Opening pass: 25\nLine: 6-6\nE passed on 6\nS: pass",
            (0, 0),
        ),
    ],
)
def test_worked_examples(text, scores):
    assert read_record(text).scores == scores


HEAVIEST = f"Variant: draw\n{TWO}Options: no_double=heaviest hand_size=2\n"
HEAVIEST += "Hand N: 3-2 1-0\nHand S: 6-5 4-1\n"
HIGHEST = f"Variant: chicken-foot\n{TWO}Options: centre_from=highest max_pip=6\n"
SPORTING = f"Variant: jamaican\n{FOUR}Sporting: yes\n"
GAPLE = f"Variant: gaple\n{FOUR}Score: 0, 9, 9, 9\nRound 2\n"


def test_the_heaviest_tile_must_be_led():
    assert legal(read_record(HEAVIEST).rounds[0].view(1)) == ["6-5"]


def test_a_sporting_lead_shows_who_holds_the_double():
    assert str(read_record(SPORTING + "E: 3-1").rounds[0].hands()[1][0]) == "6-6"


def test_five_tiles_of_a_number_rule_out_a_sixth():
    text = f"Variant: kozel\n{FOUR}Hand N: 6-1 6-2 6-3 6-4 6-5 1-1 ?\n"
    text += "Hand E: 5-5 5-4 5-3 5-2 4-4 4-3 4-2\nHand S: 5-1 5-0 4-1 4-0 3-3 3-2 3-1\n"
    (round_,) = read_record(text + "Hand W: 3-0 2-2 2-1 2-0 ? ? ?\nN: 1-1").rounds
    assert {"6-6", "6-0"} < set(map(str, round_.hands()[3]))


@pytest.mark.parametrize(
    ("text", "at", "reason"),
    [
        (kept("matador").replace(">6", ""), "Ana: 6-1", "either way round; .* 6-1@A>1, 6-1@A>6"),
        (kept("matador").replace(">6", ">4"), "Ana: 6-1", "cannot leave 4 open"),
        (
            f"Variant: matador\n{TWO}Line: 3-0 5-4 6-1\nTurn: N",
            "Line",
            r"as \[6\|1\] or as \[1\|6\]",
        ),
        (f"Variant: matador\n{TWO}Line: 3-0 3-3\nTurn: N", "Line", "3-3 does not join 3-0"),
        (kept("turned-up").replace("Start: 6-4", ""), "Dewi", "as in Start: 6-4"),
        (kept("turned-up").replace("Start: 6-4", "Start: 6-1"), "Start", "both in Adi's hand"),
        (f"Variant: block\n{TWO}Start: 6-4", "Start", "add Turned up: yes"),
        (f"Variant: block\n{TWO}Ties: 1", "Ties", "add Carry ties: yes"),
        (kept("centre").replace("Cy: draw\nBen: 6-6", "Ben: 6-6"), "Ben: draw", "Cy come to 1"),
        (kept("centre").replace("Ben: 6-6", "Ana: 6-6"), "Ana: 6-6", "Ana did not draw 6-6"),
        (kept("centre").replace("Ben: 6-5", "Cy: 6-5"), "Cy: 6-5", "Ben laid the centre"),
        (kept("centre").replace("6-1\n", "6-1@D\n"), "Ana: 6-1", "start your own train"),
        (HIGHEST + "N: 5-2", "N: 5-2", "write it first, as in N: 5-5"),
        (HIGHEST + "N: 5-5\nN: 6-5\nS: 5-4\nN: 5-3\nS: 5-2\nN: 6-6", "N: 6-6", "held is the cent"),
        (HIGHEST + "Foot 5-2: -\nTurn: N", "Foot", "the centre is a double, not 5-2"),
        (HIGHEST + "Turn: N", "Turn", "say which double is the centre"),
        (HEAVIEST + "S: 4-1", "S: 4-1", "the heaviest tile must open, and S holds 6-5"),
        (SPORTING + "Hand N: 6-6 ?\nE: 3-1", "E:", "highest double leads, and N holds 6-6"),
        (SPORTING + "E: 6-1\nS: 6-6", "S:", "E cannot have had the lead: whoever has the highest"),
        (f"Variant: gaple\n{FOUR}E: 1-1", "E:", "0-0 must have been dealt, and the lowest double"),
        (GAPLE + "Hand E: 3-3 ?\nE: 3-1", "E:", "winner must open with a double.* E holds 3-3"),
        (f"Variant: kozel\n{TWO}Hand N: 0-0 2-2 ?\nN: 0-0", "N:", "from 1-1 up must open"),
        (f"Variant: kozel\n{TWO}Hand N: 60 61 62 63 64 65 ?", "Hand", "6 tiles of one number"),
        (f"Variant: kozel\n{TWO}Hand N: 10 11 12 13 14 ?\nN: 11\nS: 61\nN: 51", "N: 51", "6 tiles"),
        (f"Variant: brazilian\n{FOUR}Hand N: 00 11 22 33 ?", "Hand", "four doubles are redealt"),
        (f"Variant: brazilian\n{FOUR}Hand N: 00 11 22 ?\nN: 66", "N:", "make four doubles"),
        (f"Variant: kozel\n{TWO}Score: 101, 101\nRound 9", "Round", "101 has already lost"),
        (kept("ties") + "Round 4\nTies: 2", "Ties: 2", "make it Ties: 0"),
        (kept("bounce").replace("finish=bounce", "finish=exact"), "Points", "never negative"),
        (kept("spinners").replace("Spinner: 0-0", "Spinner: 1-1"), "Spinner: 1", "not in the line"),
        (kept("spinners").replace("[2|6]", ""), "Spinner 2", "tips open once both"),
    ],
    ids=lambda value: "" if "\n" in value else value,
)
def test_a_slip_is_refused_with_its_line_and_the_true_rule(text, at, reason):
    with pytest.raises(RecordError, match=reason) as refusal:
        read_record(text)
    assert text.splitlines()[refusal.value.line - 1].startswith(at)
