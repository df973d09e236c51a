import json
import subprocess
import sys
from dataclasses import asdict
from pathlib import Path

import capicua
from capicua import Round, rules
from capicua.i18n.catalogues import translator_for
from capicua.i18n.rules import summary
from capicua.table.view_json import view_json

WORD_A_TABLE = """
import json, sys
sys.path.insert(0, sys.argv[1])
from capicua import Round, rules
from capicua.i18n import Translator, names
from capicua.i18n.rules import summary
from capicua.table import table_json
from capicua.table.view_json import view_json

_ = Translator(**json.load(sys.stdin))
round_ = Round.setup(rules("muggins"), ["4-1 2-1", "4-4 6-6"], turn=0).apply("4-1")
print(json.dumps([view_json(round_.view(1), _), summary(_, round_.rules)]))
"""


def test_a_table_is_worded_from_plain_data_with_only_the_standard_library():
    spanish = translator_for("es")
    # With -I and -S no installed package can be imported.
    command = [sys.executable, "-I", "-S", "-c", WORD_A_TABLE, Path(capicua.__file__).parents[1]]
    done = subprocess.run(command, input=json.dumps(asdict(spanish)).encode(), capture_output=True)
    assert done.stderr == b""
    view, card = json.loads(done.stdout)
    assert view["refusals"]["tiles"] == {"6-6": "El 6-6 no casa con 1 o 4."}
    assert view["moves"][0]["award_texts"] == [{"label": "Cincos", "arithmetic": "4 + 1\xa0=\xa05"}]
    round_ = Round.setup(rules("muggins"), ["4-1 2-1", "4-4 6-6"], turn=0).apply("4-1")
    assert view == view_json(round_.view(1), spanish)
    assert card == list(map(list, summary(spanish, round_.rules)))
