"""The techniques, and the level at which each comes in."""

# In the order of the kernel's bits.
TECHNIQUE_LEVELS = {
    "full-house": 1,
    "hidden-single": 1,
    "naked-single": 3,
    "pointing": 4,
    "claiming": 4,
    "naked-pair": 4,
    "hidden-pair": 4,
    "naked-triple": 5,
    "hidden-triple": 5,
    "x-wing": 5,
    "xy-wing": 5,
    "naked-quad": 6,
    "hidden-quad": 6,
    "swordfish": 6,
    "xyz-wing": 6,
}
TECHNIQUES = tuple(TECHNIQUE_LEVELS)
# The second tier, in the order of the kernel's forms.
CHAIN_LEVELS = {
    "skyscraper": 7,
    "two-string-kite": 7,
    "turbot-fish": 7,
    "w-wing": 7,
    "remote-pair": 7,
    "x-chain": 7,
    "xy-chain": 7,
    "nice-loop": 8,
    "alternating-chain": 8,
}
CHAINS = tuple(CHAIN_LEVELS)
EVERY_LEVEL = TECHNIQUE_LEVELS | CHAIN_LEVELS
CHAIN_LADDER = "chains"
TRIAL = "trial"  # it finishes an explanation, and decides no level
MASTER, DIABOLICAL = 7, 8
SIX_LEVELS = {1: "very-easy", 2: "easy", 3: "normal", 4: "hard", 5: "very-hard", 6: "expert"}
EIGHT_LEVELS = SIX_LEVELS | {MASTER: "master", DIABOLICAL: "diabolical"}
SINGLES_LEVEL = TECHNIQUE_LEVELS["naked-single"]


def mask_of(*names: str) -> int:
    return sum(1 << (TECHNIQUES + CHAINS).index(name) for name in names)


def up_to(top: int) -> int:
    return mask_of(*(name for name, level in EVERY_LEVEL.items() if level <= top))


ALL = up_to(max(SIX_LEVELS))
# Puzzles that use the rarest techniques, for their lessons.
SHOWCASES = {"naked-triple": "9-6-eg74", "hidden-triple": "9-6-eg40", "naked-quad": "9-6-eg274"}
