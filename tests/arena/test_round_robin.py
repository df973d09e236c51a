import json
from functools import partial
from itertools import count, permutations

import pytest

from capicua import CapicuaError, rules
from capicua.arena import BotError, compare, round_robin

BLOCK = rules("block")
here = partial(round_robin, workers=1)


def first(view):
    return view.legal_actions()[0]


class Last:
    def choose(self, view):
        return view.legal_actions()[-1]


@pytest.mark.parametrize(
    ("game", "matches", "games"),
    [
        (rules("partnership"), False, 12),
        (rules("mexican-train", max_pip=6, players=3), False, 36),
        (rules("block", target=20), True, 12),
    ],
)
def test_each_cell_is_what_compare_gives(game, matches, games):
    field = {"first": first, "Last": Last, "random": "random"}
    ranking = here(field, game, 2, seed=3, matches=matches)
    assert ranking.reports == {
        (a, b): compare(field[a], field[b], game, 2, seed=3, matches=matches, workers=1)
        for a, b in permutations(field, 2)
    }
    assert (ranking.deals, ranking.games) == (2, games)
    for row in ranking.rows():
        own = [report for report in ranking.reports.values() if report.a == row["name"]]
        assert row["margin"] == pytest.approx(sum(report.margin.mean for report in own) / 2)
        assert row["points"] == pytest.approx(sum(report.points_a.mean for report in own) / 2)
        assert row["wins"] == sum(report.wins for report in own)


def test_the_seed_decides_and_neither_the_order_nor_the_workers(tmp_path):
    field, done = ["random", "greedy", lambda view: view.legal_actions()[0]], []
    ranking = here(field, BLOCK, 4, progress=done.append, save=tmp_path / "one.dom")
    assert round_robin(field[::-1], BLOCK, 4, workers=2, save=tmp_path / "two.dom") == ranking
    assert (tmp_path / "one.dom").read_bytes() == (tmp_path / "two.dom").read_bytes()
    assert done == [1, 2, 3, 4]
    assert here(field, BLOCK, 4, seed=1).standings != ranking.standings


def test_the_stronger_bot_is_first_and_two_of_a_kind_are_level():
    ranking = here(["random", "greedy", "random"], rules("partnership"), 40)
    assert list(ranking.ratings) == ["greedy", "random", "random 2"]
    assert ranking.ratings["random"] == ranking.ratings["random 2"]
    assert ranking.ratings["greedy"].mean > 0


def test_a_numbered_name_takes_no_other_bots():
    named = type("random 2", (Last,), {})
    ranking = here(["random", "random", named], BLOCK, 2)
    assert ranking.reports["random", "random 3"].margin == (0, 0, 0)


def test_it_shows_as_text_as_html_and_as_rows():
    ranking = here({"<b>&": first, "牌": Last, "random": "random"}, BLOCK, 3)
    best, html = ranking.standings[0], ranking._repr_html_()
    rating = f"{round(best.rating.mean):+} ±{best.rating.error:.0f}"
    assert str(ranking).splitlines()[5].split()[:4] == ["1", best.name, *rating.split()]
    assert (html.count("<table>"), "<b>&" in html, "&lt;b&gt;&amp;" in html) == (3, False, True)
    assert rating in html
    row = ranking.rows()[0]
    assert (row["rating"], row["rating_low"], row["rating_high"]) == best.rating
    assert {type(value) for value in row.values()} == {int, float, str}
    assert json.loads(json.dumps(ranking.as_dict(), allow_nan=False)) == ranking.as_dict()


def test_a_failing_bot_is_called_by_the_name_that_it_was_given():
    with pytest.raises(BotError, match="mine, in deal 1, raised ZeroDivisionError"):
        here({"mine": lambda view: 1 / 0, "other": "random"}, BLOCK)


@pytest.mark.parametrize(
    ("bots", "reason"),
    [
        ("greedy", "a list or a dictionary"),
        (None, "a list or a dictionary"),
        (["greedy"], "from 2 to 100 bots"),
        (("greedy" for _ in count()), "from 2 to 100 bots"),
        (["greedy", 3], "not 3"),
        ({1: "greedy", "b": "easy"}, "one line of text, not 1"),
        ({"a\nb": "greedy", "b": "easy"}, "one line of text"),
    ],
)
def test_bad_input(bots, reason):
    with pytest.raises(CapicuaError, match=reason):
        round_robin(bots, BLOCK)
