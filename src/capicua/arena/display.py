"""Results as text for a terminal, and as HTML for a notebook."""

from collections.abc import Iterator
from html import escape
from typing import NamedTuple

from rich.cells import cell_len

from capicua.arena.stats import Estimate
from capicua.core.rules import Rules

NAME_COLUMN = 1

Rows = list[list[str]]


class Page(NamedTuple):
    heading: list[str]
    tables: list[tuple[str, Rows]]
    """Each with its caption. The first row heads the columns."""
    notes: list[str]

    def text(self) -> str:
        tables = ([caption, *_aligned(rows)] for caption, rows in self.tables)
        blocks = (self.heading, *tables, self.notes)
        return "\n\n".join("\n".join(block) for block in blocks if block)

    def html(self) -> str:
        title, size = map(escape, self.heading)
        tables = "".join(
            f"<p><b>{escape(caption)}</b></p><table><thead>{_html_row(head, 'th')}</thead>"
            f"<tbody>{''.join(_html_row(row, 'td') for row in rows)}</tbody></table>"
            for caption, (head, *rows) in self.tables
        )
        notes = "".join(f"<p>{escape(note)}</p>" for note in self.notes)
        # The classes stop Jupyter from reading dollar signs in names as mathematics.
        return (
            '<div class="tex2jax_ignore mathjax_ignore" style="overflow-x:auto">'
            f"<p><b>{title}</b><br>{size}</p>{tables}{notes}</div>"
        )


def heading(
    title: str, rules: Rules, seed: str, matches: bool, deals: int, games: int
) -> list[str]:
    return [
        f"{title}: {rules.variant}, {rules.players} players, seed {seed}",
        f"{deals:,} deals, {games:,} {'matches' if matches else 'rounds'}, 95% intervals",
    ]


def figure_names(rules: Rules, matches: bool) -> tuple[str, str]:
    game = "match" if matches else "round"
    return f"{'Penalties' if rules.lowest_wins else 'Points'} a {game}", f"Margin a {game}"


def spread(estimate: Estimate, sign: str = "") -> str:
    return f"{estimate.mean:{sign}.2f} ±{estimate.error:.2f}"


def percent(rate: Estimate) -> str:
    # Wilson's interval is lopsided near 0 and 1, so this gives its longer arm.
    return f"{rate.mean:.1%} ±{100 * max(rate.high - rate.mean, rate.mean - rate.low):.1f}"


def _aligned(rows: Rows) -> Iterator[str]:
    widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        gaps = (" " * (width - cell_len(cell)) for cell, width in zip(row, widths, strict=True))
        yield "  ".join(
            cell + gap if column == NAME_COLUMN else gap + cell
            for column, (cell, gap) in enumerate(zip(row, gaps, strict=True))
        )


def _html_row(row: list[str], tag: str) -> str:
    cells = (
        f'<{tag} style="text-align:{"left" if column == NAME_COLUMN else "right"};'
        f'white-space:nowrap;padding:0.3em 0.6em">{escape(cell)}</{tag}>'
        for column, cell in enumerate(row)
    )
    return f"<tr>{''.join(cells)}</tr>"
