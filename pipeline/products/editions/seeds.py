"""Warns of a seed that strangers have too."""

from pipeline.config.plan import Config
from pipeline.errors import quoted
from pipeline.puzzles.model import PuzzleRequest

SAMPLE_PREFIX, MANUAL_SEED = "sample-", "kids-1"


def seed_notes(config: Config) -> list[str]:
    seed = config.settings.seed
    generated = any(isinstance(each.supply, PuzzleRequest) for each in config.all_sections)
    is_own = seed and not seed.startswith(SAMPLE_PREFIX) and seed != MANUAL_SEED
    if is_own or config.reprint_of or not generated:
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
