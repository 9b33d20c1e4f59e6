"""What every request must pass, and what every answer carries."""

import re
import secrets

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse, RedirectResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from pipeline.confinement import confined
from pipeline.web.studio.folder import Studio

# Only these names, or a web page could reach the server by pointing its own at this machine.
OWN_HOST = re.compile(r"(?:127\.0\.0\.1|localhost)(?::[0-9]{1,5})?")
REFUSED = (
    "This is not the studio's address.\n\n"
    "Use the whole address that is shown in the terminal where you started the studio.\n"
    "It is a new one each time. Your books are saved in their folder.\n"
)
HEADERS = {
    "Cache-Control": "no-store",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "X-Frame-Options": "DENY",
}
UNFRAMED = "frame-ancestors 'none'"
PAGE_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; connect-src 'self';"
    f" img-src 'self' data: blob:; base-uri 'none'; form-action 'none'; {UNFRAMED}"
)
# Whatever else is opened in a tab may hold a user's markup: it runs nothing and fetches nothing.
INERT_POLICY = (
    "sandbox allow-downloads; default-src 'none'; style-src 'unsafe-inline'; img-src data:;"
    f" font-src data:; {UNFRAMED}"
)


class Guard:
    """Lets in the studio's own page, and keeps what it asks for inside the folder."""

    def __init__(self, app: ASGIApp, studio: Studio) -> None:
        self.app, self.studio = app, studio

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self.app(scope, receive, send)
        if scope["type"] != "http":
            return await send({"type": "websocket.close"})
        token, slash, route = scope["path"].removeprefix("/").partition("/")
        is_admitted = self._admits(token, Headers(scope=scope))

        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                _add_headers(MutableHeaders(scope=message), is_page=is_admitted and not route)
            await send(message)

        if not is_admitted:
            return await PlainTextResponse(REFUSED, 403)(scope, receive, send_guarded)
        if not slash:
            return await RedirectResponse(f"/{token}/")(scope, receive, send_guarded)
        with confined(self.studio.bounds):
            return await self.app({**scope, "root_path": f"/{token}"}, receive, send_guarded)

    def _admits(self, token: str, headers: Headers) -> bool:
        host = headers.get("host", "")
        return (
            secrets.compare_digest(token.encode(errors="replace"), self.studio.token.encode())
            and OWN_HOST.fullmatch(host) is not None
            and all(origin == f"http://{host}" for origin in headers.getlist("origin"))
        )


def _add_headers(headers: MutableHeaders, *, is_page: bool) -> None:
    for name, value in HEADERS.items():
        headers.setdefault(name, value)
    is_pdf = headers.get("content-type") == "application/pdf"  # a viewer will not run in a sandbox
    policy = PAGE_POLICY if is_page else UNFRAMED if is_pdf else INERT_POLICY
    headers["Content-Security-Policy"] = policy
