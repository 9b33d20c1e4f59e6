"""Who goes where: the pictures at a maze's start and goal, chosen from the book's motif."""

from typing import NamedTuple

from pipeline.figure import Pictogram
from pipeline.puzzles.model import Board, DrawingOptions
from pipeline.puzzles.stream import key_of
from pipeline.symbols import ORNAMENTS, SETS

PAIRS = {
    "animals": "dog>bone cat>fish rabbit>carrot frog>lotus owl>tree butterfly>tulip turtle>shell"
    " elephant>watermelon giraffe>palm fox>grapes squirrel>mushroom hedgehog>apple",
    "farm": "horse>carrot pig>apple cow>shamrock rooster>wheat sheep>tree duck>egg"
    " tractor>sunflower dog>sheep",
    "food": "cat>pizza dog>burger rabbit>carrot penguin>ice_cream fox>cheese squirrel>pretzel"
    " bee>cupcake turtle>broccoli butterfly>lollipop",
    "fruit": "hedgehog>apple elephant>banana fox>grapes turtle>watermelon snail>strawberry"
    " caterpillar>pear giraffe>pineapple",
    "sea": "crab>shell fish>anchor dolphin>boat whale>dolphin octopus>gem boat>palm jellyfish>fish"
    " turtle>shell",
    "space": "rocket>moon rocket>planet alien>saucer saucer>earth alien>star rocket>earth"
    " alien>rocket saucer>planet",
    "vehicles": "car>tent plane>palm boat>anchor train>castle bicycle>ice_cream helicopter>boat"
    " rocket>moon tractor>cow bus>castle",
    "garden": "bee>tulip snail>mushroom butterfly>sunflower ladybird>tree caterpillar>apple"
    " snail>strawberry bee>blossom hedgehog>pear",
    "spring": "chick>egg rabbit>egg butterfly>blossom sheep>tulip bee>tulip snail>seedling"
    " frog>umbrella",
    "summer": "boat>palm crab>shell dog>kite bicycle>tent penguin>ice_cream turtle>watermelon"
    " plane>palm",
    "autumn": "squirrel>mushroom hedgehog>apple owl>tree squirrel>leaf fox>pie frog>boot"
    " snail>umbrella hedgehog>pumpkin",
    "winter": "snowman>scarf penguin>sled penguin>fish reindeer>fir penguin>snowman snowman>sled"
    " rabbit>snowman",
    "christmas": "santa>christmas_tree reindeer>santa snowman>present reindeer>bell santa>sled"
    " snowman>star santa>reindeer",
    "halloween": "ghost>pumpkin spider>web bat>moon cat>broom ghost>castle skull>bone ghost>sweet",
    "dinosaurs": "brontosaurus>palm tyrannosaurus>bone brontosaurus>egg tyrannosaurus>volcano"
    " crocodile>egg brontosaurus>tree tyrannosaurus>egg",
    "sports": "football>trophy bicycle>flag skateboard>trophy dog>football dog>basketball"
    " racket>trophy skateboard>flag",
    "music": "cat>piano frog>guitar rabbit>drum elephant>trumpet owl>note fox>saxophone"
    " rooster>microphone",
    "school": "owl>books pencil>backpack bus>bell caterpillar>apple cat>palette apple>backpack"
    " dog>bus",
    "fairy-tales": "frog>crown unicorn>castle key>castle unicorn>rainbow owl>wand unicorn>gem"
    " horse>castle",
}


class EndPictures(NamedTuple):
    """Where there is no picture, an arrow stands alone."""

    start: Pictogram | None = None
    goal: Pictogram | None = None


def end_pictures(board: Board, options: DrawingOptions) -> EndPictures:
    """It goes by the maze alone, so that a puzzle and its answer agree wherever they are drawn."""
    if not (options.art and (pairs := pairs_for(board, options))):
        return EndPictures()
    own = {each.name: each for each in options.art.motif()}
    start, goal = (own.get(name) or options.art.named(name) if name else None for name in pairs[0])
    return EndPictures(start, goal)


def pairs_for(board: Board, options: DrawingOptions) -> list[tuple[str, str]]:
    """The names of every pair that the motif offers, with this maze's first."""
    names = [each.name for each in options.art.motif()] if options.art else []
    motif = next((name for name, members in SETS.items() if members.split() == names), "")
    if not names or motif in ORNAMENTS:
        return []
    pairs = _pairs(PAIRS[motif]) if motif else _among(names)
    first = key_of(str(board.clues)) % len(pairs)
    return pairs[first:] + pairs[:first]


def _pairs(text: str) -> list[tuple[str, str]]:
    return [pair.partition(">")[::2] for pair in text.split()]


def _among(names: list[str]) -> list[tuple[str, str]]:
    """For a user's own list: the known pairs that are in it, or else each picture and the next."""
    known = dict.fromkeys(pair for text in PAIRS.values() for pair in _pairs(text))
    if len(names) == 1:
        return [("", names[0])]
    following = list(zip(names, [*names[1:], names[0]], strict=True))
    return [pair for pair in known if {*pair} <= {*names}] or following[: max(1, len(names) - 1)]
