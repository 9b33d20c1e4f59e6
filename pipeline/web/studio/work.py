"""Puts together the studio's slow work: previews, the gallery and finishing."""

from functools import partial

from starlette.routing import Route

from pipeline.products.preview.thumbnails import preload_theme
from pipeline.themes import NAMES
from pipeline.web.studio.background import WARMING, Background
from pipeline.web.studio.finishing import Finishing
from pipeline.web.studio.folder import Studio
from pipeline.web.studio.gallery import NOWHERE, Gallery
from pipeline.web.studio.jobs import Jobs
from pipeline.web.studio.previews import Previews


def routes(studio: Studio) -> list[Route]:
    jobs, background = Jobs(studio), Background(studio)
    previews, gallery = Previews(jobs, background), Gallery(background)

    def warm_up() -> None:
        """So that no first change waits for a process, an import or a font."""
        if not studio.opens:
            gallery.make_fronts()
        background.submit(WARMING, previews.workers.start)
        for theme in NAMES:
            place = studio.folder / NOWHERE / f"{theme}.yaml"
            work = partial(preload_theme, theme, place, background.workers, background.give_way)
            background.submit(WARMING, work)

    studio.opening.append(warm_up)
    for close in (background.close, previews.close, jobs.cancel_all):
        studio.closing.callback(close)
    parts = (jobs, previews, Finishing(jobs), gallery)
    return [route for part in parts for route in part.routes()]
