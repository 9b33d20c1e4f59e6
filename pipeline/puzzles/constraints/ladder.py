"""The techniques that the engine knows, and a family's choice of them by level."""

from collections.abc import Iterable, Mapping

# In the order of the kernel's bits, which within a level is the order in which they are tried.
TECHNIQUES = (
    *("full-house", "last-cell", "hidden-single", "naked-single", "sole-combination"),
    *("sign", "sign-chain", "partners", "combinations", "sign-limits", "innie", "outie"),
    *("cage-single", "fitting-combinations", "pointing", "claiming", "cage-pointing"),
    *("naked-pair", "hidden-pair", "arrangements", "innies", "outies"),
    *("naked-triple", "hidden-triple", "x-wing", "xy-wing", "sign-fork"),
)
# What each can turn into as cells fill. With those at no higher level, a ladder is monotone.
LEANS_ON = {
    "sole-combination": ("last-cell",),
    "sign-chain": ("sign",),
    "sign-fork": ("sign-limits", "naked-single"),
    "pointing": ("hidden-single",),
    "claiming": ("hidden-single",),
    "naked-pair": ("naked-single",),
    "hidden-pair": ("hidden-single",),
    "naked-triple": ("naked-pair",),
    "hidden-triple": ("hidden-pair",),
    "x-wing": ("hidden-single",),
    "xy-wing": ("naked-single",),
    "innie": ("last-cell",),
    "outie": ("last-cell",),
    "innies": ("innie", "arrangements", "naked-single"),
    "outies": ("outie", "arrangements", "naked-single"),
}


def mask_of(*names: str) -> int:
    return sum(1 << TECHNIQUES.index(name) for name in names)


class Ladder:
    """`Ladder({1: ("naked-single", ...), 2: ...})` names the techniques that each level adds."""

    def __init__(self, added: Mapping[int, Iterable[str]]) -> None:
        self.techniques = {
            name: level
            for level in sorted(added)
            for name in sorted(added[level], key=TECHNIQUES.index)
        }
        for name, level in self.techniques.items():
            for other in LEANS_ON.get(name, ()):
                if self.techniques.get(other, level + 1) > level:
                    raise ValueError(f"{name} needs {other} at its level or below")
        self.masks = tuple(  # of what each level adds
            mask_of(*(name for name in self.techniques if self.techniques[name] == level))
            for level in sorted(added)
        )

    def up_to(self, level: int) -> int:
        """The mask of a level's techniques, with those of the levels below."""
        return mask_of(*(name for name, added_at in self.techniques.items() if added_at <= level))
