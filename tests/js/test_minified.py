from pathlib import Path

from capicua.server.http.static_files import served_bytes
from tests.support.node import SCRIPTS, call
from tests.support.programs import require_node_package


def test_each_script_is_served_smaller_and_as_the_same_program():
    """rjsmin drops the spaces of a template literal that is nested in another."""
    require_node_package("acorn")
    paths = sorted(SCRIPTS.rglob("*.js"))
    sources = [path.read_text("utf-8") for path in paths]
    served = [served_bytes(path).decode() for path in paths]
    trees = call(Path(__file__).with_name("syntax.js"), "syntax", [[s] for s in sources + served])
    assert [path for at, path in enumerate(paths) if trees[at] != trees[at + len(paths)]] == []
    assert 0 < sum(map(len, served)) < 0.75 * sum(map(len, sources))
