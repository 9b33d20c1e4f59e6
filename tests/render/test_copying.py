import io

import pikepdf
from pikepdf import Array, Dictionary, Name, Object, String

from pipeline.figure import Figure, Insert, Page
from pipeline.render.pdf import Info, to_pdf
from pipeline.text.fonts import Fonts

ODD = b"<</A#20b#e9 [true false null -3 0.0000001 (a\\)\\r\\377) /N#2f <</K[[]]>>]>>"


def test_a_page_is_copied_with_every_kind_of_value_and_what_it_shares_once():
    source = io.BytesIO()
    with pikepdf.new() as pdf:
        shared = pdf.make_indirect(Dictionary(Text=pdf.make_indirect(String("é"))))
        shared.Loop = Array([shared])
        for content in (b"0 0 m", b"endstream"):
            form = pdf.make_stream(content, Subtype=Name.Form, Odd=Object.parse(ODD), Shared=shared)
            pdf.add_blank_page().Resources = Dictionary(XObject=Dictionary(Page=form))
        pdf.save(source)
    pages = [Page(Figure(90, 90, (Insert(90, 90, source.getvalue(), at),))) for at in (0, 1)]
    written = io.BytesIO(to_pdf(pages, Fonts(), Info("")))
    with pikepdf.open(written, attempt_recovery=False) as pdf:
        first, second = (form for page in pdf.pages for form in page.Resources.XObject.values())
        assert (first.read_bytes(), second.read_bytes()) == (b"0 0 m", b"endstream")
        assert first.Odd.unparse() == Object.parse(ODD).unparse()
        assert first.Shared.objgen == second.Shared.Loop[0].objgen
        assert str(second.Shared.Text) == "é"
