import pytest

from capicua.core.errors import CapicuaError
from capicua.server.tournaments.name_list.reader import read_names
from capicua.server.tournaments.pages.standings_csv import as_text

PAIRS = ["José Gil / Ana", "Caro / Dani", "Eva / Fito"]
PLAYERS = ["José Gil", "Ana Sol", "Eva Mar"]


def names(text, pairs):
    found = read_names(text, pairs)
    return [name.text for name in found.readings[found.plain]]


@pytest.mark.parametrize(
    "text",
    [
        "José Gil / Ana\nCaro / Dani\nEva / Fito",
        "Los viernes\r\n1. José Gil / Ana\r\n2) Caro / Dani\r\n\r\n3 - Eva / Fito\r\n",
        "José Gil\tAna\nCaro\tDani\nEva\tFito",
        "1,José Gil,Ana,555-0101\n2,Caro,Dani,\n3,Eva,Fito,555-0103\n4,,,",
        "sep=;\nTorneo 2027;;\n;;\nNº;JUGADOR 1;jugador 2\n1;José Gil;Ana\n2;Caro;Dani\n3;Eva;Fito",
        "Team,Player 1,Player 2\nA1,José Gil,Ana\nB2,Caro,Dani\nC3,Eva,Fito\nTotal,3,3",
        "Nombre 1,Apellido 1,Nombre 2,Apellido 2\nJosé,Gil,Ana,\nCaro,,Dani,\nEva,,Fito,",
        "Name,Surname,Partner\nJosé,Gil,Ana\nCaro,,Dani\nEva,,Fito",
        'Dupla\n"José Gil\nAna"\n"Caro\nDani"\nEva / Fito',
    ],
)
def test_pairs_as_people_save_them(text):
    assert names(text, True) == PAIRS


@pytest.mark.parametrize(
    "text",
    [
        "\ufeffJosé Gil\n Ana\u00a0 Sol \nEva Mar\n",
        "Friday\n\nJosé Gil\nAna Sol\nEva Mar",
        "Players:\n- José Gil\n- Ana Sol\n• Eva Mar",
        "1 José Gil\n2 Ana Sol\n3 Eva Mar",
        "1. José Gil\n2. Ana Sol\n3.\n4. Eva Mar\n5)",
        "Timestamp,What is your name?\n1/2/2027,José Gil\n1/2/2027,Ana Sol\n2/2/2027,Eva Mar",
        "José Gil, Ana Sol, Eva Mar",
        "Club,SURNAME,First Name\nNorte,Gil,José\nSur,Sol,Ana\nSur,Mar,Eva",
        "Nombre y apellidos;Correo\nJosé Gil;j@club.test\nAna Sol;\nEva Mar;e@club.test",
        "José Gil,j@club.test,yes\nAna Sol,,no\nEva Mar,e@club.test,yes",
    ],
)
def test_players_as_people_save_them(text):
    assert names(text, False) == PLAYERS


@pytest.mark.parametrize(
    "lines",
    [
        ["Player 1", "Player 2", "Player 3"],
        ["007", "12", "3 Amigos"],
        ["3 Amigos", "Ana", "7 Mares"],
        ["Ana", "Peña, Luis", "Eva", "Beto", "Caro"],
        ["Ana", "Beto", "No", "Eva"],
        ["Red Lion", "The Crown", "The A Team", "Bones"],
        ["La Pareja", "Los Primos", "El Doble"],
    ],
)
def test_odd_names_stay_names(lines):
    assert names("\n".join(lines), False) == lines


def test_a_numbered_line_is_no_header():
    assert names("1. Ana\n2. Socio\n3. Dani", False) == ["Ana", "Socio", "Dani"]


def test_what_is_left_out_is_reported_with_its_line():
    found = read_names("Spring tournament\nName\nAna\nBeto\n\nTotal: 2", False)
    assert found.left_out == [(1, "Spring tournament"), (2, "Name"), (6, "Total: 2")]


@pytest.mark.parametrize(
    ("text", "pairs", "offered"),
    [
        ("Ana,Sol\nEva,Mar", False, ["Ana Sol", "Eva Mar"]),
        ("Tigres,Ana,Beto\nLeones,Caro,Dani", True, ["Ana / Beto", "Caro / Dani"]),
        ("Nombre,Pareja\nAna,Beto\nCaro,Dani", True, ["Ana / Beto", "Caro / Dani"]),
        ("Team,Player\nA1,Ana\nA1,Beto\nB2,Caro\nB2,Dani", True, ["Ana / Beto", "Caro / Dani"]),
    ],
)
def test_an_ambiguous_list_is_not_guessed(text, pairs, offered):
    found = read_names(text, pairs)
    assert found.plain is None
    assert offered in [[name.text for name in each] for each in found.readings.values()]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('Ana\n"Beto\nCaro', "line 2 opens a quotation mark"),
        ("Name\n\n", "no names"),
        ("Ana\n" * 3000, "at most 2000 lines"),
    ],
    ids=["quote", "empty", "long"],
)
def test_a_list_that_cannot_be_read_says_why(text, cause):
    with pytest.raises(CapicuaError, match=cause):
        read_names(text, False)


def test_a_spreadsheet_takes_each_exported_name_for_text():
    for name in ("=1+1", "+34 Ana", "-A", "@Ana", "007", "1/2", "1E5", "Mar 3", "TRUE", "50%"):
        assert as_text(name) == f"'{name}"
    for name in ("José / Ana", "3 Amigos", "Marta", "Peña, Luis", "Pair 1"):
        assert as_text(name) == name
    assert as_text("Ana;=1+1") == "Ana;'=1+1"
