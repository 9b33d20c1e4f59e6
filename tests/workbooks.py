"""Small workbooks for tests, from a mapping of sheet names to rows."""

import io
import zipfile
from xml.sax.saxutils import escape

OOXML = "http://schemas.openxmlformats.org"
ODF = "urn:oasis:names:tc:opendocument:xmlns"


def zipped(parts):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in parts.items():
            archive.writestr(name, text)
    return packed.getvalue()


def xlsx(sheets):
    """A sheet is its rows, or the XML of them."""
    numbered = list(enumerate(sheets, 1))
    names = "".join(f'<sheet name="{name}" sheetId="{n}" r:id="r{n}"/>' for n, name in numbered)
    links = "".join(
        f'<Relationship Id="r{n}" Target="worksheets/sheet{n}.xml"'
        f' Type="{OOXML}/officeDocument/2006/relationships/worksheet"/>'
        for n, _ in numbered
    )
    return zipped(
        {
            "_rels/.rels": '<Relationships><Relationship Id="r" Target="xl/workbook.xml"'
            f' Type="{OOXML}/officeDocument/2006/relationships/officeDocument"/></Relationships>',
            "xl/workbook.xml": f'<workbook xmlns:r="{OOXML}/officeDocument/2006/relationships">'
            f"<sheets>{names}</sheets></workbook>",
            "xl/_rels/workbook.xml.rels": f"<Relationships>{links}</Relationships>",
            **{
                f"xl/worksheets/sheet{n}.xml": "<worksheet><sheetData>"
                f"{_rows(sheets[name], 'row', _xlsx_cell)}</sheetData></worksheet>"
                for n, name in numbered
            },
        }
    )


def ods(sheets):
    tables = "".join(
        f'<table:table table:name="{key}">{_rows(rows, "table:table-row", _ods_cell)}</table:table>'
        for key, rows in sheets.items()
    )
    spaces = " ".join(f'xmlns:{each}="{ODF}:{each}:1.0"' for each in ("office", "table", "text"))
    return zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest/>",
            "content.xml": f"<office:document-content {spaces}><office:body><office:spreadsheet>"
            f"{tables}</office:spreadsheet></office:body></office:document-content>",
        }
    )


def _rows(rows, tag, cell):
    if isinstance(rows, str):
        return rows
    return "".join(f"<{tag}>{''.join(map(cell, row))}</{tag}>" for row in rows)


def _xlsx_cell(value):
    if isinstance(value, str):
        return f'<c t="inlineStr"><is><t>{escape(value)}</t></is></c>' if value else "<c/>"
    return f"<c><v>{value}</v></c>"


def _ods_cell(value):
    if value == "":
        return "<table:table-cell/>"
    kind = '"string"' if isinstance(value, str) else f'"float" office:value="{value}"'
    text = f"<text:p>{escape(str(value))}</text:p>"
    return f"<table:table-cell office:value-type={kind}>{text}</table:table-cell>"
