import pytest

from capicua import Round, rules
from tests.support.browser import PHONE
from tests.support.table_page import Stage, set_speed


@pytest.fixture
def stage(visit):
    """Show a round on the real page."""

    def show(round_, viewport=PHONE, seat=0, speed="instant", query="", **options):
        page = visit(viewport, **options)
        set_speed(page, speed)
        return Stage(page, round_, seat, query)

    return show


@pytest.fixture
def fork():
    """The ends are 3 and 6: 6-3 fits both, 6-1 fits one, and the rest neither."""
    hands = ["6-3 6-1 5-5 4-1", "1-0 5-4"]
    return Round.setup(rules("draw"), hands, boneyard="4-4 2-2", line="[3|2]-[2|6]", turn=0)
