from dataclasses import asdict, dataclass, replace

import pytest

from capicua import VARIANTS, Rules, rules
from capicua.core.rules import OPTIONS
from capicua.search.fast_paths import EXACT_RUNS, LINE_SOLVER, QUICK_ROUNDS
from tests.support.games import with_another_fit

PATHS = {"quick rounds": QUICK_ROUNDS, "line solver": LINE_SOLVER, "exact runs": EXACT_RUNS}
every_path = pytest.mark.parametrize("path", PATHS.values(), ids=PATHS)

# Every path supports this game.
GAME = rules("jamaican")


@dataclass(frozen=True, kw_only=True)
class LaterRules(Rules):
    new_option: int = 0


def test_the_presets_that_take_each_path():
    taken = {name: [v for v in VARIANTS if p.supports(rules(v))] for name, p in PATHS.items()}
    assert taken == {
        "quick rounds": ["block", "partnership", "jamaican", "international"],
        "line solver": "block draw partnership cuban puerto-rican jamaican international".split(),
        "exact runs": ["jamaican"],
    }


@every_path
def test_a_new_option_takes_no_fast_path_once_it_is_set(path):
    assert path.supports(LaterRules(**asdict(GAME)))
    assert not path.supports(LaterRules(**asdict(GAME), new_option=1))


@every_path
def test_nor_does_a_new_value_of_an_old_option(path):
    for option in (name for name in OPTIONS if isinstance(getattr(GAME, name), str)):
        game = replace(GAME)
        object.__setattr__(game, option, "new-value")
        assert not path.supports(game), option


@every_path
def test_nor_does_another_fit_or_a_larger_table(path):
    crowded = replace(GAME)
    object.__setattr__(crowded, "players", 6)
    assert not path.supports(crowded)
    assert not path.supports(with_another_fit(GAME))


@every_path
def test_a_path_lists_only_real_options(path):
    assert path.options.keys() <= OPTIONS.keys()
