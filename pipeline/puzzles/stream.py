"""The project's own random numbers (SplitMix64). Frozen: every ID depends on them."""

from hashlib import blake2b

WORD = 0xFFFFFFFFFFFFFFFF
GOLDEN_GAMMA = 0x9E3779B97F4A7C15
FIRST_MULTIPLIER = 0xBF58476D1CE4E5B9
SECOND_MULTIPLIER = 0x94D049BB133111EB


def key_of(text: str) -> int:
    """Turn any text into a 64-bit key."""
    digest = blake2b(text.encode("utf-8", "surrogatepass"), digest_size=8).digest()
    return int.from_bytes(digest, "big")


class Stream:
    """One numbered substream of a key."""

    def __init__(self, key: int = 0, number: int = 0) -> None:
        self.start(key, number)

    def start(self, key: int, number: int) -> None:
        self.state = self.mix((key + number * GOLDEN_GAMMA) & WORD)

    def mix(self, word: int) -> int:
        word = ((word ^ (word >> 30)) * FIRST_MULTIPLIER) & WORD
        word = ((word ^ (word >> 27)) * SECOND_MULTIPLIER) & WORD
        return word ^ (word >> 31)

    def word(self) -> int:
        self.state = (self.state + GOLDEN_GAMMA) & WORD
        return self.mix(self.state)

    def below(self, bound: int) -> int:
        """A number from 0 to bound - 1, for a bound under 2 ** 31."""
        return ((self.word() >> 32) * bound) >> 32

    def shuffled(self, count: int) -> list[int]:
        """The numbers below count, in random order."""
        order = list(range(count))
        for last in range(count - 1, 0, -1):
            other = self.below(last + 1)
            order[last], order[other] = order[other], order[last]
        return order
