"""Numbers in characters that are not mistaken for each other. Frozen: IDs depend on it."""

TYPEABLE = "23456789abcdefghjkmnpqrstuvwxyz"  # no 0, o, 1, l or i
SEED_LENGTH = 7
PAIRS = [first + second for first in TYPEABLE for second in TYPEABLE]


def typeable(number: int, length: int = SEED_LENGTH) -> str:
    text = ""
    for _ in range((length + 1) // 2):
        number, pair = divmod(number, len(PAIRS))
        text += PAIRS[pair]
    return text[:length]
