"""A choice of pictures as one text, which configs, ledgers and manifests share.

It is a set's name, or a list of emoji, built-in pictures' names and files.
"""

import unicodedata
from collections.abc import Iterable
from pathlib import Path, PurePath

from pipeline.locales import Words

SEPARATOR = " | "
PICTURES = "pictures"  # among a board's symbol sets, it stands for every choice of pictures
ORNAMENTS = ("leaves",)  # as a motif, these are drawn finely in the theme's ink

# The first four, six and nine of a set fill a grid, so they are the easiest to tell apart.
SETS = {
    "animals": "dog cat frog turtle rabbit fish lion owl elephant butterfly giraffe fox",
    "farm": "cow pig rooster tractor sheep carrot horse duck sunflower",
    "food": "pizza ice_cream burger carrot cheese pretzel cupcake broccoli lollipop",
    "fruit": "apple banana grapes watermelon pineapple cherries strawberry pear lemon",
    "sea": "fish crab whale anchor octopus shell dolphin jellyfish boat",
    "space": "rocket star planet alien moon telescope earth sun saucer",
    "vehicles": "car plane boat train bicycle helicopter rocket tractor bus",
    "garden": "tulip bee mushroom snail butterfly tree ladybird bucket caterpillar",
    "spring": "chick tulip rabbit umbrella butterfly seedling sheep egg blossom",
    "summer": "sun ice_cream sunglasses kite watermelon tent palm boat shell",
    "autumn": "leaf mushroom squirrel umbrella apple hedgehog pie boot owl",
    "winter": "snowman snowflake gloves cup fir skate penguin scarf sled",
    "christmas": "christmas_tree present star snowman bell reindeer candle santa socks",
    "halloween": "pumpkin ghost bat broom spider skull moon sweet web",
    "dinosaurs": "brontosaurus volcano egg bone tyrannosaurus palm footprints comet crocodile",
    "sports": "football trophy racket skateboard basketball bicycle skate flag boxing_glove",
    "music": "guitar drum note trumpet bell headphones piano saxophone microphone",
    "school": "pencil books scissors clock apple palette backpack bus earth",
    "fairy-tales": "crown unicorn castle key frog gem wand mushroom shield",
    "leaves": "sprig falling_leaves leaf wheat seedling shamrock feather blossom lotus",
}


def is_pictures(symbols: str) -> bool:
    return symbols in SETS or SEPARATOR in symbols


def entries_of(symbols: str) -> list[str]:
    return SETS[symbols].split() if symbols in SETS else symbols.split(SEPARATOR)


def as_symbols(entries: Iterable[str]) -> str:
    return SEPARATOR.join(entries)


def is_file(entry: str) -> bool:
    return bool(PurePath(entry).suffix) or "/" in entry


def found_in(folder: Path, symbols: str) -> str:
    """The same choice, for a config from which its files are in this folder."""
    if SEPARATOR not in symbols:
        return symbols
    entries = entries_of(symbols)
    return as_symbols((folder / each).as_posix() if is_file(each) else each for each in entries)


def can_take(symbols: str, offered: tuple[str, ...], size: int) -> bool:
    """A set gives its first pictures, but a list must be of the board's size."""
    if not is_pictures(symbols):
        return symbols in offered and symbols != PICTURES
    return PICTURES in offered and (symbols in SETS or len(entries_of(symbols)) == size)


def spoken_name(name: str, words: Words) -> str:
    """An emoji that has no phrase is named by Unicode in English, and shown in other languages."""
    if f"picture.{name}" in words.phrases:
        return words(f"picture.{name}")
    if words.language.startswith("en") and len(name) == 1 and not name.isalnum():
        return unicodedata.name(name, name).lower()
    return name
