"""Which values of a setting would leave a book's puzzles no room, before any is chosen."""

from collections.abc import Sequence

from pipeline.config.edits import Edit, edited
from pipeline.config.load import ConfigLike, load_config, reloaded
from pipeline.errors import InputError, Keys
from pipeline.products.design import named_printer
from pipeline.products.paging import check_fit
from pipeline.products.styling import style_for


def misfits(config: ConfigLike, keys: Keys, values: Sequence[str | int]) -> dict[str, str]:
    """Each with its reason. If none fits, this setting is not at fault, and none is named."""
    config, found = load_config(config), {}
    if config.settings.daily or config.settings.pupils:
        return {}
    for value in values:
        try:
            changed = reloaded(config, edited(config.source.data, [Edit(keys, value)]))
            printer = named_printer(changed)
            check_fit(changed, style_for(changed, printer), printer)
        except InputError as error:
            found[str(value)] = error.problems[0].cause
    return found if len(found) < len(values) else {}
