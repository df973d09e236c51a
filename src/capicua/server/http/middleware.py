"""What every request passes first: its origin, its rate and its size. Answers get their headers."""

import asyncio
import logging
import time
from urllib.parse import urlsplit

from starlette.requests import HTTPConnection, Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from capicua.server import limits
from capicua.server.errors import Forbidden, Refusal, TooLarge
from capicua.server.http.dependencies import COOKIE, address_of, bearer_token, services_of
from capicua.server.http.errors import refusal
from capicua.server.http.policies import POLICY

HEADERS = {
    b"content-security-policy": POLICY.encode(),
    b"x-content-type-options": b"nosniff",
    # A table's address is its invitation, so it must not travel to other sites.
    b"referrer-policy": b"same-origin",
    # A page or an answer may hold a player's hand.
    b"cache-control": b"no-store",
}
SAFE_METHODS = ("GET", "OPTIONS")
# These ignore the cookie, so a script that has kept one may call them with no Origin.
COOKIELESS = {("POST", "/api/v1/guests"), ("POST", "/api/v1/sessions")}
# Reads that wait for a search. A client that leaves gives up its place in the queue.
SEARCHES = ("/hint", "/advice")
# Never sent. It stands in logs and metrics for a request that its client left, as in nginx's.
CLIENT_LEFT = 499

logger = logging.getLogger(__name__)


def check_origin(connection: HTTPConnection) -> None:
    """Refuse what another site has made a browser send."""
    if bearer_token(connection) is not None:
        # No other site can set that header, as we allow no CORS.
        return
    headers, scope = connection.headers, connection.scope
    site, source = headers.get("sec-fetch-site"), headers.get("origin") or headers.get("referer")
    if site:
        allowed = site in ("same-origin", "none") and (not source or _ours(connection, source))
    elif source:
        allowed = _ours(connection, source)
    else:
        # Browsers always name the origin of a socket.
        allowed = (
            scope["type"] == "websocket"
            or COOKIE not in connection.cookies
            or (scope["method"], scope["path"]) in COOKIELESS
        )
    if not allowed:
        raise Forbidden("this request did not come from one of our pages")


def _ours(connection: HTTPConnection, source: str) -> bool:
    public_url = services_of(connection).context.settings.public_url
    hosts = {connection.headers.get("host", "").lower(), urlsplit(public_url or "").netloc.lower()}
    try:
        return urlsplit(source).netloc.lower() in hosts - {""}
    except ValueError:
        return False


class RequestChecks:
    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http":
            if scope["method"] == "HEAD":
                # Monitors and link previews ask this way. The server itself drops the body.
                scope = {**scope, "method": "GET"}
            await self._http(Request(scope, receive), send)
            return
        if scope["type"] == "websocket":
            try:
                _admit(HTTPConnection(scope))
            except Refusal:
                await send({"type": "websocket.close", "code": 1008})
                return
        await self.app(scope, receive, send)

    async def _http(self, request: Request, send: Send) -> None:
        scope, started, status = request.scope, time.perf_counter(), 500

        async def with_headers(message: Message) -> None:
            nonlocal status
            if message["type"] == "http.response.start":
                status, own = message["status"], list(message.get("headers", ()))
                message["headers"] = own + [h for h in HEADERS.items() if h[0] not in dict(own)]
            await send(message)

        try:
            try:
                _admit(request)
                receive = await _bounded_body(request)
            except Refusal as error:
                await refusal(request, error)(scope, request.receive, with_headers)
            else:
                if receive is None:
                    status = CLIENT_LEFT
                elif not scope["path"].endswith(SEARCHES):
                    await self.app(scope, receive, with_headers)
                elif not await self._unless_client_leaves(request, receive, with_headers):
                    status = CLIENT_LEFT
        finally:
            _account(request, status, time.perf_counter() - started)

    async def _unless_client_leaves(self, request: Request, receive: Receive, send: Send) -> bool:
        """Whether the app ran to its end."""

        async def watch() -> None:
            # The body has been read, so the only message left is the disconnect.
            await request.receive()
            deadline.reschedule(0)

        async def answer(message: Message) -> None:
            # The end of an answer is also reported as a disconnect.
            watching.cancel()
            await send(message)

        try:
            async with asyncio.timeout(None) as deadline:
                watching = asyncio.create_task(watch())
                try:
                    await self.app(request.scope, receive, answer)
                finally:
                    watching.cancel()
        except TimeoutError:
            if not deadline.expired():
                raise
            return False
        return True


def _admit(connection: HTTPConnection) -> None:
    limiter = services_of(connection).context.limiter
    limiter.spend("requests", limits.REQUESTS, address_of(connection))
    if connection.scope.get("method") not in SAFE_METHODS:
        check_origin(connection)


async def _bounded_body(request: Request) -> Receive | None:
    """A `receive` that gives the body again, or `None` if the client has gone."""
    declared = request.headers.get("content-length", "")
    limit = limits.LONGER_BODIES.get(request.scope["path"], limits.BODY_BYTES)
    too_long = declared.isdecimal() and (len(declared) > 9 or int(declared) > limit)
    body, more = b"", True
    while more and not too_long:
        message = await request.receive()
        if message["type"] != "http.request":
            return None
        body, more = body + message.get("body", b""), message.get("more_body", False)
        too_long = len(body) > limit
    if too_long:
        raise TooLarge("a request can have at most {limit} bytes", limit=limit)
    unread: list[Message] = [{"type": "http.request", "body": body}]

    async def receive() -> Message:
        return unread.pop() if unread else await request.receive()

    return receive


def _account(request: Request, status: int, seconds: float) -> None:
    # The route's pattern and not the path, which may hold a table's code.
    route = getattr(request.scope.get("route"), "path", "other")
    metrics = services_of(request).context.metrics
    metrics.requests.labels(route, status).inc()
    metrics.request_seconds.observe(seconds)
    if logger.isEnabledFor(logging.INFO):
        fields = dict(method=request.method, route=route, status=status, ms=round(seconds * 1000))
        logger.info("request", extra=fields)
