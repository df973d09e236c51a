import json
import re

from capicua.i18n import NP_
from capicua.server.http.template_files import environment


def test_a_value_in_a_template_stays_text():
    template = environment("es").from_string('{{ _("Error {code}", code=code) }}')
    assert template.render(code="<i>{code}") == "Error &lt;i&gt;{code}"


def test_the_browser_gets_only_the_messages_that_scripts_use(reader):
    assert 'id="messages"' not in reader.get("/").text
    sent = json.loads(re.search(r'id="messages">(.*?)</script>', reader.get("/?lang=es").text)[1])
    assert sent[NP_("train", "Yours")] == ["El tuyo"]
    assert "Find your game" not in sent
