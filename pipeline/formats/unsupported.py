"""Names the files that puzzles and lists often come in, but that cannot be read."""

import re

from pipeline.errors import refuse

TYPE_IT = "Type the puzzles into a text file or a spreadsheet, with '.' for a blank."
COPY_IT = "Copy the puzzles into a spreadsheet or a plain text file."
UNPACK = "Unpack it, and name a file from it."
XML = rb"(?:\xef\xbb\xbf)?\s*(?:<\?[^>]*>\s*|<!--.{0,500}?-->\s*){0,4}"
KINDS = (  # how the file starts, what it is, and what to do
    (rb"%PDF-", "a PDF", TYPE_IT),
    (rb"%!PS", "a PostScript file", TYPE_IT),
    (rb"\x89PNG", "a PNG picture", TYPE_IT),
    (rb"\xff\xd8\xff", "a JPEG picture", TYPE_IT),
    (rb"GIF8[79]a", "a GIF picture", TYPE_IT),
    (rb"II\*\0|MM\0\*", "a TIFF picture", TYPE_IT),
    (rb"BM.{4}\0{4}", "a BMP picture", TYPE_IT),
    (rb"RIFF.{4}WEBP", "a WebP picture", TYPE_IT),
    (rb"\0\0\0.ftyp(?:hei|mif|avif)", "a HEIC or AVIF picture", TYPE_IT),
    (XML + rb"<(?:!DOCTYPE )?svg", "an SVG picture", TYPE_IT),
    (XML + rb"<(?i:!doctype html|html|table|body)", "a web page (HTML)", COPY_IT),
    (XML + rb"<(?:Workbook|office:document)", "an office document saved as XML", COPY_IT),
    (rb"\{\\rtf", "a rich text document (RTF)", "Save it as plain text."),
    (rb"\xd0\xcf\x11\xe0", "an old Word or Office document (.doc)", COPY_IT),
    (rb"PK\x03\x04.*word/", "a Word document (.docx)", COPY_IT),
    (rb"PK\x03\x04.*ppt/", "a PowerPoint file (.pptx)", COPY_IT),
    (rb"PK\x03\x04.*opendocument", "an OpenDocument text or drawing (.odt)", COPY_IT),
    (rb"PK\x03\x04", "a zip archive", UNPACK),
    (rb"\x1f\x8b|BZh\d1AY|\xfd7zXZ|7z\xbc\xaf|Rar!\x1a", "a compressed archive", UNPACK),
    (rb"SQLite format 3\0", "an SQLite database", "Export its puzzles as text or CSV."),
    (rb"..ACROSS&DOWN", "a crossword (.puz)", "Name a file of another kind of puzzle."),
    (
        rb"SAVEFILE:41:Simon Tatham",
        "a game saved by Simon Tatham's puzzles",
        "Open it there, and copy the ID from Game > Specific.",
    ),
)
# Told more loosely, since a list, unlike a file of puzzles, is never markup.
DOCUMENTS = {
    rb"%PDF": "a PDF",
    rb"\{\\rtf": "a rich text document",
    rb"PK\x03\x04": "a Word document or a zip file",
    rb"(?:\xef\xbb\xbf)?\s*<[?!a-zA-Z]": "a web page or XML",
}
LOOKED_AT = 1 << 16  # bytes


def check_supported(data: bytes, name: object) -> None:
    for start, what, mend in KINDS:
        if re.match(start, data[:LOOKED_AT], re.DOTALL):
            raise refuse(f"This is {what}, which cannot be read.", mend, name)


def check_no_document(data: bytes, name: object, wanted: str, mend: str) -> None:
    for start, what in DOCUMENTS.items():
        if re.match(start, data):
            raise refuse(f"This is {what}, which cannot be read as {wanted}.", mend, name)
