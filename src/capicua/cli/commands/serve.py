"""`capicua serve`."""

from typing import Annotated

import typer

Db = Annotated[
    str | None,
    typer.Option(
        metavar="URL",
        help="sqlite:///PATH or postgresql://USER@HOST/NAME. By default, CAPICUA_DB or a file in "
        "your data folder.",
    ),
]


def serve(
    host: Annotated[
        str | None, typer.Option(help="127.0.0.1 by default; 0.0.0.0 lets your network in.")
    ] = None,
    port: Annotated[int | None, typer.Option(help="8000 by default; 0 picks a free one.")] = None,
    db: Db = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Open no browser.")] = False,
    invitation_only: Annotated[
        bool, typer.Option("--invitation-only", help="Let in only members and those invited.")
    ] = False,
) -> None:
    """Run the server, and open it in the browser. Each flag is also a CAPICUA_* variable."""
    from capicua.server.run import run
    from capicua.server.settings import read_settings

    switches = {"no_browser": no_browser or None, "invitation_only": invitation_only or None}
    run(read_settings(host=host, port=port, db=db, **switches))
