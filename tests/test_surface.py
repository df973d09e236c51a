"""The public Python surface. A release may add a name or a keyword, and never take one."""

import ast
import dataclasses
import doctest
import inspect
import re
from importlib import import_module
from pkgutil import resolve_name

import pytest

from capicua import Round, rules, tournaments
from capicua.bots import bot
from capicua.core.rules import OPTIONS
from capicua.envs import DominoesEnv, env
from tests.support.programs import ROOT

MODULES = {
    "capicua": """VARIANTS rules(name, /, **options) Rules Round Match View
        Tile(high, low) Play(tile, end=None, outer=None) Draw() Pass()
        CapicuaError RulesError NotationError PositionError
        IllegalActionError AmbiguousActionError""",
    "capicua.bots": "LEVELS Bot bot(name, seed=None)",
    "capicua.search": """Solution solve(round) simulate(rules, rounds, seed=None)
        tile_chances(view, seed=None, *, samples=5000, weighted=True)""",
    "capicua.notation": """Record RecordedRound RecordError read_record(source)
        read_records(source) write_record(record, players=None)""",
    "capicua.review": """Review Decision Performance Option
        review(record, *, effort=1, progress=None) advise(view, *, effort=1)""",
    "capicua.arena": """Report Ranking Estimate BotError
        compare(a, b, rules, deals=1000, *, seed=0, matches=False, sequential=False, workers=None,
            cluster=None, progress=None, save=None)
        round_robin(bots, rules, deals=1000, *, seed=0, matches=False, workers=None, cluster=None,
            progress=None, save=None)""",
    "capicua.tournaments": """Tournament Standing TournamentError
        new_tournament(variant, names=(), *, options=None, format='swiss', rounds=None,
            margin='plain', seed=None)
        add_entrant(tournament, name) withdraw(tournament, entrant) pair_round(tournament)
        record_result(tournament, round, table, scores=(), *, absent=()) standings(tournament)""",
    "capicua.envs": """env(variant='block', *, match=False, render_mode=None, **options)
        Encoding(rules) DominoesEnv(variant='block', *, opponents='greedy', partner=None, seat=None,
            match=False, illegal='replace', render_mode=None, **options)
        DominoesVectorEnv(variant='block', *, num_envs=256, opponents='greedy', partner=None,
            seat=None, match=False, illegal='replace', autoreset_mode='NextStep', render_mode=None,
            **options)""",
}

# The manual of 0.1.0 named these in passing, outside the public modules. They stay importable.
ELSEWHERE = (
    "capicua.core.errors.PositionError",
    "capicua.core.errors.RulesError",
    "capicua.search.estimates",
    "capicua.search.reasons.Reason",
    "capicua.server.i18n.translator_for",
)
# The examples in each release's manual, less the outcome of any match between bots.
KEPT_EXAMPLES = sorted(ROOT.glob("tests/data/*/*.txt"))

STATE = "rules turn scores legal_actions() apply(action)"
RULES = """players teams max_pip hand_size drop_blank redeal lead later_leads lead_after_tie
    may_yield layout draw reserve chain must_cover scoring claims pase_corrido both_out block_winner
    tied_block payout collect round_to double_blank capicua chuchazo prizes target rounds finish
    resets no_double sporting turned_up centre_from matadors draw_freely open_tips own_train_first
    centre_arms opening_pass tips_count divided first_score round_each tens lone_blank lone_in
    out_point carroca la_e_lo cruzada carry_ties"""

MEMBERS = {
    "capicua.Rules": f"{RULES} variant tiles sides lowest_wins side(seat) weight(tile)",
    "capicua.Tile": "high low weight is_double other(pip) parse(text) _repr_svg_()",
    "capicua.Play": "tile end outer",
    "capicua.Round": f"""{STATE} number hands boneyard laid ends moves points result _repr_svg_()
        view(seat) deal(rules, seed=None)
        setup(rules, hands, *, boneyard='', line='', turn=None, scores=None, number=1)""",
    "capicua.Match": f"""{STATE} round rounds winners start(rules, seed=None) _repr_svg_()
        view(seat, *, earlier=False)""",
    "capicua.View": """rules number seat turn hand hand_sizes boneyard laid unseen ends moves
        points scores result earlier legal_actions() sample(seed=None) _repr_svg_()""",
    "an end": "letter pip tip owner marked due asleep dead",
    "a move": "seat action ends awards",
    "a result": "winner blocked points awards hands",
    "an award": "side seat reason points terms",
    "capicua.bots.Bot": "choose(view)",
    "a level": "choose(view) explain(view)",
    "capicua.search.Solution": "value action",
    "capicua.notation.Record": """rules players date forfeits start rounds scores winners warnings
        of(rules, rounds, players, *, date=None, forfeits=()) rows()""",
    "capicua.notation.RecordedRound": """number actions ending points scores result
        complete verified knows(seat, at=None) view(seat, at=None) hands(at=None)
        position(at=None)""",
    "capicua.notation.RecordError": "line",
    "capicua.review.Review": "decisions performance(seat) rows()",
    "capicua.review.Decision": """round at seat played best grade close reason loss chance
        chance_error chance_lost chance_lost_error points_lost points_lost_error""",
    "capicua.review.Performance": """decisions accuracy inaccuracies mistakes blunders deal_luck
        draw_luck""",
    "capicua.review.Option": "action reason close chance chance_error points points_error",
    "capicua.search.reasons.Reason": "text(names=(), ...)",
    "capicua.arena.Report": """a b rules seed matches deals games margin win_rate points_a points_b
        wins ties losses stronger p_value as_dict()""",
    "capicua.arena.Ranking": """rules seed matches deals games standings reports ratings rows()
        as_dict()""",
    "capicua.arena.ranking.Standing": """rank name rating margin points win_rate games wins ties
        losses""",
    "capicua.arena.Estimate": "mean low high error",
    "capicua.tournaments.Tournament": "entrants rounds",
    "capicua.tournaments.Standing": """rank id name withdrawn played wins draws byes forfeits margin
        points tie_break""",
    "an entrant": "id name withdrawn",
    "a tournament's round": "number tables byes",
    "a tournament's table": "number sides scores",
    "a tie-break": "by other own others",
    "an environment": "view(agent) legal_actions(agent)",
    "capicua.envs.DominoesEnv": "view() action_masks()",
    "capicua.envs.DominoesVectorEnv": "view(index) action_masks()",
    "an encoding": """size actions places parts observation(view) mask(view) legal(view)
        action(view, index) index(view, action)""",
}

ENDED = Round.setup(rules("block"), ["6-1", "2-2"], line="[6|6]").apply("6-1")
DRAWN = tournaments.pair_round(tournaments.new_tournament("block", ["Ana", "Beto"]))
# Things that callers are handed, but whose classes they cannot import.
UNNAMED = {
    "an end": ENDED.ends[0],
    "a move": ENDED.moves[0],
    "a result": ENDED.result,
    "an award": ENDED.result.awards[0],
    "a level": bot("easy"),
    "an entrant": DRAWN.entrants[1],
    "a tournament's round": DRAWN.rounds[0],
    "a tournament's table": DRAWN.rounds[0].tables[0],
    "a tie-break": tournaments.standings(tournaments.record_result(DRAWN, 1, 1, [9, 9]))[
        0
    ].tie_break,
    "an environment": env().unwrapped,
    "an encoding": DominoesEnv().encoding,
}


def pinned(text):
    """Each name, with its arguments if it has any."""
    return dict(re.findall(r"(\w+)(\((?:\(\)|[^)])*\))?", " ".join(text.split())))


def arguments(function):
    given = inspect.signature(function).parameters.values()
    bare = [each.replace(annotation=each.empty) for each in given if each.name != "self"]
    return str(inspect.Signature(bare))


def check(owner, text):
    fields = dataclasses.fields(owner) if dataclasses.is_dataclass(owner) else ()
    for name, signature in pinned(text).items():
        if name not in [field.name for field in fields]:
            member = getattr(owner, name)
            if signature.endswith("...)"):  # The rest of its arguments are private.
                assert arguments(member).startswith(signature.removesuffix("...)")), name
            elif signature or (callable(member) and not inspect.isclass(member)):
                assert (name, arguments(member)) == (name, signature)


@pytest.mark.parametrize("name", MODULES)
def test_a_module_offers_these_names_and_no_others(name):
    module = import_module(name)
    assert sorted(module.__all__) == sorted(pinned(MODULES[name]))
    check(module, MODULES[name])


@pytest.mark.parametrize("name", MEMBERS)
def test_a_class_keeps_its_members(name):
    check(UNNAMED[name] if name in UNNAMED else resolve_name(name), MEMBERS[name])


@pytest.mark.parametrize("name", ELSEWHERE)
def test_a_name_that_a_manual_gave_can_be_imported(name):
    assert resolve_name(name).__name__.rpartition(".")[2] == name.rpartition(".")[2]


class NamesMayGrow(doctest.OutputChecker):
    """A tuple of names, such as the levels, may gain more. Those that it had keep their order."""

    def check_output(self, want, got, optionflags):
        if re.fullmatch(r"\(('[\w-]+', )+'[\w-]+'\)\n", want):
            names = ast.literal_eval(want)
            return names == tuple(name for name in ast.literal_eval(got) if name in names)
        return super().check_output(want, got, optionflags)


@pytest.mark.parametrize("path", KEPT_EXAMPLES, ids=lambda p: f"{p.parent.name}/{p.stem}")
def test_the_examples_of_a_released_manual_still_run(path, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    # The wording of an error is not promised.
    flags = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE | doctest.IGNORE_EXCEPTION_DETAIL
    text = path.read_text(encoding="utf-8")
    examples = doctest.DocTestParser().get_doctest(text, {"__name__": "__main__"}, path.name, "", 0)
    ran = doctest.DocTestRunner(NamesMayGrow(), optionflags=flags).run(examples)
    assert (ran.failed, ran.attempted) == (0, text.count(">>> "))


def test_the_command_starts_where_installed_scripts_call_it():
    assert arguments(resolve_name("capicua.cli:main")) == "(arguments=None)"


def test_every_option_is_pinned():
    assert sorted(OPTIONS) == sorted(pinned(RULES))


def test_the_manual_names_all_that_is_pinned():
    pages = {page.stem: page.read_text(encoding="utf-8") for page in ROOT.glob("docs/*.md")}
    code = " ".join(re.findall(r"```.*?```|`[^`]+`", " ".join(pages.values()), re.DOTALL))
    members = {name.removesuffix("_error") for name in pinned(" ".join(MEMBERS.values()))}
    assert members - set(re.findall(r"\w+", code)) == set()
    assert pinned(" ".join(MODULES.values())).keys() <= set(re.findall(r"\w+", pages["library"]))
