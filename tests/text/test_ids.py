"""An ID is read and typed letter by letter."""

from pipeline.text.families import BODY, user_faces
from pipeline.text.fonts import Fonts


def test_an_id_has_a_glyph_for_each_character_where_a_word_has_a_ligature():
    fonts = Fonts(user_faces("literata", BODY))
    assert len(fonts.line("fitting", "regular").clusters) < len("fitting")
    assert len(fonts.line("9-2-fitting", "regular").clusters) == len("9-2-fitting")
