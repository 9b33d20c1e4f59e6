"""A name that was released keeps working. Names may be added."""

from tests.released.surface import NEEDS, released, surface
from tests.support import DATA


def breaks(then, now):
    changes = {
        name: now[name] - words if name.endswith(NEEDS) else words - now[name]
        for name, words in then.items()
    }
    return {name: words for name, words in changes.items() if words}


def test_no_released_name_is_gone_and_nothing_more_is_needed():
    paths, now = [*DATA.glob("released/*/surface.txt")], surface()
    assert paths
    for path in paths:
        assert breaks(released(path), now) == {}, path
