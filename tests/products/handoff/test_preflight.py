from pathlib import Path

from pipeline.products.handoff.preflight import PASSED, plain_preflight
from pipeline.products.output import Build
from pipeline.verification import run
from tests.support import write

KDP = {"title": "Tiny", "count": 1, "print": {"profile": "kdp"}, "page": {"size": "6x9in"}}


def told(*checks, repeats=False):
    write("preflight.txt", "\n".join(PASSED + each for each in checks))
    return plain_preflight(KDP, Build(Path(), [], {"pages": 24}, [], repeats))


def test_it_says_what_to_upload_and_claims_only_what_was_checked():
    summary, checks = told(run.CHECKS[0], run.PRESS_CHECKS[0], "A new check")
    assert "At Amazon KDP, upload interior.pdf as the manuscript and cover.pdf" in summary
    assert summary.endswith("(6.000 × 9.000 in), black ink on white paper, and no bleed.")
    assert [each.text for each in checks] == [
        "The page count, size and margins suit Amazon KDP.",
        f"{run.CHECKS[0]}.",
        "A new check.",
    ]


def test_a_volume_that_repeats_another_is_not_ready():
    summary, checks = told(*run.CHECKS, repeats=True)
    assert summary.startswith("Not ready to print.")
    assert [each.ok for each in checks] == [False, True, True, True]
