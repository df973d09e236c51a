import json
import runpy

from capicua import VARIANTS, rules
from capicua.search.kernel.model.features import TILE_WEIGHT
from capicua.search.model import merit_worth
from tests.support.programs import ROOT

SCRIPT = runpy.run_path(str(ROOT / "scripts/train_moves.py"))


def test_training_repeats_and_learns_to_shed_weight():
    first, again = (SCRIPT["fit"]("block", {}, [], 40) for _ in range(2))
    assert first == again
    *inputs, output = first[0]
    assert sum(a * b for a, b in zip(inputs[TILE_WEIGHT], output, strict=True)) > 0


def test_each_game_is_played_by_the_model_fitted_on_it():
    fits = json.loads(SCRIPT["WEIGHTS"].read_text("utf-8"))
    assert [fit["name"] for fit in fits] == list(SCRIPT["MODELS"])
    for fit in fits:
        assert merit_worth(rules(fit["variant"], **fit["options"])) == fit["worth"]
    assert all(merit_worth(rules(variant)) > 0 for variant in VARIANTS)
