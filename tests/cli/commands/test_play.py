import json
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pytest

from capicua import VARIANTS, Tile
from capicua.bots import bot
from capicua.cli import main
from capicua.cli.terminal import game_loop, saves
from capicua.notation import read_record
from capicua.review import Option, advise
from capicua.search.explain.reasons import reason
from tests.support.commands import capicua
from tests.support.records import NOTED, WHOLE

# José is on turn, and 6-5 fits both ends.
AMBIGUOUS = """\
Variant: block
Players: José, Greedy bot
Hand size: 4
Hand José: 6-6 3-1 6-5 0-0
Hand Greedy bot: 6-3 5-1 4-4 2-2
José: 6-6
Greedy bot: 6-3
José: 3-1
Greedy bot: 5-1
"""


def greedy_advice(view):
    action = bot("greedy", 0).choose(view)
    return [Option(str(action), 0, 0, 0, 0, True, reason(view, action, [action]))]


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(game_loop, "advise", greedy_advice)


def play(*arguments, typing=""):
    return capicua("play", *arguments, stdin=typing.encode())


def saved(name="game.dom"):
    return read_record(Path(name).read_bytes())


def following_hints(monkeypatch, capsys, *arguments):
    shown = []

    def type_next(prompt):
        shown.append(capsys.readouterr().out)
        return shown[-1].split("Hint: ")[1].split()[0] if "Hint: " in shown[-1] else "hint"

    monkeypatch.setattr("builtins.input", type_next)
    with pytest.raises(SystemExit, match="0"):
        main(["play", *arguments])
    return "".join(shown) + capsys.readouterr().out


@pytest.mark.parametrize("name", VARIANTS)
def test_every_game_can_be_played_to_its_end(name, monkeypatch, capsys):
    out = following_hints(
        monkeypatch, capsys, name, *"-o rounds=2 --level greedy --seed 1 --save game.dom".split()
    )
    record = saved()
    assert record.winners is not None
    assert f"Player {record.scores[0]}" in out.replace(":", "") or record.rules.teams
    assert out.count("Score: ") == len(record.rounds) == 2


def test_it_speaks_spanish_and_its_hint_is_that_of_advise(monkeypatch):
    monkeypatch.setattr(game_loop, "advise", advise)
    monkeypatch.setattr("capicua.review.advice.BUDGET", 100_000)
    Path("typed.dom").write_text(AMBIGUOUS, encoding="utf-8")
    best = json.loads(capicua("advise", "typed.dom", "--json", "--lang", "es").out)["options"][0]
    out = play("typed.dom", "--lang", "es", typing="pista\nocultas\n4-4\n6-5\nb\nsalir").out
    reason = best["reason"].replace("Greedy bot", "Bot Botagordas")
    hint = f"Pista: {best['action']} ({reason})"
    for words in (hint, "Sin ver", "¿En qué punta?", "José juega [6|5] en B", "Guardada en"):
        assert words in " ".join(out.split())
    assert "no se puede leer" in play("lost.dom", "--lang", "es").refusal


def test_no_hidden_tile_is_shown():
    out = play("draw", "--seed", 3, "--save", "game.dom", typing="hint\ntable\nhelp\n").out
    state = saved().rounds[0].position()
    hidden = set(state.view(0).unseen) - {Tile(6, 4)}  # The help has that one as its example.
    assert [
        t for t in hidden if f"[{t.high}|{t.low}]" in out or f" {t}" in out.split("Saved")[0]
    ] == []
    assert all(f"[{tile.high}|{tile.low}]" in out for tile in state.hands[0])


def test_leaving_and_resuming_is_the_same_as_playing_on(monkeypatch, capsys):
    game = ["-o", "target=40", "--level", "random", "--seed", "5"]
    following_hints(monkeypatch, capsys, *game, "--save", "whole.dom")
    monkeypatch.setattr("builtins.input", lambda prompt: "quit")
    assert "capicua play game.dom" in play(*game, "--save", "game.dom").out
    following_hints(monkeypatch, capsys, "game.dom", "--seed", "5")
    assert saved() == saved("whole.dom")


@pytest.mark.parametrize(
    "typing",
    [
        "6-5@b",
        "[5|6] B",
        "56 on b",
        "6 5 right",
        "6-5 on 6",
        "6-5\nb",
        "5/6\n6",
        "6-5 por el 6",
        "65 a la derecha",
    ],
)
def test_moves_in_any_spelling(typing):
    Path("typed.dom").write_text(AMBIGUOUS, encoding="utf-8")
    play("typed.dom", "--save", "game.dom", typing=typing)
    assert str(saved().rounds[0].actions[4][1]) == "6-5@B"


def test_a_bad_move_says_why_and_costs_nothing():
    Path("typed.dom").write_text(AMBIGUOUS, encoding="utf-8")
    typing = b"0-0\n4-4\npass\n[red]x\n\xff\n\n6-5\n"
    out = capicua("play", "typed.dom", "--save", "game.dom", stdin=typing).out
    for why in ("does not match", "not in your hand", "cannot pass", "'[red]x'", "Which end?"):
        assert why in out
    assert len(saved().rounds[0].actions) == 4


@pytest.mark.parametrize(("typed", "shown"), [("h", "Hint: 6-5"), ("q\n6-5@B", "Which end?")])
def test_a_command_is_not_taken_for_an_end(typed, shown):
    Path("typed.dom").write_text(AMBIGUOUS, encoding="utf-8")
    out = play("typed.dom", "--save", "game.dom", typing=f"6-5\n{typed}").out
    assert shown in out
    assert "there is no end" not in out
    assert len(saved().rounds[0].actions) == 4


@pytest.mark.parametrize("game", ["Mexican-Train", "tren mexicano"])
def test_a_game_and_a_level_as_people_write_them(game):
    out = play(game, "--level", "Easy", "--save", "game.dom", typing="ayuda\nsalir\n").out
    assert (saved().rules.variant, saved().players[1]) == ("mexican-train", "Easy bot")
    assert "save the game and leave" in out
    assert "cannot read" not in out


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP])
def test_an_interrupted_game_is_saved(ending):
    start = "import signal; signal.signal(2, signal.default_int_handler)"
    command = [sys.executable, "-c", f"{start}; from capicua.cli import main; main()", "play"]
    pipes = dict(stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0)
    with subprocess.Popen([*command, "--save", "game.dom"], **pipes) as game:
        assert any(b"You can" in line for line in game.stdout)
        game.send_signal(ending)
        # Python notices a signal that comes just before a read only when the read returns.
        with suppress(BrokenPipeError):
            game.stdin.write(b"table\n")
        assert game.wait(60) == 0
    assert saved().rounds[0].view(0).turn == 0


def test_no_file_is_overwritten():
    play()
    play()
    assert len(list(Path().glob("block-*.dom"))) == 2
    Path("mine.dom").write_text(annotated := AMBIGUOUS + "# What now?\n", encoding="utf-8")
    assert "exists" in play("--save", "mine.dom").refusal
    assert "mine-2.dom" in play("mine.dom", typing="6-5@A").out
    assert Path("mine.dom").read_text(encoding="utf-8") == annotated


def test_a_file_that_changed_during_the_game_is_left_alone():
    Path("game.dom").write_text("theirs")
    assert saves.SaveFile(Path("game.dom"), b"ours").write("new") == Path("game-2.dom")
    assert Path("game.dom").read_text() == "theirs"


def test_a_folder_that_has_gone_does_not_lose_the_game(tmp_path, monkeypatch):
    monkeypatch.setattr(saves, "user_data_path", lambda *_, **__: tmp_path)
    assert saves.SaveFile(Path("gone/game.dom")).write("kept").read_text() == "kept"


def test_a_record_that_stops_between_rounds_goes_on_with_the_next():
    Path("typed.dom").write_text(WHOLE.replace("=10", "=100"), encoding="utf-8")
    play("typed.dom", "--save", "game.dom", "--seed", 1)
    first, second = saved().rounds
    assert (first.scores, second.number, None in first.deal.rest) == ((13, 0), 2, True)


def test_what_cannot_be_played():
    Path("over.dom").write_text(WHOLE, encoding="utf-8")
    Path("noted.dom").write_text(NOTED)
    assert "is over" in play("over.dom").refusal
    assert "unknown" in play("noted.dom").refusal
    assert "its own rules" in play("noted.dom", "--variant", "draw").refusal
    assert "no level called 'ace'" in play("--level", "ace").refusal
    assert "no game called" in play("--variant", "chess").refusal
    assert "no game called 'dominos'; the games are" in play("dominos").refusal
    assert "cannot read lost.dom" in play("lost.dom").refusal
    assert "no folder" in play("--save", "none/game.dom").refusal
    assert sorted(path.name for path in Path().iterdir()) == ["noted.dom", "over.dom"]


def typed_game(text, typing):
    Path("typed.dom").write_text(f"Players: Ana, Greedy bot\n{text}", encoding="utf-8")
    return " ".join(play("typed.dom", "--save", "game.dom", typing=typing).out.split())


def test_a_typed_game_whose_lead_was_by_lot_is_saved_so_that_it_reads_back():
    hands = "Hand Ana: 6-1 4-4\nHand Greedy bot: 3-0 6-6\n"
    typed_game(f"Variant: muggins\nHand size: 2\n{hands}Greedy bot: 3-0\n", "q")
    assert saved().rounds[0].deal.lot == 1


MATADOR = """\
Variant: matador
Hand size: 3
Hand Ana: 6-1 4-4 3-2
Hand Greedy bot: 3-0 6-6 5-5
Greedy bot: 3-0
"""


@pytest.mark.parametrize(
    "typing",
    [
        "6-1@B>6",
        "6-1 b>6",
        "6 1 right>6",
        "6-1\nb\n6",
        "6-1\n0>6",
        "6-1\nb leaving 6",
        "6-1>6\nb",
        "6-1 on 0\n>6",
    ],
)
def test_a_matador_is_given_its_end_and_its_way_round(typing):
    assert "Ana plays [6|1] on B, leaving 6" in typed_game(MATADOR, typing)
    assert str(saved().rounds[0].actions[1][1]) == "6-1@B>6"


def test_matador_says_what_the_ends_need_and_asks_one_thing_at_a_time():
    out = typed_game(MATADOR, "help\n6-1\na\nq")
    for words in ("You need 4 or a matador", "Your matadors [6|1]", "with its 6 left open"):
        assert words in out
    assert out.index("Which end?") < out.index("Which number stays open?") < out.index("Saved")


def test_each_spinner_says_when_its_tips_open():
    hands = "Hand Ana: 5-0 4-1 2-1\nHand Greedy bot: 5-5 0-0 6-6\n"
    moves = "Greedy bot: 5-5\nAna: 5-0@A\nGreedy bot: 0-0\n"
    out = typed_game(f"Variant: five-up\nHand size: 3\n{hands}{moves}", "q")
    assert "(C and D open when both sides of 5-5 are covered)" in out
    assert "(E and F open when both sides of 0-0 are covered)" in out
    assert "Count 0 + 10 = 10" in out


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ("draw -o turned_up=yes", "is turned up to start the line"),
        ("mexican-train -o centre_from=hand -o hand_size=3", "so everyone drew for it"),
    ],
)
def test_a_round_says_how_it_started_and_resumes_from_there(options, said):
    assert said in play(*options.split(), "--seed", 1, "--save", "game.dom", typing="q").out
    before = saved().rounds[0].position()
    assert said in play("game.dom", typing="q").out
    assert saves.resumed_match(saved(), None).round.boneyard == before.boneyard


def test_the_rules_can_be_read_at_the_prompt():
    out = play("kozel", "-o", "lone_blank=10", "--seed", 1, typing="rules\nq").out
    assert "0-0 counts 10" in " ".join(out.split())
