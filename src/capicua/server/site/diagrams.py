"""The positions in the diagrams. The engine plays them, so their sums cannot be wrong."""

from dataclasses import dataclass, field
from functools import cache, reduce

from capicua.core.actions import Play
from capicua.core.round import Round
from capicua.core.scoring import count_terms
from capicua.core.tiles import Tile
from capicua.core.variants import Options, rules
from capicua.i18n.awards import addition
from capicua.table.view_json import ViewJson, view_json


@dataclass(frozen=True)
class Example:
    """You are seat 0, and move first. `hands` are separated by slashes."""

    game: str
    hands: str
    moves: str = ""
    line: str = ""
    boneyard: str = ""
    number: int = 1
    options: Options = field(default_factory=dict)
    before: bool = False
    """Draw the position before the moves, where that shows better why they score."""

    def start(self) -> Round:
        return Round.setup(
            rules(self.game, **self.options),
            self.hands.split("/"),
            line=self.line,
            boneyard=self.boneyard,
            turn=0,
            number=self.number,
        )

    def play(self) -> Round:
        return reduce(Round.apply, self.moves.split(), self.start())


_SHORT_LINE = "[5|3][3|2][2|6]"
_LOCKED = "[6|3][3|3][3|4][4|6]"
_ALL_PASS = "pass pass pass pass"
_FOUR_LOCKED = "1-1 / 5-4 / 5-5 5-3 2-0 / 3-2 4-1"
_CROSS = "6-6 6-2 5-5 1-0 / 6-3 6-5 6-0 2-1"
_TRAINS = "9-4 7-4 7-7 7-2 9-1 8-3 / 9-2 6-2 6-1 5-0 3-3 / 8-8 5-1 4-0"
_FEET = "9-1 9-5 5-5 5-2 7-0 / 9-3 9-8 4-3 5-0 6-2"
_SNIFF = "3-3 5-3 6-6 / 4-3 3-2 1-0"
_THREE_OTHERS = " / 6-4 / 4-1 1-0 / 4-4"
_THREE_ON_NINES = dict(players=3, max_pip=9)

EXAMPLES = {
    "match": Example("block", "4-1 6-3 5-5 / 1-0", line=_SHORT_LINE),
    "double": Example("block", "5-5 4-1 / 5-4 1-0", "5-5 5-4", _SHORT_LINE),
    "out": Example("block", "6-1 / 6-4 3-1", "6-1", _SHORT_LINE),
    "blocked": Example("block", "2-1 / 5-4 3-1", "pass pass", _LOCKED),
    "draw": Example(
        "draw", "6-0 4-4 / 1-0", "draw draw draw", "[2|3][3|3][3|5]", "6-6 4-1 5-1 0-0"
    ),
    "count": Example("muggins", "6-1 0-0 / 2-0", "6-1", "[4|2][2|1]"),
    "count-double": Example("muggins", "2-1 0-0 / 2-0", "2-1", "[4|4][4|1]"),
    "rounded": Example("muggins", "6-1 / 4-3 4-2", "6-1", _SHORT_LINE),
    "spinner": Example("all-fives", _CROSS, "6-6 6-3 6-2"),
    "spinner-arms": Example("all-fives", _CROSS, "6-6 6-3 6-2 6-5 5-5 6-0"),
    "threes": Example("fives-and-threes", "5-1 0-0 / 2-0", "5-1"),
    "fifteen": Example("fives-and-threes", "5-2 0-0 / 2-0", "5-2@2", "[5|5][5|1][1|2]"),
    "double-header": Example("bergen", "6-4 0-0 / 1-0", "6-4@6", "[4|2][2|6]"),
    "triple-header": Example("bergen", "5-3 0-0 / 1-0", "5-3@5", "[3|3][3|1][1|5]"),
    "pair-out": Example("partnership", "6-1 / 6-4 / 6-6 4-1 / 4-4", "6-1", _SHORT_LINE),
    "pair-blocked": Example("partnership", _FOUR_LOCKED, _ALL_PASS, _LOCKED),
    "nines": Example("cuban", "9-8 7-3 6-6 5-0 / 1-0 / 2-0 / 3-0", line="[7|9][9|9][9|4][4|8]"),
    "cuban-blocked": Example(
        "cuban", "3-2 / 7-5 / 8-8 8-7 5-4 / 7-7", _ALL_PASS, "[9|6][6|6][6|1][1|9]"
    ),
    "capicua": Example(
        "puerto-rican", "5-3 / 6-4 / 6-6 1-0 / 4-4", "5-3@5", "[3|2][2|6][6|5]", number=2
    ),
    "pase-corrido": Example(
        "dominican", "6-4 6-1 / 5-4 / 5-5 / 3-2", "6-4@4 pass pass pass", "[6|3][3|3][3|4]"
    ),
    "dominican-blocked": Example("dominican", _FOUR_LOCKED, _ALL_PASS, _LOCKED),
    "jamaican-blocked": Example("jamaican", _FOUR_LOCKED, _ALL_PASS, _LOCKED),
    "trains": Example(
        "mexican-train", _TRAINS, "9-4@A 9-2@B draw pass 7-4@A 6-2@B draw pass",
        boneyard="3-0 2-2 1-1", options=_THREE_ON_NINES,
    ),
    "train-double": Example(
        "mexican-train", _TRAINS, "9-4@A 9-2@B draw pass 7-4@A 6-2@B draw pass 7-7@A 9-1@D",
        boneyard="3-0 2-2 1-1", options=_THREE_ON_NINES,
    ),
    "centre": Example("chicken-foot", _FEET, "9-1 9-3 9-5"),
    "foot": Example("chicken-foot", _FEET, "9-1 9-3 9-5 9-8 5-5 5-0 5-2"),
    "five-up": Example("five-up", "6-1 0-0 / 2-0", "6-1", "[4|2][2|1]"),
    "five-up-spinners": Example(
        "five-up", "5-5 0-0 5-2 1-0 6-6 / 5-0 5-3 4-0 6-1",
        "5-5 5-0@A 0-0@A 5-3@B 5-2@C 4-0@A 1-0@E",
    ),
    "five-up-out": Example("five-up", "6-1 / 4-3 4-2", "6-1", _SHORT_LINE),
    "sniff": Example("sniff", _SNIFF, "3-3 4-3@A 5-3@B"),
    "sniff-tip": Example("sniff", _SNIFF, "3-3 4-3@A 5-3@B 3-2@C"),
    "all-threes": Example("all-threes", "5-4 0-0 / 2-0", "5-4", "[1|1][1|5]"),
    "all-threes-out": Example(
        "all-threes", "6-0 / 3-1 / 4-3", "6-0", _SHORT_LINE, options=dict(players=3)
    ),
    "sevens": Example("matador", "5-0 3-1 4-4 / 1-0", line="[2|6][1|5][2|4]"),
    "matador": Example("matador", "4-4 3-2 6-1 / 1-0", line="[3|6][1|5][2|0]"),
    "matador-blocked": Example(
        "matador", "3-2 / 5-3 / 6-4 3-1", "pass pass pass", "[0|3][4|2][5|0]",
        options=dict(players=3),
    ),
    "batida": Example("brazilian", "6-2" + _THREE_OTHERS, "6-2@A", "[6|3][3|5][5|6]", before=True),
    "carroca": Example("brazilian", "6-6" + _THREE_OTHERS, "6-6", _SHORT_LINE, before=True),
    "la-e-lo": Example("brazilian", "6-5" + _THREE_OTHERS, "6-5@6", _SHORT_LINE, before=True),
    "cruzada": Example("brazilian", "6-6" + _THREE_OTHERS, "6-6@A", "[6|3][3|5][5|6]", before=True),
    "kozel-out": Example(
        "kozel", "6-1 / 0-0 / 6-6 4-1 / 4-4", "6-1", _SHORT_LINE, options=dict(players=4)
    ),
    "fish": Example(
        "kozel", "5-3 / 5-5 4-2 / 4-4 3-1 / 5-4 5-2", _ALL_PASS, _LOCKED, options=dict(players=4)
    ),
    "gaple-out": Example("gaple", "6-1" + _THREE_OTHERS, "6-1", _SHORT_LINE),
    "gaple-blocked": Example("gaple", "4-0 / 3-1 / 6-2 / 6-6", _ALL_PASS, "[5|3][3|3][3|4][4|5]"),
    "international-out": Example("international", "6-1 / 6-5 / 4-2 / 6-6 4-4", "6-1", _SHORT_LINE),
    "international-tied": Example(
        "international", "2-1 / 5-5 / 5-4 4-4 1-0 / 5-3 3-0", _ALL_PASS, _LOCKED
    ),
    "shed": Example("block", "5-5 5-1 6-0 2-1 / 1-0", line=_SHORT_LINE),
    "long-suit": Example("block", "6-4 4-4 4-1 4-0 6-1 / 1-0", line=_SHORT_LINE),
    "last-of-suit": Example(
        "block", "4-0 5-3 / 1-0", line="[4|4][4|1][1|2][2|4][4|5][5|6][6|4][4|3]"
    ),
    "squeeze": Example("block", "5-3 6-5 2-1 1-0 / 4-4 4-3", "5-3 pass", "[3|2][2|6]"),
}  # fmt: skip


@dataclass(frozen=True)
class Figure:
    """A played example, as a template needs it."""

    round: Round
    view: ViewJson
    playable: frozenset[Tile]
    points: int
    """What the last move earned, the end of the round included."""
    sum: str
    """The terms that were added up for it, as in "4 + 6"; if it earned nothing, the ends."""


@cache
def figure(name: str) -> Figure:
    example = EXAMPLES[name]
    played = example.play()
    shown = example.start() if example.before else played
    earlier = sum(len(move.awards) for move in played.moves[:-1])
    everything = [award for move in played.moves for award in move.awards]
    awards = (played.result.awards if played.result else everything)[earlier:]
    terms = next((award.terms for award in awards if award.terms), count_terms(played.ends))
    return Figure(
        round=shown,
        view=view_json(shown.view(0)),
        playable=frozenset(a.tile for a in shown.view(0).legal_actions() if isinstance(a, Play)),
        points=sum(award.points for award in awards),
        sum=addition(terms),
    )
