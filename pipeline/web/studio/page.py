"""The page's own files, and its fonts."""

from pathlib import Path

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from pipeline.text.sources import packaged_path
from pipeline.web.media import media_type, static_files
from pipeline.web.studio.folder import Studio

STATIC = Path(__file__).with_name("static")
FONTS = {"heading": "fredoka", "body": "lato", "bold": "lato-bold", "serif": "literata"}


def routes(studio: Studio) -> list[Route]:
    return [
        Route("/", _static),
        Route("/static/{name:path}", _static),
        Route("/fonts/{use}.ttf", _font),
    ]


def _static(request: Request) -> Response:
    name = request.path_params.get("name", "index.html")
    files = static_files(STATIC)
    if name not in files:
        raise HTTPException(404)
    return Response(files[name].read_bytes(), media_type=media_type(name))


def _font(request: Request) -> Response:
    if (name := FONTS.get(request.path_params["use"])) is None:
        raise HTTPException(404)
    kept = {"Cache-Control": "private, max-age=86400"}
    return Response(packaged_path(name).read_bytes(), headers=kept, media_type="font/ttf")
