"""`capicua export`."""

from pathlib import Path
from typing import Annotated

import typer


def export(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="It is made if need be.")],
    url: Annotated[
        str | None,
        typer.Option(help="Where the site will be. A shared link's picture needs it."),
    ] = None,
) -> None:
    """Write a static site that plays in the browser, with no server."""
    from capicua.server.local.export import export_site
    from capicua.server.settings import read_settings

    sizes = export_site(folder, url, read_settings().pyodide)
    typer.echo(f"Wrote {len(sizes)} files ({sum(sizes.values()) / 1e6:.0f} MB) to {folder}.")
    typer.echo(f'To try it: python -m http.server --bind 127.0.0.1 --directory "{folder}"')
