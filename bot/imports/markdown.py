"""Markdown as GMs write it for GitHub, Obsidian and the Homebrewery, as a flat list of blocks."""

import re
from collections.abc import Iterator, Sequence
from enum import Enum, auto
from functools import cache
from typing import TYPE_CHECKING

from bot.imports.limits import (
    MARKDOWN_BYTES,
    MARKDOWN_LINES,
    MARKDOWN_MARKS,
    FileTooComplex,
    MarkdownTooLong,
)
from bot.rules.caps import PICTURE
from bot.rules.typed.names import tidy
from bot.rules.values import Value

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.token import Token


class Shape(Enum):
    HEADING = auto()
    PARAGRAPH = auto()
    ITEM = auto()
    """A list item's first paragraph. Its later ones are paragraphs of the same depth."""
    TABLE = auto()
    CODE = auto()


class Box(Enum):
    QUOTE = auto()
    """A blockquote, or the Homebrewery's box of descriptive text."""
    ASIDE = auto()
    """An Obsidian callout of another kind, such as `[!secret]`."""
    STATS = auto()
    """A creature's stat block that is marked as one."""
    VERBATIM = auto()
    """An export's mark on notes that look like something else."""


class Block(Value):
    """Its texts are plain: without emphasis, links or tags."""

    shape: Shape
    line: int
    """Of the file, from 1."""
    text: str = ""
    depth: int = 0
    """A heading's level, or else how many lists it is in."""
    marker: str = ""
    """An ordered item's number, or a code fence's language."""
    lead: str = ""
    """The words in bold or italics that it starts with, which may be all of it."""
    bold: bool = False
    """The lead is bold, and not only italic."""
    rows: tuple[tuple[str, ...], ...] = ()
    """A table's, of which the first is its header and may be blank."""
    pictures: tuple[str, ...] = ()
    """Their https addresses."""
    box: Box | None = None
    box_line: int = 0
    """Where its box starts, which tells two boxes apart."""


class Document(Value):
    blocks: Sequence[Block]
    title: str = ""
    """From the front matter."""


VERBATIM = "only-notes"
"""The class of that box."""

_FRONT_MATTER = re.compile(r"(?s)---[ \t]*\n(?=[\w-]+:)(.{0,20000}?)\n(?:---|\.\.\.) *(?=\n|\Z)")
_TITLE = re.compile(r"^title: *(.+)", re.MULTILINE)
_UNSEEN = {"<!--": "-->", "%%": "%%", "<style": "</style>", "<script": "</script>"}
_UNSEEN_START = re.compile(r"(?<!\\)(?:<!--|%%|<style|<script)")
_LAYOUT = re.compile(
    r"\\(?:page|column)\w*(?: *\{.*)?|:+|\{[^{}]*\}|\^[\w-]+"
    r"|\{\{(?:pageNumber|footnote|artist)\b.*\}\}"
)
_OPENER = re.compile(r"\{\{([^{} ]*)|<div\b([^<>]*)>", re.IGNORECASE)
_CLOSER = re.compile(r"\}\}|</div>(?: *<br ?/?>)*", re.IGNORECASE)
_BOXED = re.compile(r"(?:\{\{([^{} ]*) (.+)\}\}|<div\b([^<>]*)>(.+)</div>)", re.IGNORECASE)
_DESCRIPTIVE = re.compile(r"descripti|read-?aloud|boxed", re.IGNORECASE)
_STATS = re.compile(r"monster|stat-?block", re.IGNORECASE)
_NOT_READ = re.compile(r"\b(?:footnote|pageNumber|artist|toc|index|watermark)\b")
_TIGHT_HEADING = re.compile(r"^(#{2,6})(?=[^\s#])|^(#)(?=[^\s#]+ [^#]*$)")
_BOLD_LINE = re.compile(r"(\*\*|__)(?:(?!\1).)+\1[.:]?")
_CALLOUT = re.compile(r"\[!([\w-]+)\][+-]? *(.*)\n?")
_QUOTING = re.compile(rf"quote|cite|read|recite|narrat|{_DESCRIPTIVE.pattern}", re.IGNORECASE)
_WIKI = re.compile(r"(?<!\\)(!?)\[\[(?:[^\[\]|]{1,200}\||#)?([^\[\]|]{1,200})\]\]")
_SPAN = re.compile(r"(?<!\\)\{\{[^{} ]{0,100}(?: ([^{}]{0,2000}))?\}\}|(?<=\)) ?\{[^{}]{1,300}\}")
_MARKUP = re.compile(r"[\\*_`\[<&~\n]|\{\{|==")
_HIGHLIGHT = re.compile(r"(?<![\\=])==([^\s=][^=]{0,1000})(?<![\s\\])==")
_STRESSED_WORDS = re.compile(r" (\*{1,3})([^\W_][\w ()'’,+-]{0,80}?(?<! ))\1(?![^ ,.;:!?])")
"""In mid-sentence, where the stress is dropped anyway. They are half of the parser's work."""
_TAG = re.compile(r"</?([a-zA-Z][a-zA-Z0-9]*)")
_BREAKS = {"br", "p", "div", "li", "tr", "hr", "summary", *(f"h{level}" for level in range(1, 7))}
_KNOWN_TAG = re.compile(
    "a|b|i|u|s|em|strong|span|img|sup|sub|small|big|font|center|mark|code|pre|ul|ol|table|thead|"
    f"tbody|td|th|details|blockquote|section|figure|figcaption|{'|'.join(_BREAKS)}",
    re.IGNORECASE,
)
_SOURCE = re.compile(r"""\bsrc=["']([^"']+)""")
_BRACKET_COSTS = 8
_WRAPPED_AT = 50
_LONGEST_UNDERLINED = 80


@cache
def _parser() -> "MarkdownIt":
    """Loaded with the first file. GMs indent prose, and write Markdown straight after a tag."""
    from markdown_it import MarkdownIt

    parser = MarkdownIt("commonmark").enable(["table", "strikethrough"])
    return parser.disable(["code", "html_block"])


def read_markdown(text: str) -> Document:
    if len(text.encode(errors="replace")) > MARKDOWN_BYTES or text.count("\n") > MARKDOWN_LINES:
        raise MarkdownTooLong
    if sum(map(text.count, "*_`<>|&~\\")) + _BRACKET_COSTS * text.count("[") > MARKDOWN_MARKS:
        raise FileTooComplex
    title, text = "", text.replace("\N{NO-BREAK SPACE}", " ")
    if front := _FRONT_MATTER.match(text):
        title = tidy(named[1]).strip("\"'") if (named := _TITLE.search(front[1])) else ""
        text = "\n" * front[0].count("\n") + text[front.end() :]
    lines, boxes = _unboxed(_seen(text).split("\n"))
    tokens: list[Token] = []
    parser, links = _parser(), dict[str, object]()
    parser.block.parse("\n".join(lines), parser, links, tokens)
    return Document([*_blocks(tokens, boxes, links)], title)


def _seen(text: str) -> str:
    """Without comments and styles, and with every line where it was."""
    kept, at, unclosed = [], 0, set[str]()
    for start in _UNSEEN_START.finditer(text):
        if start.start() < at or start[0] in unclosed:
            continue
        end = text.find(_UNSEEN[start[0]], start.end())
        if end < 0:
            unclosed.add(start[0])
            continue
        kept += [text[at : start.start()], "\n" * text.count("\n", start.start(), end)]
        at = end + len(_UNSEEN[start[0]])
    return "".join([*kept, text[at:]])


_Boxes = dict[int, tuple[Box, int]]


def _unboxed(lines: list[str]) -> tuple[list[str], _Boxes]:
    """The Homebrewery's `{{…}}` and `<div>`s are no Markdown. Gives the box of each line in one."""
    boxes: _Boxes = {}
    opened: list[tuple[Box | None, int, bool]] = []
    for at, line in enumerate(lines):
        bare = line.strip()
        box, start, unread = opened[-1] if opened else (None, 0, False)
        if _CLOSER.fullmatch(bare):
            lines[at] = ""
            del opened[-1:]
        elif opener := _OPENER.fullmatch(bare):
            lines[at], classes = "", opener[1] or opener[2] or ""
            inner = (box, start) if box else (_box_of(classes), at + 1)
            opened.append((*inner, unread or bool(_NOT_READ.search(classes))))
        elif unread or _LAYOUT.fullmatch(bare):
            lines[at] = ""
        elif (whole := _BOXED.fullmatch(bare)) and (own := _box_of(whole[1] or whole[3] or "")):
            lines[at], boxes[at] = f"> {whole[2] or whole[4]}", (own, at + 1)
        else:
            lines[at] = _TIGHT_HEADING.sub(r"\1\2 ", line) if line[:1] == "#" else line
            boxes |= {at: (box, start)} if box else {}
    return lines, boxes


def _box_of(classes: str) -> Box | None:
    if VERBATIM in classes:
        return Box.VERBATIM
    if _STATS.search(classes):
        return Box.STATS
    return Box.QUOTE if _DESCRIPTIVE.search(classes) else None


def _blocks(  # noqa: C901  One case for each kind of token.
    tokens: Sequence["Token"], boxes: _Boxes, links: dict[str, object]
) -> Iterator[Block]:
    quotes: list[tuple[Box, int]] = []
    rows: list[list[str]] | None = None
    depth, marker, line = 0, None, 0
    for before, token in zip([None, *tokens], tokens, strict=False):
        line = token.map[0] if token.map and rows is None else line
        made: Sequence[Block] = ()
        match token.type:
            case "blockquote_open":
                quotes.append(quotes[-1] if quotes else (Box.QUOTE, line + 1))
            case "blockquote_close":
                quotes.pop()
            case "list_item_open":
                depth, marker = depth + 1, token.info
            case "list_item_close":
                depth, marker = depth - 1, None
            case "table_open":
                rows = []
            case "tr_open" if rows is not None:
                rows.append([])
            case "inline" if rows is not None:
                rows[-1].append(_inline(token.content, 0, links).text)
            case "table_close" if rows is not None:
                made, rows = [Block(Shape.TABLE, line + 1, rows=tuple(map(tuple, rows)))], None
            case "fence":
                code = "\n".join(one.rstrip() for one in token.content.splitlines()).strip("\n")
                made = [Block(Shape.CODE, line + 1, code, marker=tidy(token.info))]
            case "inline" if before and _is_heading(before, token):
                heading = _inline(token.content, line + 1, links)
                made = [heading.but(shape=Shape.HEADING, depth=int(before.tag[1]))]
            case "inline" if quotes and (callout := _CALLOUT.match(token.content)):
                quotes[-1] = (Box.QUOTE if _QUOTING.match(callout[1]) else Box.ASIDE, line + 1)
                title, rest = _inline(callout[2], line + 1, links), token.content[callout.end() :]
                made = [title.but(depth=depth), *_paragraphs(rest, line + 2, depth, None, links)]
            case "inline":
                made = [*_paragraphs(token.content, line + 1, depth, marker, links)]
                marker = None
        box, start = boxes.get(line) or (quotes[-1] if quotes else (None, 0))
        for block in made:
            if block.text or block.rows or block.pictures:
                yield block.but(box=box, box_line=start) if box else block


def _is_heading(opening: "Token", inline: "Token") -> bool:
    """A rule straight under a paragraph was not meant to make a heading of it."""
    short = "\n" not in inline.content and len(inline.content) <= _LONGEST_UNDERLINED
    return opening.type == "heading_open" and (opening.markup[0] == "#" or short)


def _paragraphs(
    source: str, line: int, depth: int, marker: str | None, links: dict[str, object]
) -> Iterator[Block]:
    """A line that is all bold stands by itself, since it may be a heading."""
    first, _, rest = source.partition("\n")
    if marker is not None:
        yield _inline(source, line, links).but(shape=Shape.ITEM, depth=depth, marker=marker)
    elif rest and _BOLD_LINE.fullmatch(first.strip()):
        yield _inline(first, line, links).but(depth=depth)
        yield _inline(rest, line + 1, links).but(depth=depth)
    else:
        yield _inline(source, line, links).but(depth=depth)


def _inline(source: str, line: int, links: dict[str, object]) -> Block:
    source = _STRESSED_WORDS.sub(r" \2", source)
    if not _MARKUP.search(source):
        return Block(Shape.PARAGRAPH, line, tidy(source))
    if "[[" in source:
        source = _WIKI.sub(lambda link: "" if link[1] else link[2], source)
    if "==" in source:
        source = _HIGHLIGHT.sub(r"\1", source)
    if "{" in source:
        source = _SPAN.sub(r"\1", source)
    parser, tokens = _parser(), list["Token"]()
    parser.inline.parse(source, parser, links, tokens)
    tokens = [one for one in tokens if one.content or one.type != "text"]
    pieces: list[str] = []
    pictures: list[str] = []
    lead, stressed, bold = None, 0, False
    for at, token in enumerate(tokens):
        if token.tag in ("strong", "em"):
            stressed += token.nesting
            bold |= lead is None and token.tag == "strong"
        else:
            pieces.append(_piece(token, pieces, tokens[at + 1 : at + 2], pictures))
        if lead is None and not stressed and (pieces or at):
            lead = "".join(pieces) if tokens[0].tag in ("strong", "em") else ""
    text = tidy("".join(pieces), multiline=True)
    lead = tidy(lead or "", multiline=True)
    shown = tuple(one for one in pictures if is_picture(one))
    return Block(Shape.PARAGRAPH, line, text, lead=lead, bold=bold and bool(lead), pictures=shown)


def _piece(token: "Token", before: list[str], after: Sequence["Token"], pictures: list[str]) -> str:
    match token.type:
        case "softbreak":
            return " " if after and _runs_on("".join(before[-6:]), after[0]) else "\n"
        case "hardbreak":
            return "\n"
        case "image":
            pictures.append(str(token.attrs["src"]))
            return ""
        case "code_inline":
            return token.content.removeprefix("dice:").strip()
        case "html_inline" if (tag := _TAG.match(token.content)) and _KNOWN_TAG.fullmatch(tag[1]):
            pictures += _SOURCE.findall(token.content)
            cell = " " if tag[1].lower() in ("td", "th") else ""
            return "\n" if tag[1].lower() in _BREAKS else cell
    return token.content


def _runs_on(before: str, after: "Token") -> bool:
    """Whether a line was only wrapped. Obsidian shows every line break, and GitHub none."""
    line = before.rpartition("\n")[2].rstrip()
    cut_short = len(line) >= _WRAPPED_AT and line[-1] not in '.!?:…"”»)' and after.tag != "strong"
    return cut_short or after.content[:1].islower()


def is_picture(address: str) -> bool:
    return len(address) <= PICTURE.most and bool(
        re.fullmatch(r"https://[\w.-]+(:\d+)?/[!-~]*", address, re.ASCII)
    )


_SPECIAL = re.compile(r"[\\*_`\[\]<>|~&{}#]|%(?=%)|(?<=%)%|=(?==)|^[-+=:^]")
_NUMBERED = re.compile(r"^(\d+)([.)])")


def escaped(text: str) -> str:
    """On one line, and so that it is read back as it is, in a paragraph, a heading or a cell."""
    return _NUMBERED.sub(r"\1\\\2", _SPECIAL.sub(r"\\\g<0>", text)).replace("\n", "<br>")
