"""Records as people type them at a real table, slips included, in English and in Spanish."""

import pytest

from capicua import VARIANTS, rules
from capicua.i18n import LANGUAGES
from capicua.i18n.catalogues import translator_for
from capicua.i18n.names import GAMES
from capicua.notation import Record, RecordError, read_record, write_record
from tests.support.records import NOTED, WHOLE

PAIRS = """\
Variant: partnership
Players: Ana, Ben, Cy, Di
Round 1
Hand Ana: 6-6 6-3 5-5 4-1 3-2 2-0 1-1
Ana: 6-6
Ben: 6-5
Cy: 6-4
Di: pass
Ana: 5-5
"""

EN_ESPANOL = """\
Marcador: la del domingo
Juego: por parejas
Lugar: casa de Ana
Jugadores: Ana, Ben, Cy y Di
Meta: 100
Mano #1
Mano de Ana: 6-6 6-3 5-5 4-1 3-2 2-0 1-1
Ana: 6-6
Ben: 6-5
Cy: 6-4
Di: pasó
Ana: 5-5
"""


def refusal(text):
    with pytest.raises(RecordError) as refused:
        read_record(text)
    return refused.value


def test_a_record_all_in_spanish():
    assert read_record(EN_ESPANOL) == read_record(PAIRS)
    assert read_record(WHOLE + "Marcador: 13-0") == read_record(WHOLE)


@pytest.mark.parametrize(
    ("text", "old", "new"),
    [
        (PAIRS, "Cy, Di", "Cy and Di"),
        (PAIRS, "Cy, Di", "Cy & Di"),
        (PAIRS, "Variant", "Game"),
        (PAIRS, "Variant", "Game: the final\nVariant"),
        (PAIRS, "Round 1", "Hand 1"),
        (PAIRS, "Round 1", "Round #1 # the first"),
        (PAIRS, "Hand Ana", "Hand of Ana"),
        (PAIRS, "pass", "passed"),
        (NOTED, "South: draw", "South: drew"),
    ],
    ids=lambda value: value[:16],
)
def test_other_words_for_the_same_thing(text, old, new):
    assert read_record(text.replace(old, new)) == read_record(text)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("name", VARIANTS)
def test_a_game_goes_by_its_title_on_the_site(name, language):
    title = translator_for(language)(GAMES[name].title)
    players = ", ".join("ABCD"[: rules(name).players])
    assert read_record(f"Variant: {title}\nPlayers: {players}").rules == rules(name)


def test_spanish_joins_with_e_only_before_an_i():
    assert read_record("Juego: block\nJugadores: Toño e Inés").players == ("Toño", "Inés")
    assert read_record("Juego: block\nJugadores: Ana, Rui e Sá").players == ("Ana", "Rui e Sá")


@pytest.mark.parametrize(
    "names", [("Ana", "Ortega y Gasset"), ("Ana", "Gil e Ibarra"), ("A and B", "C and D")]
)
def test_a_name_with_and_in_it_stays_one_name(names):
    assert read_record(write_record(Record.of(rules("block"), (), names))).players == names


def test_a_name_may_start_with_de():
    assert read_record(WHOLE.replace("José", "De Niro")).rounds == read_record(WHOLE).rounds


ONE_BY_ONE = "partners are the first and the third"
BY_LOT = "if your table has another rule, add a header such as Lead: lot"
ROTATING = WHOLE.replace("=10", "=100 later_leads=rotate")
STUCK = NOTED.replace("6-3 5-5", "4-3 5-5").replace("6-2\nNorth: 2-0", "6-5\nNorth: 5-5")
SLIPS = [
    (PAIRS, "Ana, Ben, Cy, Di", "Ana & Cy vs Ben & Di", ONE_BY_ONE),
    (PAIRS, "Ana, Ben, Cy, Di", "Ana y Cy, Ben y Di", ONE_BY_ONE),
    (PAIRS, "Hand Ana", "Hand", "say whose hand it is, as in Hand Ana:"),
    (PAIRS, "Ben: 6-5", "Ben 6-5", "such as Ana: 6-4"),
    (PAIRS, "Di: pass\n", "", "it is Di's turn; write down every move, passes too"),
    (PAIRS, "Ben: 6-5", "Ben: 6-5 left", "6-4@6 to lay it on the 6"),
    (PAIRS, "6-5\nCy", "6-5, Cy", "a move is one tile"),
    (PAIRS, "\nAna: 6-6", "\nAna: 5-5", f"Ana holds 6-6; {BY_LOT}"),
    (PAIRS, "partnership", "block", "if your table deals more, add Hand size: 7"),
    (NOTED, "South: draw", "South: draw 3", "each draw on a line of its own"),
    (NOTED, "South: draw", "South: robo x2", "each draw on a line of its own"),
    (NOTED, "draw\nSouth: 6-2", "draw 6-2", "South drew 6-2 and must lay it"),
    (STUCK + "South: 5-4\nNorth: 4-1\nSouth: 6-1@1\nSouth: 6-0", "", "", "who must draw"),
    (ROTATING + "Round 2\nJosé: 1-1", "", "", "add a header such as Later leads: winner"),
    ("Variant: mexican-train\nPlayers: Al, Bo\nAl: 12-3", "", "", "A Al, B Bo, and C the Mexican"),
    ("Variant: partnership\nPlayers: A, B, C, D\nA: 5-4", "", "", ": 6-6 must have been dealt"),
    ("{\\rtf1\\ansi\n" + NOTED, "", "", "save the record as plain text"),
]


@pytest.mark.parametrize(("text", "old", "new", "reason"), SLIPS, ids=[slip[3] for slip in SLIPS])
def test_a_slip_is_told_with_its_remedy(text, old, new, reason):
    assert reason in str(refusal(text.replace(old, new)))


@pytest.mark.parametrize(
    ("text", "told"),
    [
        (
            PAIRS.replace("Cy: 6-4", "Cy: 6-3"),
            "línea 7, 'Cy: 6-3': el 6-3 aparece entre las fichas de Ana (línea 4) y también "
            "jugado por Cy",
        ),
        (
            PAIRS + "Ben: 4-4\nCy: 5-3\nDi: 4-2",
            "línea 12, 'Di: 4-2': Di no podía tener el 4-2: habría podido jugarlo en vez de pasar "
            "en la línea 8",
        ),
    ],
    ids=["a tile in two places", "a pass with a tile that fits"],
)
def test_a_refusal_is_spanish_all_through(text, told):
    assert translator_for("es").error(refusal(text)) == told
