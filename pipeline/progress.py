"""How a long job tells of its progress."""

from collections.abc import Callable

Progress = Callable[[str, int, int], None]  # what is being done, how much is done, of how much


def quietly(task: str, done: int, total: int) -> None:
    """Progress that nobody watches."""
