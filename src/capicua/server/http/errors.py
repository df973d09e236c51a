"""An error as an answer: JSON for the API, a page for a person, in their language."""

from collections.abc import Mapping, Sequence
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from starlette.exceptions import HTTPException

from capicua.core.errors import CapicuaError, quoted
from capicua.server.errors import Refusal, TooMany, Unavailable, status_of
from capicua.server.http.error_page import error_page
from capicua.server.i18n import translator

MACHINE_PATHS = ("/api/", "/healthz", "/metrics", "/local/engine", "/app.json", "/app/")


def answer_errors(app: FastAPI) -> None:
    for kind in (CapicuaError, RequestValidationError, HTTPException, Exception):
        app.add_exception_handler(kind, _handle)


async def _handle(request: Request, error: Exception) -> Response:
    if isinstance(error, RequestValidationError):
        error = malformed(error.errors())
    if isinstance(error, CapicuaError):
        return refusal(request, error)
    if isinstance(error, HTTPException):
        return _answer(request, error.status_code, None, error.detail, error.headers)
    _ = translator(request)
    return _answer(request, 500, None, _("something went wrong on our side"))


def malformed(problems: Sequence[Mapping[str, Any]]) -> Refusal:
    """The first of pydantic's complaints, with none of the input: it may be a password."""
    first = problems[0]
    if first["type"] == "json_invalid":
        return Refusal("that is not valid JSON")
    where = [part for part in first["loc"] if part not in ("body", "query", "path")]
    if not where:
        return Refusal("send a JSON object, with Content-Type: application/json")
    field = quoted(where[0])
    return Refusal("cannot accept {field}: {problem}", field=field, problem=first["msg"])


def refusal(request: Request, error: CapicuaError) -> Response:
    status, headers = status_of(error), {}
    if status == 401:
        headers["WWW-Authenticate"] = "Bearer"
    if isinstance(error, TooMany) and error.retry_after:
        headers["Retry-After"] = str(error.retry_after)
    if isinstance(error, Unavailable):
        headers["Retry-After"] = "1"
    message = translator(request).error(error)
    return _answer(request, status, message, message, headers)


def _answer(
    request: Request,
    status: int,
    message: str | None,
    detail: str,
    headers: Mapping[str, str] | None = None,
) -> Response:
    for_machine = request.scope["path"].startswith(MACHINE_PATHS)
    response: Response = (
        JSONResponse({"detail": detail}, status)
        if for_machine
        else error_page(request, status, message)
    )
    response.headers.update(headers or {})
    return response
