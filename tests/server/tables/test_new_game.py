from urllib.parse import urlencode

import pytest

from capicua import VARIANTS, Rules, rules, search
from capicua.server import limits
from capicua.server.tables.new_game.choices import MENUS
from capicua.server.tables.new_game.form import read_choice
from tests.support.site import Page


def form(reader, query):
    return Page(reader.get(f"/new?{query}")).fields


def table(reader, response):
    assert response.status_code == 303, Page(response).text
    return reader.get(response.headers["location"].replace("/t/", "/api/v1/tables/")).json()


def started(reader, fields):
    return Rules(**table(reader, reader.post("/new", data=fields))["rules"])


def standard(game):
    """Kozel's preset is for two, but it is usually played in pairs."""
    return rules(game, teams=True) if game == "kozel" else rules(game)


@pytest.mark.parametrize("game", VARIANTS)
def test_an_untouched_form_starts_the_standard_game(reader, game):
    assert started(reader, form(reader, f"game={game}")) == standard(game)


def test_the_other_seats_go_to_the_chosen_level(reader):
    fields = form(reader, "game=mexican-train") | {"players": "8", "level": "easy"}
    seats = table(reader, reader.post("/new", data=fields))["seats"]
    assert [seat["bot"] for seat in seats] == [None] + ["easy"] * 7


def test_the_baselines_are_not_offered(reader):
    levels = [radio["value"] for radio in Page(reader.get("/new")).all("input", name="level")]
    top = ["expert", "master"] if search.available() else ["network"]
    assert levels == ["easy", "medium", "hard", *top]


@pytest.mark.parametrize(
    ("game", "changed", "options"),
    [
        ("block", dict(target="150"), dict(target=150)),
        ("block", dict(target="other", other=" 77 "), dict(target=77)),
        ("block", dict(target="single"), dict(target=None)),
        ("block", dict(players="pairs"), dict(teams=True)),
        ("block", dict(later_leads="winner"), dict(later_leads="winner")),
        ("draw", dict(max_pip="9", hand_size="9"), dict(max_pip=9, hand_size=9)),
        ("all-fives", dict(claims="on"), dict(claims=True)),
        ("jamaican", dict(resets="off"), dict(resets=False)),
        ("jamaican", dict(players="3"), dict(players=3)),
        ("puerto-rican", dict(prizes="off"), dict(prizes=())),
        ("mexican-train", dict(chain="on", must_cover="on"), dict(chain=True, must_cover=True)),
        ("chicken-foot", dict(rounds="4"), dict(rounds=4)),
        ("chicken-foot", dict(centre_arms="6"), dict(centre_arms=6)),
        ("fives-and-threes", dict(out_point="0"), dict(out_point=0)),
        ("block", dict(players="7"), dict(players=7, max_pip=9, hand_size=7)),
        # What was left alone follows the table: 200 and not 250, ten rounds and not thirteen.
        ("muggins", dict(players="3"), dict(players=3, target=200)),
        ("mexican-train", dict(max_pip="9"), dict(max_pip=9, rounds=10)),
    ],
)
def test_a_changed_field_changes_that_rule(reader, game, changed, options):
    assert started(reader, form(reader, f"game={game}") | changed) == rules(game, **options)


@pytest.mark.parametrize(
    ("game", "name", "options"),
    [
        ("partnership", "International (FID)", dict(target=200, collect="all", lead="lot")),
        ("jamaican", "Cut-throat", dict(teams=False)),
        ("jamaican", "First to six", dict(resets=False)),
    ],
)
def test_a_well_known_version_is_one_link(reader, game, name, options):
    version = read_choice({"game": game}).version(MENUS[game].versions[name])
    assert Page(reader.get(f"/new?game={game}")).all("a", href=f"/new?{version.query()}")
    assert started(reader, form(reader, version.query())) == rules(game, **options)


def redrawn(reader, fields):
    return form(reader, urlencode(fields))


@pytest.mark.parametrize(
    ("game", "chosen", "through", "back", "options"),
    [
        ("muggins", dict(target="200"), dict(players="3"), dict(players="2"), dict(target=200)),
        (
            "mexican-train",
            dict(rounds="other", other="10"),
            dict(max_pip="9"),
            dict(max_pip="12"),
            dict(rounds=10),
        ),
    ],
)
def test_a_choice_outlasts_a_table_where_it_is_the_standard(
    reader, game, chosen, through, back, options
):
    fields = form(reader, f"game={game}")
    for change in (chosen, through, back):
        fields = redrawn(reader, fields | change)
    assert started(reader, fields) == rules(game, **options)


def test_what_is_left_alone_follows_the_table_there_and_back(reader):
    fields = redrawn(reader, form(reader, "game=muggins") | {"players": "3"})
    assert started(reader, fields | {"players": "2"}) == rules("muggins")


def test_a_form_sent_before_it_is_redrawn_keeps_what_was_chosen(reader):
    fields = form(reader, "game=block") | {"game": "draw", "target": "150"}
    assert started(reader, fields) == rules("draw", target=150)
    fields = form(reader, "game=muggins") | {"players": "3", "picked": "target=250"}
    assert started(reader, fields) == rules("muggins", players=3, target=250)
    fields = form(reader, "game=jamaican") | {"version": "First to six"}
    assert started(reader, fields) == rules("jamaican", resets=False)


def test_another_game_starts_from_its_own_rules(reader):
    fields = form(reader, "game=block&players=3&target=150")
    assert started(reader, fields | {"game": "bergen"}) == rules("bergen", players=3)
    assert started(reader, fields | {"game": "cuban"}) == rules("cuban")


@pytest.mark.parametrize("first", VARIANTS)
def test_changing_only_the_game_gives_its_standard_rules(reader, first):
    fields = form(reader, f"game={first}")
    for game in VARIANTS:
        changed = read_choice(fields | {"game": game, "picked": f"game={game}"})
        assert changed.rules() == standard(game)


@pytest.mark.parametrize("game", VARIANTS)
def test_every_table_size_version_and_listed_value_can_be_played(game):
    menu, plain = MENUS[game], read_choice({"game": game})
    changes = [{"players": seating} for seating in menu.seatings]
    changes += [{"max_pip": str(top)} for top in menu.sets]
    changes += [{"target": str(target)} for target in menu.targets]
    for name in menu.main + menu.more:
        control = plain.control(name)
        assert len(control.choices) != 1, name
        # Four hands of seven leave no tile to turn up.
        table = {"players": "5"} if (game, name) == ("gaple", "turned_up") else {}
        changes += [table | {name: value} for value in control.switch or control.choices]
    choices = [read_choice({"game": game} | change) for change in changes]
    choices += map(plain.version, menu.versions.values())
    assert {choice.rules().variant for choice in choices} == {game}


@pytest.mark.parametrize(
    ("games", "changes"),
    [
        ("block draw muggins all-fives", dict(no_double="heaviest")),
        ("block draw bergen partnership", dict(lead="lowest-double")),
        ("block draw all-fives cuban", dict(turned_up=True)),
        ("jamaican partnership", dict(sporting=True)),
        ("draw muggins five-up matador kozel", dict(draw_freely=True)),
        ("muggins all-fives sniff", dict(first_score=10, round_each=True)),
        ("all-fives five-up sniff", dict(open_tips=True)),
        ("cuban partnership", dict(tens=True)),
        ("fives-and-threes", dict(out_point=0, finish="bounce")),
        ("jamaican brazilian", dict(carry_ties=True)),
        ("dominican puerto-rican", dict(opening_pass=25)),
        ("block draw partnership gaple", dict(payout="losers")),
        ("mexican-train chicken-foot", dict(centre_from="hand", double_blank=25)),
        ("mexican-train chicken-foot", dict(centre_from="highest")),
        ("mexican-train", dict(own_train_first=True)),
        ("kozel", dict(redeal="five-doubles-or-suit", lone_blank=10)),
    ],
)
def test_a_house_rule_is_offered_in_the_games_that_it_suits(games, changes):
    for game in games.split():
        plain = read_choice({"game": game})
        typed = plain.version(changes).changes
        for name, text in typed.items():
            control = plain.control(name)
            assert text in (control.switch or control.choices or [text])
        chosen = read_choice({"game": game, **typed}).rules()
        assert {name: getattr(chosen, name) for name in changes} == changes


def test_the_set_follows_a_large_table_unless_it_is_chosen(reader):
    six = redrawn(reader, form(reader, "game=draw") | {"players": "6"})
    assert six["max_pip"] == "9"
    assert read_choice(six | {"players": "3"}).rules() == rules("draw", players=3)
    small = read_choice(six | {"max_pip": "6", "hand_size": "4"}).rules()
    assert (small.players, small.max_pip, small.hand_size) == (6, 6, 4)


@pytest.mark.parametrize(
    ("query", "said"),
    [
        (
            "game=partnership&payout=losers&capicua=25",
            "Change “Bonus for capicúa” or “Who writes down the pips”: rewards cannot be added",
        ),
        ("game=kozel&first_score=999", "Change “Points to open the account” or “Who writes"),
        ("game=kozel&target=0", "“Play until someone has” must be a whole number"),
        ("game=draw&draw=none&draw_freely=on", "“When nothing fits”: nobody draws in this game."),
    ],
)
def test_a_clash_is_told_in_the_words_of_that_games_form(reader, query, said):
    assert said in Page(reader.get(f"/new?{query}")).text


def test_a_clash_is_named_and_nothing_is_lost(reader):
    changed = dict(players="8", max_pip="6", level="hard", chain="on", later_leads="winner")
    response = reader.post("/new", data=form(reader, "game=mexican-train") | changed)
    page = Page(response)
    assert response.status_code == 422
    assert "“Players”, “Tiles in a hand”, or “Set”: the deal takes 40 tiles of 27." in page.text
    assert changed.items() <= page.fields.items()
    assert page.all("input", name="hand_size", aria_invalid="true")
    assert "capicua" not in reader.cookies
    assert started(reader, page.fields | {"hand_size": "3"}) == rules(
        "mexican-train", players=8, max_pip=6, hand_size=3, chain=True, later_leads="winner"
    )


def test_a_clash_is_explained_in_spanish(reader):
    page = Page(reader.get("/new?game=jamaican&players=pairs&target=20&lang=es"))
    assert "Cambia «Seis a cero» o «Puntos para ganar»: si el marcador vuelve a cero" in page.text


@pytest.mark.parametrize(
    "typed", ["0", "-5", "1.5", "1e3", "٣", "²", "9" * 5000, '"><b>x', "", "on"]
)
def test_a_bad_target_is_refused_and_shown_again_as_text(reader, typed):
    response = reader.post("/new", data=form(reader, "") | {"target": "other", "other": typed})
    page = Page(response)
    assert response.status_code == 422
    assert "“Points to win” must be a whole number from 1 to 1000000" in page.text
    assert (page.fields["target"], page.fields["other"]) == ("other", typed[:20])
    assert "<b>x" not in response.text


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        (dict(game="chess"), "no game called 'chess'"),
        (dict(level="greedy"), "no level called 'greedy'"),
        (dict(players="11"), "Change “Players”: a line or a spinner seats two to ten."),
        (dict(players="many"), "“Players” must be a whole number"),
        (dict(max_pip="7"), "“Set” must be one of 6, 9, 12, 15"),
        (dict(game="puerto-rican", prizes="12"), "“Round prizes” must be a list"),
        (dict(basis="block x y", lead="me"), "“Who leads first” must be one of"),
    ],
)
def test_a_field_that_the_form_never_offered_is_refused_with_its_cause(reader, fields, cause):
    response = reader.post("/new", data=fields)
    assert response.status_code == 422
    assert cause in Page(response).text


def test_the_servers_own_refusal_comes_back_on_the_form(reader, monkeypatch):
    monkeypatch.setattr(limits, "OPEN_TABLES", 1)
    fields = form(reader, "game=block") | {"target": "150"}
    started(reader, fields)
    response = reader.post("/new", data=fields)
    assert response.status_code == 429
    assert "finish or resign one first" in Page(response).text
    assert Page(response).fields["target"] == "150"


def test_the_guided_game_is_one_easy_round(reader):
    response = reader.post("/learn/first-game")
    assert response.headers["location"].endswith("?guide=1")
    guided = table(reader, response)
    assert Rules(**guided["rules"]) == rules("draw")
    assert guided["seats"][1]["bot"] == "easy"
