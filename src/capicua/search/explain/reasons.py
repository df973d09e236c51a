"""A plain reason for a move: the fact that sets it furthest ahead of the alternatives."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from capicua.core.actions import CLAIM, DRAW, MUGGINS, STOP, Action, Play
from capicua.core.moves import Phase
from capicua.core.scoring import credited, score_ends
from capicua.core.view import View
from capicua.search.explain import phrases as say
from capicua.search.explain.facts import Fact, facts_after
from capicua.search.explain.free_draw import for_drawing, for_playing

# A fact that puts a play ahead by less than this is too slight to give as its reason.
MIN_ADVANTAGE = 0.07


@dataclass(frozen=True, slots=True)
class Reason:
    """A sentence that can be given in any language, and with any names for the players."""

    key: str
    """Of the sentence, in `phrases`."""
    values: dict[str, object]
    """Plain JSON."""

    def text(self, names: Sequence[str] = (), translate: Callable[[str], str] = str) -> str:
        return self._worded(names, translate, inside=False)

    def clause(self) -> dict[str, object]:
        """As a value of another reason, in whose sentence it is then worded."""
        return {"key": self.key, "values": self.values}

    def _worded(self, names: Sequence[str], translate: Callable[[str], str], inside: bool) -> str:
        values = dict(self.values)
        for name, value in self.values.items():
            if isinstance(value, dict):
                values[name] = Reason(**value)._worded(names, translate, inside=True)
            elif isinstance(value, float):
                whole, tenths = f"{value:.1f}".split(".")
                values[name] = translate(say.DECIMAL).format(whole=whole, tenths=tenths)
        if isinstance(seat := values.get("seat"), int) and "player" not in values:
            values["player"] = names[seat] if names else translate(say.SEAT).format(seat=seat)
        if isinstance(number := values.get("number"), int):
            values["number"] = translate(say.NUMBERS[number])
            values["numbers"] = translate(say.PLURALS[number])
        if isinstance(needed := values.get("needed"), int):
            values["needed"] = translate(say.NUMBERS[needed])
            values["needs"] = translate(say.PLURALS[needed])
        if isinstance(other := values.get("other"), int):
            values["others"] = translate(say.PLURALS[other])
        for clause in values.keys() & {"lack", "instead"}:
            values[clause] = translate(say.SENTENCES[str(values[clause])]).format(**values)
        sentence = translate(say.SENTENCES[self.key])
        # Lowered before it is filled in, so that a player's name keeps its capital.
        return (sentence[0].lower() + sentence[1:] if inside else sentence).format(**values)

    def __str__(self) -> str:
        return self.text()


def reason(view: View, action: Action, alternatives: Sequence[Action] = ()) -> Reason:
    """Why the seat on turn would take `action` rather than `alternatives`, or than any other."""
    plays = [play for play in view.legal_actions() if isinstance(play, Play)]
    if action == DRAW and plays:
        return Reason(*for_drawing(view, plays))
    if not isinstance(action, Play):
        return Reason(_word_key(view, action), {})
    if why := in_favour(view, action, alternatives):
        return why
    others = [other for other in alternatives or view.legal_actions() if other != action]
    words = [word for word in others if word in say.RATHER_THAN]
    if len(view.hand) == 1:
        key = say.GOES_OUT
    elif others == [DRAW]:
        return Reason(*for_playing(view, action))
    elif words and not _can_claim_points(view):
        key = say.RATHER_THAN[words[0]]
    elif view.legal_actions() == (action,):
        key = say.FORCED
    else:
        key = say.DID_BEST
    return Reason(key, {"tile": str(action.tile)})


def in_favour(view: View, action: Action, alternatives: Sequence[Action] = ()) -> Reason | None:
    """What most speaks for a play, best or not. A comparison is with the first that it beats."""
    plays = [
        other
        for other in alternatives or view.legal_actions()
        if isinstance(other, Play) and other != action
    ]
    if not isinstance(action, Play) or not plays:
        return None
    others = {play: facts_after(view, play) for play in plays}
    ranked = (
        (advantage, _reason_from(action, fact, *beaten))
        for subject, fact in facts_after(view, action).items()
        for advantage, beaten in _advantage(subject, fact, others)
    )
    return max(ranked, key=lambda pair: pair[0], default=(0, None))[1]


def _word_key(view: View, word: Action) -> str:
    """If every choice is as good, the search may claim nothing or pass up points: say no more."""
    if (word in (CLAIM, MUGGINS)) != _can_claim_points(view):
        return say.WORD_DID_BEST
    return say.NO_CLAIM if word == STOP and view.phase is Phase.CLAIM else say.WORDS[word]


def _can_claim_points(view: View) -> bool:
    """Whether a claim or a call of muggins is open to the seat, and would score."""
    awards = score_ends(view.rules, view.ends, view.seat or 0)
    return view.phase in (Phase.CLAIM, Phase.CALL) and any(
        award.points for award in credited(view.rules, view.scores, awards)
    )


def _advantage(
    subject: object, fact: Fact, others: dict[Play, dict[object, Fact]]
) -> Iterator[tuple[float, tuple[Play, Fact]]]:
    """How far a fact puts its play ahead on average, and the first other play that it beats."""
    if not fact.key:
        return
    theirs = [
        (play, facts.get(subject, Fact(0, None, {})))
        for play, facts in others.items()
        if subject in facts or not say.compares(fact.key)
    ]
    advantage = sum(fact.worth - other.worth for _, other in theirs) / len(others)
    if advantage > MIN_ADVANTAGE:
        yield advantage, next(pair for pair in theirs if pair[1].worth < fact.worth)


def _reason_from(play: Play, fact: Fact, other_play: Play, theirs: Fact) -> Reason:
    key, values = fact.key or "", {"tile": str(play.tile), **fact.values}
    if say.compares(key):
        moved = say.OTHER_WAY if other_play.end == play.end else say.ELSEWHERE
        instead = moved if other_play.tile == play.tile else say.AFTER_RIVAL
        values |= {
            "against": theirs.values["count"],
            "instead": instead,
            "rival": str(other_play.tile),
        }
    return Reason(key, values)
