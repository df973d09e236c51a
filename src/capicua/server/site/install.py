"""What a phone needs to keep the site on its home screen."""

from fastapi import APIRouter, Request, Response
from starlette.responses import FileResponse, JSONResponse

from capicua.server.http.rendering import render
from capicua.server.http.static_files import STATIC
from capicua.server.i18n import translator

router = APIRouter()


@router.get("/manifest.webmanifest")
async def manifest(request: Request) -> Response:
    _ = translator(request)
    icons = [
        {"src": f"/static/icons/{name}.png", "sizes": size, "type": "image/png", "purpose": purpose}
        for name, size, purpose in (
            ("icon-192", "192x192", "any"),
            ("icon-512", "512x512", "any"),
            ("maskable-512", "512x512", "maskable"),
        )
    ]
    content = {
        "id": "/",
        "name": "Capicúa",
        "description": _(
            "Play, learn and study dominoes. Free, with no sign-up and no advertising."
        ),
        "lang": _.language,
        "start_url": "/",
        "display": "standalone",
        "background_color": "#f8f0e0",
        "theme_color": "#11403a",
        "categories": ["games"],
        "icons": icons,
    }
    return JSONResponse(content, media_type="application/manifest+json")


@router.get("/service-worker.js")
async def service_worker() -> Response:
    """ServicesDep from the root, as a worker controls only the paths below its own."""
    script = STATIC / "js" / "site" / "service-worker.js"
    return FileResponse(script, media_type="text/javascript", headers={"Cache-Control": "no-cache"})


@router.get("/offline")
async def offline(request: Request) -> Response:
    return render(request, "site/offline.html")
