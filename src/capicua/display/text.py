"""What `print` shows of a view, a round or a match."""

from textwrap import TextWrapper

from capicua.display.board_text import Rows, board_rows, hand_text, tile_text
from capicua.display.scene import Scene

WIDTH = 88


def scene_text(scene: Scene) -> str:
    blocks = [list(board_rows(scene.sheet, scene.view, whole=True)), list(_rows(scene))]
    indent = max(len(label) for rows in blocks for label, _text in rows) + 2
    wrapper = TextWrapper(WIDTH, subsequent_indent=" " * (indent + 2), break_on_hyphens=False)
    paragraphs = [
        [f"{scene.title} - {scene.status}"],
        *(
            [wrapper.fill(label.ljust(indent) + text) for label, text in rows if text]
            for rows in blocks
        ),
        scene.outcome,
    ]
    return "\n\n".join("\n".join(lines) for lines in paragraphs if lines)


def _rows(scene: Scene) -> Rows:
    view, sheet, _ = scene.view, scene.sheet, scene.sheet._

    def count(tiles: int) -> str:
        return _.ngettext("{n} tile", "{n} tiles", tiles)

    for seat, size in enumerate(view.hand_sizes):
        yield sheet.seats[seat], hand_text(scene.hands.get(seat, ())) or count(size)
    if view.rules.draw != "none":
        in_order = " ".join(tile_text(*tile) for tile in scene.boneyard or ())
        yield _("Boneyard"), in_order or count(view.boneyard)
    yield _.pgettext("label", "Score"), sheet.score(view.scores)
    yield _("Last move"), scene.last_move
    yield _("Legal"), "  ".join(map(str, scene.actions))
