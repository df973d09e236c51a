"""What a phone needs to keep the site on its home screen."""

from fastapi import APIRouter, Request, Response
from starlette.responses import FileResponse, JSONResponse

from capicua.server.http.admission import open_to_strangers
from capicua.server.http.rendering import render
from capicua.server.http.static_files import STATIC
from capicua.server.i18n import translator
from capicua.server.site.manifest import web_manifest

router = APIRouter()


@router.get("/manifest.webmanifest")
@open_to_strangers
async def manifest(request: Request) -> Response:
    content = web_manifest(translator(request))
    return JSONResponse(content, media_type="application/manifest+json")


@router.get("/service-worker.js")
@open_to_strangers
async def service_worker() -> Response:
    """Served from the root, as a worker controls only the paths below its own."""
    script = STATIC / "js" / "site" / "service-worker.js"
    return FileResponse(script, media_type="text/javascript", headers={"Cache-Control": "no-cache"})


@router.get("/offline")
@open_to_strangers
async def offline(request: Request) -> Response:
    return render(request, "site/offline.html")
