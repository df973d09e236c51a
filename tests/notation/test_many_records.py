"""Matches and rounds written as they stand, and files that hold many records."""

from itertools import islice
from pathlib import Path

import pytest

from capicua import VARIANTS, CapicuaError, Match, Round, rules
from capicua.notation import RecordError, read_record, read_records, write_record
from capicua.notation.text.lines import MAX_BYTES, MAX_FILE_BYTES
from tests.support.games import play, play_out, random_states

TYPED = "Variant: draw\nPlayers: Ana, Ben\nAna: 6-6\nBen: 6-2\n"
OTHER = "Variant: block\nPlayers: Cy, Di\nDi: 5-5\n"


def after(match, actions):
    *_, last = islice(random_states(match, 1), actions + 1)
    return last


@pytest.mark.parametrize("name", VARIANTS)
def test_a_match_in_play_reads_back_with_its_hands(name):
    match = after(Match.start(rules(name), 1), 40)
    record = read_record(write_record(match))
    assert (record.scores, record.winners) == (match.scores, match.winners)
    assert record.rounds[-1].position().hands == match.round.hands
    assert record.rounds[-1].view(0) == match.view(0)


def test_a_finished_match_has_its_last_round_once():
    match = play_out(Match.start(rules("block", target=40), 2), 2)
    record = read_record(write_record(match, ["Ana", "Ben"]))
    assert (record.players, record.winners) == (("Ana", "Ben"), match.winners)
    assert [each.position() for each in record.rounds] == list(match.rounds)
    assert read_record(write_record(record, ["Cy", "Di"])).players == ("Cy", "Di")


def test_a_round_is_written_by_itself():
    second = play_out(Match.start(rules("partnership"), 2), 2).rounds[1]
    dealt = Round.deal(rules("block"), 1)
    free_lead = Round.setup(
        dealt.rules, dealt.hands, boneyard=dealt.dealt.rest, turn=1 - dealt.turn
    )
    by_lot = Round.setup(rules("block", lead="lot"), dealt.hands, boneyard=dealt.dealt.rest, turn=1)
    position = play(Round.setup(rules("draw"), ["6-1 2-2", "3-3"], line="[6|6]"), "6-1")
    for round_ in (second, dealt, free_lead, after(free_lead, 3), by_lot, position):
        read = read_record(write_record(round_)).rounds[0].position()
        assert (read.hands, read.turn, read.scores) == (round_.hands, round_.turn, round_.scores)


@pytest.mark.parametrize("players", [["Ana"], [1, 2], 2])
def test_wrong_names_are_refused(players):
    with pytest.raises(CapicuaError, match="takes 2 names"):
        write_record(Match.start(rules("block"), 1), players)


def test_a_files_name_is_neither_the_players_nor_a_record():
    for players in ("games.dom", "Ana, Ben", "ABC"):
        with pytest.raises(CapicuaError, match="names as a list"):
            write_record(Match.start(rules("block"), 1), players)
    for name in ("games.dom", Path("games")):
        with pytest.raises(RecordError, match="is a file's name; give its contents"):
            read_records(name)


def test_a_view_is_not_a_record():
    with pytest.raises(CapicuaError, match="not a View"):
        write_record(Round.deal(rules("block"), 1).view(0))


@pytest.mark.parametrize("gap", ["", "\n", "\n-----\n", "\ufeff"])
def test_written_records_are_read_one_after_another(gap):
    match = after(Match.start(rules("draw"), 1), 5)
    names = (["Format", "Variant"], ["Players", "Date"], ["Ana", "Ben"], None)
    texts = ["Format: 1\n" + OTHER.removesuffix("Di: 5-5\n")]
    texts += [write_record(match, each) for each in names]
    assert read_records(gap.join(texts)) == list(map(read_record, texts))


@pytest.mark.parametrize(
    "second",
    [
        OTHER,
        "Date: 2026-12-25\nTarget: 50\n" + OTHER,
        "\nSunday, game 2\nCy vs Di, 2026-12-25\n\n" + OTHER,
        "\nFriday 19:30\n" + OTHER,
        "Jugadores: Cy y Di\nJuego: block\nDi: 5-5\n",
        "Variant: block\nScore: 10, 20\nTarget: 50\nPlayers: Cy, Di\nRound 3\n",
    ],
)
@pytest.mark.parametrize(
    "first",
    [
        TYPED,
        TYPED + "\nUnfinished\n",
        "Variant: draw\nPlayers: Ana, Ben\nPoints: 5, 0\n\nScore: 7, 0\n",
        "Variant: draw\nPlayers: Ana, Ben\nLine: [6|6]\nHand Ana: 6-1\n\nBen to play and win\n",
    ],
)
def test_a_typed_record_starts_at_its_headers_or_its_title(first, second):
    expected = [read_record(first), read_record(second)] * 2
    text = (first + second) * 2
    assert read_records(text) == read_records(text.encode("utf-16")) == expected


@pytest.mark.parametrize(
    ("text", "line", "message"),
    [
        (OTHER + TYPED + "Ana: 5-5\n" + OTHER, 8, "record 2, line 8, 'Ana: 5-5': 5-5 does not"),
        (TYPED + "Players: Cy, Di\n", 5, "record 2, from line 5: the record does not name its"),
        (TYPED + "Ana passes\n" + OTHER, 5, "record 1, line 5, 'Ana passes': expected a move"),
        (TYPED + "\nAna 6-1\n" + OTHER, 6, "record 1, line 6, 'Ana 6-1': expected a move"),
        (TYPED + "Note: good\nAna: 6-1\n", 5, "line 5, 'Note: good': 'Note' is not one of"),
        (TYPED + "Variant: block\nPlayers: Cy\n", 6, "record 2, line 6, 'Players: Cy': name 2"),
    ],
)
def test_an_error_names_the_record_and_the_line_of_the_file(text, line, message):
    with pytest.raises(RecordError) as raised:
        read_records(text)
    assert (raised.value.line, str(raised.value)[: len(message)]) == (line, message)


def test_a_file_may_have_no_record():
    assert read_records("\n# none yet\n") == []


def test_the_reader_of_one_record_says_when_it_is_given_many():
    with pytest.raises(RecordError, match=r"line 5, .*a second record starts here"):
        read_record(TYPED + OTHER)


def test_the_limit_of_a_record_holds_for_each_and_not_for_the_file():
    notes = f"Note: {'x' * 4000}\n" * (MAX_BYTES // 8000)
    assert len(read_records((notes + OTHER) * 3)) == 3
    with pytest.raises(RecordError, match=r"record 2, from line 4: .* at most 1 MiB"):
        read_records(OTHER + notes * 3 + OTHER)
    with pytest.raises(RecordError, match="at most 64 MiB"):
        read_records(bytes(MAX_FILE_BYTES + 1))
