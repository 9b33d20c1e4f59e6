"""A proper board of each family. The IDs are from Simon Tatham's programs."""

import json
from functools import cache

import pipeline
from pipeline.puzzles.registry import family_of

SOLO = (
    "3x3k:zzzc,a_a_aa__aa_____aa____bb_a____aa___a_a___a_a__aacaa_baa_a_aa_____aa_b_a____a______"
    "____aa____aaa_aaa,22a14_5a18_8a13c12b5b11_5_12a8_15a13d10a15b9_14c13a10_10a9_11_8a7c8c19_10a"
    "14_10b15b10c10_15c17d"
)
TALL_SOLO = (
    "3x2k:zj,a___________a___a___a__aabaacba___a___aaa,3a7_6_5_10_10_9f13_7a3a11a10b9b4a14b5c"
)
KEEN = "6:a__aa_11a_ac_a3__aba_a4_3a_3,m6m8s2m6s2s1a7a7d3m6s2d3a11m40s2a7"
UNEQUAL = "5:0D,0,0L,0D,5,0,0,0L,0R,0,0,0,0,0U,0,0U,0,0,0R,0U,0,0U,0,0,0,"
OBLONG = r"""
 #   4\ 11\  #  #
 \3  .  .  16\  #
 \17 .  .   .   #
 #   \11 .  .   #
"""
FAMILIES = ("killer", "calcudoku", "futoshiki", "kakuro", "samurai")


@cache
def board_of(family):
    if family == "samurai":
        return pipeline.puzzle_from_id("s21-2-sample").board
    text = {"killer": SOLO, "calcudoku": KEEN, "futoshiki": UNEQUAL, "kakuro": OBLONG}[family]
    return pipeline.parse_board(text, puzzle=family)


def record_of(family):
    """A copy to change."""
    board = board_of(family)
    return json.loads(json.dumps({"family": family, **family_of(board).codec.encode(board)}))
