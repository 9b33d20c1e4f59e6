"""Puts together the studio's slow work: previews, the gallery and finishing."""

from functools import partial

from starlette.routing import Route

from pipeline.products.preview.thumbnails import rehearse
from pipeline.themes import NAMES
from pipeline.web.studio.backstage import WARMING, Backstage
from pipeline.web.studio.finishing import Finishing
from pipeline.web.studio.folder import Studio
from pipeline.web.studio.gallery import NOWHERE, Gallery
from pipeline.web.studio.jobs import Jobs
from pipeline.web.studio.previews import Previews


def routes(studio: Studio) -> list[Route]:
    jobs, backstage = Jobs(studio), Backstage(studio)
    previews, gallery = Previews(jobs, backstage), Gallery(backstage)

    def warm_up() -> None:
        """So that no first change waits for a process, an import or a font."""
        if not studio.opens:
            gallery.make_fronts()
        backstage.submit(WARMING, previews.workers.start)
        for theme in NAMES:
            place = studio.folder / NOWHERE / f"{theme}.yaml"
            work = partial(rehearse, theme, place, backstage.workers, backstage.give_way)
            backstage.submit(WARMING, work)

    studio.opening.append(warm_up)
    for close in (backstage.close, previews.close, jobs.cancel_all):
        studio.closing.callback(close)
    parts = (jobs, previews, Finishing(jobs), gallery)
    return [route for part in parts for route in part.routes()]
