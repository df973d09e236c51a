import runpy

from capicua import Round, rules
from tests.support.programs import ROOT


def test_the_bot_finds_the_play_that_goes_out_whatever_is_hidden():
    bot = runpy.run_path(str(ROOT / "examples/monte_carlo.py"))["MonteCarlo"]()
    # Seat 1 has passed on both ends. After 6-1 on the 1 it must pass again, and 6-5 goes out.
    round_ = Round.setup(rules("block"), ["6-1 6-5", "5-4"], line="[1|2][2|6]", turn=1)
    assert str(bot.choose(round_.apply("pass").view(0))) == "6-1@A"
