"""Templates, and the headers that every page carries."""

from typing import Any

from aiohttp import web
from jinja2 import Environment, PackageLoader, StrictUndefined

_HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": (
        "default-src 'none'; style-src 'self'; script-src 'self'; img-src 'self'; form-action 'self'; "
        "base-uri 'none'; frame-ancestors 'none'"
    ),
    "Referrer-Policy": "same-origin",  # With none at all, a browser would hide that a form is our own.
    "X-Content-Type-Options": "nosniff",
}
_TEMPLATES = Environment(
    loader=PackageLoader(__package__), autoescape=True, undefined=StrictUndefined, trim_blocks=True, auto_reload=False
)


def render(template: str, status: int = 200, /, **values: Any) -> web.Response:
    html = _TEMPLATES.get_template(template).render(values)
    return web.Response(text=html, status=status, content_type="text/html", headers=_HEADERS)
