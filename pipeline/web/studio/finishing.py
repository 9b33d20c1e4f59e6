"""The routes that write a book's files, and those that hand them to the browser."""

import os
import threading
from functools import partial
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote
from weakref import WeakKeyDictionary

from pydantic import BaseModel
from starlette.requests import Request
from starlette.responses import FileResponse, Response
from starlette.routing import Route

from pipeline.confinement import is_outside
from pipeline.errors import quoted, suggestion
from pipeline.puzzles.model import Record
from pipeline.storage.archive import zipped
from pipeline.text.opening import version_of
from pipeline.web.studio.finishing_process import TaskRequest, carry_out
from pipeline.web.studio.finishing_tasks import TASKS, Options
from pipeline.web.studio.inputs import marks_of
from pipeline.web.studio.jobs import Job, Jobs, content_at
from pipeline.web.studio.problems import plain_notes
from pipeline.web.studio.requests import Answer, Refusal, read_json

MOST_AT_ONCE = 3


class Asked(BaseModel):
    revision: str
    task: str
    options: Options = Options()


class Written(NamedTuple):
    path: Path
    version: object  # as the job left it


class Finishing:
    def __init__(self, jobs: Jobs) -> None:
        self.studio, self.jobs = jobs.studio, jobs
        self._written: WeakKeyDictionary[Job, dict[str, Written]] = WeakKeyDictionary()

    async def start(self, request: Request) -> Response:
        path, asked = self.studio.config(request), await read_json(request, Asked)
        if asked.task not in TASKS:
            cause = f"The studio cannot make {quoted(asked.task)}."
            raise Refusal(400, cause, suggestion(asked.task, TASKS))
        data = content_at(path, asked.revision)
        busy = [each.path for each in self.jobs.running() if each.task in TASKS]
        if path in busy or len(busy) >= MOST_AT_ONCE:
            raise Refusal(409, "Other files are still being made.", "Wait for them, or cancel.")
        job = self.jobs.add(path, asked.task, asked.revision)
        name = Path(self.studio.name_of(path))
        task = TaskRequest(asked.task, asked.options, name, data, self.studio.bounds)
        threading.Thread(target=job.run, args=(partial(self._finish, job, task),)).start()
        return await job.answer()

    def _finish(self, job: Job, task: TaskRequest) -> Record:
        job.report("Starting", 0, 1)
        sources = marks_of(job.path)["sources"]
        outcome, studio = carry_out(task, job.report, job.stopping), self.studio
        files = {
            each.relative_to(outcome.folder).as_posix(): studio.folder / each
            for each in outcome.files
        }
        self._written[job] = {name: Written(each, version_of(each)) for name, each in files.items()}
        address = f"api/jobs/{job.id}"
        return {
            "folder": studio.name_of(outcome.folder),
            "files": [
                {"name": name, "size": path.stat().st_size, "url": f"{address}/files/{quote(name)}"}
                for name, path in files.items()
            ],
            "notes": plain_notes(outcome.notes, studio),
            "sources": sources,
            "summary": outcome.summary,
            "ok": all(ok for ok, _ in outcome.checks),
            "checks": [{"ok": ok, "text": text} for ok, text in outcome.checks],
            "zip": f"{address}/all.zip" if len(files) > 1 else None,
        }

    async def latest(self, request: Request) -> Response:
        path, latest = self.studio.config(request), self.jobs.latest
        found = (latest[path, task].record() for task in TASKS if (path, task) in latest)
        return Answer({"jobs": list(found)})

    def download(self, request: Request) -> Response:
        path = self._unchanged(self.jobs.named_by(request), request.path_params["name"])
        return FileResponse(path, filename=path.name)

    def download_all(self, request: Request) -> Response:
        job = self.jobs.named_by(request)
        if not (names := self._written.get(job)):
            raise Refusal(404, "This work made no files.")
        files = {name: self._unchanged(job, name).read_bytes() for name in names}
        saved_as = f"attachment; filename*=utf-8''{quote(f'{job.path.stem}-{job.task}.zip')}"
        return Response(zipped(files), 200, {"Content-Disposition": saved_as}, "application/zip")

    def _unchanged(self, job: Job, name: str) -> Path:
        """What a later run has put in its place is not what was checked."""
        written = self._written.get(job, {}).get(name)
        if not written or is_outside(written.path) or not os.path.isfile(written.path):  # noqa: PTH113 (never raises)
            raise Refusal(404, f"There is no file {quoted(name)}.", "Make the files again.")
        if version_of(written.path) != written.version:
            raise Refusal(409, f"{quoted(name)} has been replaced since.", "Make the files again.")
        return written.path

    def routes(self) -> list[Route]:
        return [
            Route("/api/jobs", self.start, methods=["POST"]),
            Route("/api/jobs", self.latest),
            Route("/api/jobs/{id}/files/{name:path}", self.download),
            Route("/api/jobs/{id}/all.zip", self.download_all),
        ]
