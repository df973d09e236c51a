"""The pages of local play, the engine that they call, and the app's files."""

import asyncio
import gzip

from fastapi import APIRouter, Request, Response
from pydantic import Field

from capicua.i18n import LANGUAGES
from capicua.server.http.admission import open_to_strangers
from capicua.server.http.api import plain_json
from capicua.server.http.bodies import Body, Word
from capicua.server.http.dependencies import ServicesDep, address_of
from capicua.server.http.policies import policy_for
from capicua.server.http.rendering import YEAR, render
from capicua.server.i18n import translator
from capicua.server.local.app_pages import FRAMES
from capicua.server.local.build import INDEX, media_type
from capicua.server.local.engine import forms

router = APIRouter()


class EngineCall(Body):
    name: Word
    language: Word
    values: dict[Word, str] = Field(max_length=20)
    saved: str


@router.get(forms.PASS_AND_PLAY)
@router.get(forms.SCORE_PAD)
@open_to_strangers
async def form(request: Request) -> Response:
    values = forms.values(translator(request), request.url.path, request.query_params)
    return render(request, forms.TEMPLATES[request.url.path], 200, **values)


@open_to_strangers
async def frame(request: Request) -> Response:
    return render(request, FRAMES[request.url.path])


for _path in FRAMES:
    router.get(_path)(frame)


@router.post("/local/engine")
@open_to_strangers
async def engine(request: Request, call: EngineCall, services: ServicesDep) -> Response:
    language = call.language if call.language in LANGUAGES else translator(request).language
    address = address_of(request)
    return plain_json(
        await services.local_play.reply(address, call.name, language, call.values, call.saved)
    )


@router.get(f"/{INDEX}")
@router.get("/app/{_file:path}")
@open_to_strangers
async def app_file(request: Request, services: ServicesDep) -> Response:
    path = request.url.path.lstrip("/")
    content = await services.local_play.gzipped_file(path)
    headers = {
        "Cache-Control": "no-cache" if path == INDEX else f"max-age={YEAR}, immutable",
        "Content-Security-Policy": policy_for(path),
        "Vary": "Accept-Encoding",
    }
    if "gzip" in request.headers.get("accept-encoding", ""):
        headers["Content-Encoding"] = "gzip"
    else:
        content = await asyncio.to_thread(gzip.decompress, content)
    return Response(content, media_type=media_type(path), headers=headers)
