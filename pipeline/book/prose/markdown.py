"""Reads Markdown. What is not understood stays as text, and nothing is fetched."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, Any
from urllib.parse import unquote

from pipeline.book.prose.model import (
    Block,
    Divider,
    Heading,
    Illustration,
    ItemList,
    Links,
    PageBreak,
    Paragraph,
    Prose,
    Quotation,
    Runs,
    Table,
    WebLink,
    plain_text,
)
from pipeline.errors import Problem, quoted, refuse
from pipeline.figure import Role
from pipeline.text.typesetter import Run

if TYPE_CHECKING:
    from markdown_it.token import Token

MAX_CHARACTERS = 200_000
MAX_DEPTH = 8  # of lists and quotations
MAX_ADDRESS = 300
ROLES: tuple[Role, ...] = ("regular", "italic", "bold", "bold-italic")
PAGE_BREAK = re.compile(r"(?im)^ {0,3}\\(?:newpage|pagebreak|clearpage) *$")
ADDRESS = re.compile(r"(?i)https?://[^/\s]|mailto:.|tel:.")
BARE_ADDRESS = re.compile(r"(?i)www\.|[\w.-]+\.(?:com|org|net)(?:/|$)")
UNSPACED = re.compile("[\u0e00-\u0e7f\u3000-\u30ff\u4e00-\u9fff\uff00-\uffef]")
UNSUPPORTED = {
    r"</?[A-Za-z][\w-]*(?:\s[^<>]{0,500})?/?>|<!--": (
        "HTML is printed as it is typed.",
        "Use Markdown, and \\newpage on a line of its own for a new page.",
    ),
    r"~~\S": ("Text cannot be struck through, so ~~ is printed.", "Remove the marks."),
    r"\[\^\w{1,20}\]": ("A footnote is printed as it is typed.", "Put it in the text."),
    r"!\[[^\]]{0,200}\]\(": (
        "This picture's name cannot be read, so it is printed as it is typed.",
        "Write a name that has spaces like ![](<my picture.png>).",
    ),
}


@lru_cache(32)
def parse_markdown(text: str, file: str = "") -> Prose:
    from markdown_it import MarkdownIt

    if len(text) > MAX_CHARACTERS:
        cause = f"This text has {len(text):,} characters; the limit is {MAX_CHARACTERS:,}."
        raise refuse(cause, "Split it.", file)
    # The parser skips what is nested past its own limit, so that lies beyond the one refused here.
    options = {"html": False, "maxNesting": 4 * MAX_DEPTH, "store_labels": True}
    parser = MarkdownIt("commonmark", options).enable("table")
    parser.disable("code")  # an indented paragraph is a paragraph
    parser.block.ruler.before("table", "page", _page_break, {"alt": ["paragraph", "blockquote"]})
    found: dict[str, Any] = {}
    reader = _Reader(file)
    blocks = tuple(reader.blocks(iter(parser.parse(text, found)), 0))
    for label, reference in found.get("references", {}).items():
        if label not in reader.labels:
            cause = f"Nothing refers to {quoted(unquote(reference['href']))}, so it is not printed."
            reader.note(reference["map"][0] + 1, cause, "Write a link like [text](address).")
    return Prose(blocks, file, tuple(reader.notes.values()))


def _page_break(state: Any, line: int, _: int, silent: bool) -> bool:
    if not PAGE_BREAK.match(
        state.src[state.bMarks[line] + state.tShift[line] : state.eMarks[line]]
    ):
        return False
    if not silent:
        state.push("page", "", 0).map = [line, line + 1]
        state.line = line + 1
    return True


class _Reader:
    def __init__(self, file: str) -> None:
        self.file = file
        self.notes: dict[str, Problem] = {}  # the first of each cause
        self.labels: set[str] = set()

    def note(self, line: int, cause: str, mend: str) -> None:
        self.notes.setdefault(cause, Problem(cause, mend, self.file, line))

    def blocks(self, tokens: Iterator["Token"], depth: int) -> Iterator[Block]:
        """Up to the token that closes what holds them."""
        for token in tokens:
            if token.nesting < 0:
                return
            line = token.map[0] + 1 if token.map else 0
            if depth > MAX_DEPTH:
                cause = f"Lists and quotations may nest {MAX_DEPTH} deep; these go deeper."
                raise refuse(cause, "Indent them less.", self.file, line)
            yield from self._block(token, tokens, line, depth)

    def _block(
        self, token: "Token", tokens: Iterator["Token"], line: int, depth: int
    ) -> Iterator[Block]:
        match token.type.removesuffix("_open"):
            case "paragraph" | "heading" as kind:
                inline, _ = next(tokens), next(tokens)
                for block in self._inline(inline.children or (), line):
                    if kind == "heading" and isinstance(block, Paragraph):
                        yield Heading(plain_text(block.runs), int(token.tag[1]), line)
                    else:
                        yield block
            case "blockquote":
                yield Quotation(tuple(self.blocks(tokens, depth + 1)), line)
            case "bullet_list" | "ordered_list" as kind:
                items = []
                while next(tokens).nesting > 0:
                    items.append(tuple(self.blocks(tokens, depth + 1)))
                start = int(token.attrs.get("start", 1)) if kind == "ordered_list" else None
                yield ItemList(tuple(items), start, line)
            case "table":
                yield from self._table(tokens, line)
            case "hr":
                yield Divider(line)
            case "page":
                yield PageBreak(line)
            case _:  # fenced code keeps its lines
                yield Paragraph((Run(token.content.rstrip("\n")),), line)

    def _table(self, tokens: Iterator["Token"], line: int) -> Iterator[Block]:
        """Its pictures and its links' codes follow it."""
        rows: list[list[Runs]] = []
        after: list[Block] = []
        while (token := next(tokens)).type != "table_close":
            if token.type == "tr_open":
                rows.append([])
            elif token.type == "inline":
                blocks = list(self._inline(token.children or (), line, keep_text=True))
                texts = (block.runs for block in blocks if isinstance(block, Paragraph))
                rows[-1].append(sum(texts, ()))
                after += [block for block in blocks if not isinstance(block, Paragraph)]
        yield from (Table(tuple(map(tuple, rows)), line), *after)

    def _inline(
        self, tokens: Sequence["Token"], line: int, *, keep_text: bool = False
    ) -> Iterator[Block]:
        """A picture ends a paragraph. A link that stands alone is printed once, by its code."""
        runs: list[Run] = []
        links: list[WebLink] = []
        marks, opened, at = {"em": 0, "strong": 0}, (0, tokens[0] if tokens else None), line
        for index, token in enumerate(tokens):
            role = ROLES[bool(marks["em"]) + 2 * bool(marks["strong"])]
            self.labels.add(token.meta.get("label", ""))
            if token.tag in marks:
                marks[token.tag] += token.nesting
            elif token.type == "link_open":
                opened = len(runs), token
            elif token.type == "link_close" and opened[1]:
                links += self._link(opened[1], plain_text(runs[opened[0] :]), runs, at)
            elif token.type == "image":
                yield from _paragraph(runs, line)
                runs, title = [], str(token.attrs.get("title", ""))
                yield Illustration(unquote(str(token.attrs["src"])), token.content, title, at)
            elif token.type.endswith("break"):
                around = tokens[index - 1].content[-1:] + tokens[index + 1].content[:1]
                joint = "" if len(UNSPACED.findall(around)) == 2 else " "
                runs.append(Run("\n" if token.type == "hardbreak" else joint, role))
                at += 1
            else:
                runs.append(Run(token.content, role))
                self._check_text(token, at)
        if keep_text or plain_text(runs) != " ".join(link.label for link in links):
            yield from _paragraph(runs, line)
        if links:
            yield Links(tuple(dict.fromkeys(links)), line)

    def _link(self, token: "Token", label: str, runs: list[Run], line: int) -> list[WebLink]:
        address = str(token.attrs["href"])
        address = f"https://{address}" if BARE_ADDRESS.match(address) else address
        if not ADDRESS.match(address):
            cause = f"{quoted(unquote(address))} is not a web address, so it is printed as text."
            self.note(line, cause, "For a QR code, start it with https://.")
            runs += [Run(f" ({unquote(address)})")] if address else []
            return []
        if len(address) > MAX_ADDRESS:
            cause = f"This address has {len(address):,} characters, too many for a QR code."
            raise refuse(cause, f"Keep it to {MAX_ADDRESS}.", self.file, line)
        return [WebLink(str(token.attrs.get("title", "")) or label, address)]

    def _check_text(self, token: "Token", line: int) -> None:
        for pattern, (cause, mend) in UNSUPPORTED.items():
            if token.type == "text" and re.search(pattern, token.content):
                self.note(line, cause, mend)


def _paragraph(runs: Sequence[Run], line: int) -> list[Paragraph]:
    return [Paragraph(tuple(runs), line)] if plain_text(runs) else []
