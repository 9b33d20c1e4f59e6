"""Ways to damage a page that need no knowledge of what is on it."""

import pikepdf
import pypdfium2 as pdfium
from PIL import ImageChops

PAINTING = {"S", "f", "B", "Tj", "TJ"}
SCALE = 4


def picture(path, index):
    with pdfium.PdfDocument(path) as document:
        return document[index].render(SCALE, grayscale=True).to_pil().convert("L")


def changed_area(one, other):
    """In square points."""
    return sum(ImageChops.difference(one, other).histogram()[128:]) / SCALE**2


def on_top(page, operators):
    page.contents_add(b"q\n", prepend=True)
    page.contents_add(f"Q q {operators} Q".encode())


def edit(pdf, page, dice, operators, change):
    """Changes one instruction of the page, or of a form that becomes the page's own."""
    forms = page.obj.Resources.get("/XObject", {})
    names = [name for name in sorted(forms.keys()) if forms[name].Subtype == "/Form"]
    name = dice.choice([None, *names])
    instructions = pikepdf.parse_content_stream(forms[name] if name else page)
    spots = [at for at, each in enumerate(instructions) if str(each.operator) in operators]
    if not spots:
        return
    at = dice.choice(spots)
    instructions[at] = change(instructions[at])
    stream = pdf.make_stream(pikepdf.unparse_content_stream(instructions))
    if name:
        for key in forms[name].keys() - {"/Length", "/Filter"}:
            stream[key] = forms[name][key]
        resources = {**page.obj.Resources, "/XObject": pikepdf.Dictionary({**forms, name: stream})}
        page.obj.Resources = pikepdf.Dictionary(resources)
    else:
        page.obj.Contents = stream


def lose_a_mark(pdf, page, dice, image):
    edit(pdf, page, dice, PAINTING, lambda _: ([], pikepdf.Operator("n")))


def reweigh_a_line(pdf, page, dice, image):
    def change(instruction):
        width = float(instruction.operands[0])
        return [width / 2.2 if width > 0.87 else width * 2.2], instruction.operator

    edit(pdf, page, dice, {"w"}, change)


def spot(image, dice, dark):
    for _ in range(20_000):
        x, y = dice.randrange(image.width), dice.randrange(image.height)
        if (image.getpixel((x, y)) < 60) == dark and min(
            x, y, image.width - x, image.height - y
        ) > 8:
            break
    return x / SCALE, (image.height - y) / SCALE


def paint_out(pdf, page, dice, image):
    x, y = spot(image, dice, dark=True)
    on_top(page, f"1 g {x - 1.5} {y - 1.5} 3 3 re f")


def blot(pdf, page, dice, image):
    x, y = spot(image, dice, dark=False)
    on_top(page, f"0 g {x - 0.6} {y - 0.6} 1.2 1.2 re f")


HARMS = (lose_a_mark, reweigh_a_line, paint_out, blot)
