"""The web app's manifest, which the server and an export both have."""

from collections.abc import Callable

from capicua.i18n import Translator


def web_manifest(_: Translator, link: Callable[[str], str] = str) -> dict[str, object]:
    """`link` gives the address of one of the server's paths."""
    icons = [
        {
            "src": link(f"/static/icons/{name}.png"),
            "sizes": size,
            "type": "image/png",
            "purpose": use,
        }
        for name, size, use in (
            ("icon-192", "192x192", "any"),
            ("icon-512", "512x512", "any"),
            ("maskable-512", "512x512", "maskable"),
        )
    ]
    return {
        "name": "Capicúa",
        "description": _(
            "Play, learn and study dominoes. Free, with no sign-up and no advertising."
        ),
        "lang": _.language,
        "start_url": link("/"),
        "display": "standalone",
        "background_color": "#f8f0e0",
        "theme_color": "#11403a",
        "categories": ["games"],
        "icons": icons,
    }
