"""Warns of a seed that strangers have too."""

from pipeline.config.plan import Config
from pipeline.errors import quoted
from pipeline.puzzles.model import PuzzleRequest

SHIPPED_SEEDS = ("sample-", "kids-1")  # how the seeds in the shipped configs and the manual begin


def seed_notes(config: Config) -> list[str]:
    seed = config.settings.seed
    generated = any(
        isinstance(each.supply, PuzzleRequest) for each in (*config.sections, *config.day_sections)
    )
    if (
        config.reprint_of
        or not generated
        or (seed and not seed.startswith(SHIPPED_SEEDS[0]) and seed not in SHIPPED_SEEDS)
    ):
        return []
    which = (
        f"The seed {quoted(seed)} comes with puzzlepress"
        if seed
        else "No seed is set, so the file's name serves"
    )
    return [
        f"Warning: {which}. Anyone else who uses it gets the same puzzles."
        " Set 'seed' to some text of your own."
    ]
