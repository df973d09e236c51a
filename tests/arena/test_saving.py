import errno
from functools import partial
from io import FileIO

import pytest

from capicua import VARIANTS, CapicuaError, Round, rules
from capicua.arena import BotError, compare, round_robin, saving
from capicua.notation import read_records

BLOCK = rules("block")
run = partial(compare, "greedy", "random", BLOCK, workers=1)


@pytest.fixture
def file(tmp_path):
    return tmp_path / "games.dom"


def saved(file):
    return read_records(file.read_bytes())


def first(view):
    return view.legal_actions()[0]


@pytest.mark.parametrize("name", VARIANTS)
def test_the_records_replay_to_the_scores_reported(name, file):
    game = rules(name, players=2) if name in ("mexican-train", "chicken-foot") else rules(name)
    report = compare(first, "random", game, 2, workers=1, save=file)
    records = saved(file)
    points = [each.scores[game.side(each.players.index("first"))] for each in records]
    assert (len(records), records[0].rules) == (report.games, game)
    assert sum(points) / len(points) == pytest.approx(report.points_a.mean)


def test_matches_are_saved_whole_under_any_names(file):
    field = {"Toño, Jr.": "greedy", "Round 1": "random", 'a "#" 牌': first}
    ranking = round_robin(field, rules("block", target=25), 2, matches=True, workers=1, save=file)
    winners = [each.players[each.winners[0]] for each in saved(file)]
    assert {name: winners.count(name) for name in field} == {
        each.name: each.wins for each in ranking.standings
    }


def test_two_bots_of_one_name_can_be_told_apart(file):
    compare(lambda view: first(view), lambda view: first(view), BLOCK, 2, workers=1, save=file)
    assert saved(file)[1].players == ("<lambda> 2", "<lambda>")


def test_the_sides_of_a_deal_can_be_matched(file):
    compare("greedy", "greedy", BLOCK, 2, workers=1, save=file)
    assert saved(file)[1].players == ("greedy 2", "greedy")
    comments = [line for line in file.read_text().splitlines() if line.startswith("# Deal")]
    assert comments == ["# Deal 1", "# Deal 1", "# Deal 2", "# Deal 2"]


def test_games_are_written_as_they_end_and_outlast_an_interrupt(file):
    def progress(deals):
        assert len(saved(file)) == 2 * deals
        if deals == 3:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        run(save=file, progress=progress)
    assert saved(file)[-1].rounds[0].position(0).hands == Round.deal(BLOCK, "0/3").hands


def test_a_run_that_saved_nothing_leaves_no_file(file):
    with pytest.raises(BotError):
        compare(lambda view: None, "random", BLOCK, workers=1, save=file)
    assert not file.exists()


def test_a_full_disk_leaves_whole_records(file, monkeypatch):
    class SmallDisk(FileIO):
        def write(self, data):
            if self.tell() > 4500:
                raise OSError(errno.ENOSPC, "No space left")
            return super().write(data[:100])

    monkeypatch.setattr(saving, "FileIO", SmallDisk)
    with pytest.raises(CapicuaError, match="No space left; any earlier games are kept"):
        run(save=file)
    assert [each.rounds[0].result is not None for each in saved(file)] == [True] * 4


def test_more_than_a_file_may_hold_goes_on_in_parts(file, tmp_path, monkeypatch, caplog):
    run(5, save=tmp_path / "whole.dom")
    monkeypatch.setattr(saving, "MAX_FILE_BYTES", 4000)
    run(5, save=file)
    parts = [part.read_bytes() for part in sorted(tmp_path.glob("games*"))]
    assert b"".join(parts) == (tmp_path / "whole.dom").read_bytes()
    assert (len(parts), max(map(len, parts)) <= 4000) == (3, True)
    assert "go on in games.part3.dom" in caplog.text


@pytest.mark.parametrize(
    ("save", "reason"),
    [
        ("old.dom", "exists already"),
        ("empty.dom", "exists already"),
        ("long.dom", "long.part2.dom exists already"),
        ("nowhere/new.dom", "no such folder"),
        ("old.dom/new.dom", "cannot save in"),
        (".", "that is a folder"),
        ("new/", "that is a folder"),
        pytest.param("x" * 5000, "cannot save in", id="too long"),
        ("a\0b", "such as games.dom"),
        ("", "such as games.dom"),
        (True, "not True"),
    ],
)
def test_a_bad_path_is_refused_before_play(save, reason, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    before = {"old.dom": "mine", "empty.dom": "", "long.part2.dom": "mine"}
    for name, text in before.items():
        (tmp_path / name).write_text(text)
    with pytest.raises(CapicuaError, match=reason):
        compare(lambda view: 1 / 0, "random", BLOCK, workers=1, save=save)
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == before
