from tests.support import ROOT, outside


def test_the_scripts_pass_tsc():
    assert outside("tsc", "--project", ROOT / "tests/web/tsconfig.json") == ""
