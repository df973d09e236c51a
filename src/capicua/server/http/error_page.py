"""What a person sees when a page cannot be shown."""

from starlette.requests import Request
from starlette.responses import HTMLResponse

from capicua.i18n import N_
from capicua.i18n.translator import sentence
from capicua.server.http.rendering import render
from capicua.server.i18n import translator

_REFUSED = N_("That request was refused"), N_("We could not understand that request.")
_BROKEN = (
    N_("Something went wrong"),
    N_("The server had an error. Your matches are saved: try again in a moment."),
)
_BY_STATUS = {
    403: (N_("Not allowed"), N_("You are not allowed to do that here.")),
    404: (N_("Page not found"), N_("There is no such page. Check the link for a typing mistake.")),
    409: (N_("That page was out of date"), N_("Go back, reload the page and try again.")),
    429: (N_("Too many requests"), N_("Wait a moment and try again.")),
}


def error_page(request: Request, status: int, message: str | None = None) -> HTMLResponse:
    """`message` is already in the reader's language."""
    _ = translator(request)
    heading, advice = _BY_STATUS.get(status, _BROKEN if status >= 500 else _REFUSED)
    text = message or _(advice)
    return render(
        request, "error.html", status, code=status, heading=_(heading), message=sentence(text)
    )
