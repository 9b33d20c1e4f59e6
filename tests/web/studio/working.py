"""Asking the studio for work, as its page does."""

from pathlib import Path

from pipeline.web.studio.revisions import revision_of

BOOK = "title: Tiny\nseed: tests\nsize: 4\nlevel: easy\ncount: 2\nrules: false\n"
SLOW = "title: Slow\nlevel: expert\ncount: 3000\n"
MOST_POLLS = 400


def start(client, text, task=None, **options):
    """A preview, or a finishing task, of a config with this text."""
    Path("tiny.yaml").write_bytes(text.encode())
    body = {"revision": revision_of(text.encode()), "task": task, "options": options}
    return client.post(f"api/{'jobs' if task else 'preview'}?path=tiny.yaml", json=body).json()


def follow(client, job, until=lambda job: False):
    for _ in range(MOST_POLLS):
        if job["state"] != "running" or until(job):
            return job
        job = client.get(f"api/jobs/{job['id']}").json()
    raise AssertionError(f"The job goes on: {job}")


def run(client, text, task=None, **options):
    return follow(client, start(client, text, task, **options))


def is_making_puzzles(job):
    return bool(job["progress"] and job["progress"]["done"])
