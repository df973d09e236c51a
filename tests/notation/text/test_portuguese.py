"""Records and moves as a Brazilian table notes them."""

import re
from pathlib import Path

import pytest

from capicua import Round, rules
from capicua.cli.terminal.parse_input import parse_input
from capicua.core.spelling import plain_move
from capicua.core.words import pt
from capicua.notation import RecordError, read_record, write_record
from tests.support.records import NOTED, POINTS, WHOLE

DATA = Path(__file__).parents[1] / "data"
TYPED = {
    NOTED + "Forfeit: South": """
        Jogo: Com compra
        Jogadores: North x South
        Mão #1
        Pedras do North: 6-6, 6-3, 5-5, 4-1, 3-2, 2-0 e 1-1
        North: saiu com a 6-6
        South: comprou
        South: 6-2 na sena
        North: joga a 2-0 na ponta do duque
        Desistência: South
    """,
    "Date: 25/12\n" + WHOLE + "Left Begoña: 5-4 2-2\nScore: 13, 0": """
        Modalidade: sem compra
        Jogadores: José e Begoña
        Data: 25/12
        Local: Bar do Zé
        Opções: hand_size=3 teams=não
        Meta: 10
        Rodada 1
        Mão do José: 6-6 3-1 1-0
        A mão da Begoña: 6-3 5-4 2-2
        José: 6-6
        Begoña: 6-3 no 6
        José: 3-1 no três
        Begoña: passo
        José: bateu com a 1-0 no ás
        Begoña ficou com: 5-4 2-2
        Placar: 13 x 0
    """,
    POINTS: """
        Jogo: Trem mexicano
        Jogadores: Ana, Ben e Cy
        Pontos: 23 pro Ben, 41 para a Cy
        Pontos: 17 x 0 x 8
    """,
    "format-3-spanish.dom": """
        Jogo: sem compra
        Jogadores: Ana e Beto
        Mesa: 5-3 2-3 2-6 6-6
        Ana tem 6-3 5-5 4-1 1-0
        O Beto passou na quina e no duque
        É a vez da Ana.
        Ana: 6-3
        Beto: 3-4
    """,
    "format-3-trains.dom": """
        Jogo: trem mexicano
        Jogadores: Ana, Ben, Cy
        Opções: max_pip=9
        Trem da Ana: [9|4][4|7]
        Trem do Ben: [9|2][2|2]
        Trem mexicano: [9|0]
        Marcadores: Cy
        Mão da Ana: 7-3 2-1 2-0 8-8
        Ben tem oito pedras
        Mão de Cy: 11 peças
        Passou Cy: 2
        Ana joga e ganha
    """,
    "format-3-feet.dom": """
        Jogo: Pé de galinha
        Jogadores: Ana, Ben
        Pé 9-9: [9|3][3|5][5|5]; [9|1]; [9|8]; [9|4]
        Pé do 5: [5|2]; [5|0]
        Mão da Ana: 5-4 5-1 2-1 8-0
        Mão do Ben: seis pedras
        Vez: Ana
    """,
    "format-3-spinner.dom": """
        Jogo: ponta de cinco
        Jogadores: Ana, Ben
        Linha: [3|3][3|5][5|5][5|2]
        Cruz 5-5: [5|1][1|4]; [5|0]
        Mão da Ana: 6-4 3-2 2-0
        Mão do Ben: 6-6 e mais três
        Placar: 45 a 60
        Joga: Ana
    """,
}


def english(source):
    return (DATA / source).read_text("utf-8") if source.endswith(".dom") else source


@pytest.mark.parametrize(("source", "typed"), TYPED.items(), ids=range(len(TYPED)))
def test_a_record_in_portuguese_reads_as_its_english_does(source, typed):
    assert read_record(typed.encode("cp1252")) == read_record(english(source))


def test_a_player_named_like_a_portuguese_keyword_keeps_the_name():
    labels = {**pt.WORDS["headers"], **pt.WORDS["lines"]}.values()
    names = {name for each in labels for name in re.findall("[a-z]{4,}", each)}
    names -= {"formato", "variante", "meta", "titulo", "evento", "lugar", "nota", "abandono"}
    names |= {"mão", "vez", "linha", "saída", "joga", "passou", "pé", "trem azul", "jogadores"}
    dealt = "Format: 3\nVariant: draw\nPlayers: {}, Ben\nNAME: 6-6\nBen: 6-1\nNAME: 1-2"
    position = (
        "Format: 3\nVariant: block\nPlayers: {}, Ben\nLine: 6-6\nNAME holds four tiles\n"
        "Hand Ben: 6-1 5-5\nTurn: NAME\nNAME: 6-2\nBen: 6-1\nNAME: 1-3"
    )
    for text in (dealt, position):
        rounds = read_record(text.format("Ana").replace("NAME", "Ana")).rounds
        for name in map(str.title, names):
            for listed in (name, f'"{name}"'):
                record = read_record(text.format(listed).replace("NAME", name))
                assert (record.players[0], record.rounds) == (name, rounds)
            assert read_record(write_record(record)) == record


def test_e_joins_two_players_only_where_it_cannot_be_a_stored_name():
    def players(line):
        return read_record(f"Variant: block\n{line}").players

    assert players("Players: Ana, Costa e Silva") == ("Ana", "Costa e Silva")
    assert players("Players: Costa e Silva") == ("Costa", "Silva")
    assert players('Jogadores: Ana, "Costa e Silva"') == ("Ana", "Costa e Silva")
    with pytest.raises(RecordError, match="one by one in turn order"):
        players("Jogadores: Ana e Bia x Caio e Davi")


@pytest.mark.parametrize(
    ("said", "move"),
    [
        ("6-4 no 4", "6-4@4"),
        ("6-1 no ás", "6-1@1"),
        ("6-1 on AS", "6-1@AS"),
        ("6-1 na ponta B", "6-1@B"),
        ("6-1 no terno, deixando a sena aberta", "6-1@3>6"),
    ],
)
def test_a_move_in_words(said, move):
    assert plain_move(said) == move


def test_the_prompt_reads_portuguese():
    view = Round.deal(rules("draw"), seed=1).view(0)
    typed = ("Compro", "toco", "dica", "placar", "sair", "6 4 na esquerda", "6-4 na quadra")
    understood = ["draw", "pass", "hint", "table", "quit", "6-4@a", "6-4@4"]
    assert [parse_input(line, view) for line in typed] == understood
