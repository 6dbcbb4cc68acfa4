"""The one reader of Markdown."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.imports.limits import FileTooComplex, MarkdownTooLong
from bot.imports.markdown import Box, Shape, escaped, read_markdown
from bot.rules.typed.names import tidy


def blocks(text):
    return read_markdown(text).blocks


def texts(text):
    return [one.text for one in blocks(text)]


@pytest.mark.parametrize(
    ("written", "read"),
    [
        ("**Crows** and a [wyvern](https://example.org/w)", ["Crows and a wyvern"]),
        (
            "[[Bailiff Orme|The bailiff]] and `dice: 1d4` men ![[map.png]]",
            ["The bailiff and 1d4 men"],
        ),
        ("A <b>bold</b> <name><br>line &amp; ~~more~~", ["A bold <name>\nline & more"]),
        ("Seen <!-- not\n\nthis --> too %%nor this%%\n<style>\n.a{}\n</style>", ["Seen", "too"]),
        (
            "One\n\\page\n{{footnote Part 1}}\n:\n{{toc\n- a\n}}\nTwo {{big words}}",
            ["One", "Two words"],
        ),
        ("The door is\nlocked.\nDie: d4", ["The door is locked.\nDie: d4"]),
        (f"{'word ' * 12}a DC\n15 check", [f"{'word ' * 12}a DC 15 check"]),
        ("**3. Склеп**\nТемно.", ["3. Склеп", "Темно."]),
        ("    An indented paragraph.", ["An indented paragraph."]),
        ("> [!note]- Read this\n> Cold.", ["Read this", "Cold."]),
    ],
)
def test_markup_leaves_only_its_words(written, read):
    assert texts(written) == read


def test_front_matter_gives_a_title_and_every_block_keeps_its_line():
    read = read_markdown('---\ntitle: "Moor"\ntags: a\n---\n##Day\n\n1. Crows\n   - Many\n')
    assert read.title == "Moor"
    assert [(one.shape, one.line, one.depth, one.marker) for one in read.blocks] == [
        (Shape.HEADING, 5, 2, ""),
        (Shape.ITEM, 7, 1, "1"),
        (Shape.ITEM, 8, 2, ""),
    ]


@pytest.mark.parametrize(
    ("written", "box"),
    [
        ("> Cold.\n>\n> Wet.", Box.QUOTE),
        ("{{descriptive,wide\nCold.\n\nWet.\n}}", Box.QUOTE),
        ('<div class="description">\nCold.\n\nWet.\n</div>', Box.QUOTE),
        ("{{monster,frame\n## Cold.\n{{stats\nWet.\n}}\n}}", Box.STATS),
        ("{{note\nCold.\n\nWet.\n}}", None),
    ],
)
def test_a_box_holds_its_blocks_and_no_others(written, box):
    *inside, after = blocks(f"{written}\n\nAfter.")
    assert [(one.text, one.box) for one in inside] == [("Cold.", box), ("Wet.", box)]
    assert len({one.box_line for one in inside}) == 1
    assert after.box is None


def test_a_block_knows_its_lead_its_cells_and_its_https_pictures():
    lead, italic, table, picture = blocks(
        "- **Dunes:** Sand. *Special:* x\n\n_All of it._\n\n"
        "| d4 | A |\n|-|-|\n| **1** | b \\| c |\n\n"
        "![a](https://example.org/a.png){width:1px} ![b](b.png) ![c](http://example.org/c.png)"
    )
    assert (lead.lead, lead.bold, italic.lead, italic.bold) == ("Dunes:", True, "All of it.", False)
    assert table.rows == (("d4", "A"), ("1", "b | c"))
    assert (picture.text, picture.pictures) == ("", ("https://example.org/a.png",))


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.text("aЯ1 \n\\*_`[]()<>!|~&{}#%-+=:^.;", max_size=25))
def test_escaped_text_is_read_back_as_it_was(text):
    text = tidy(text, multiline=True)
    if text:
        for form in ("{}", "> {}", "- {}", "## {}"):
            assert texts(form.format(escaped(text))) == [text]
        assert blocks(f"| a |\n|-|\n| {escaped(text)} |")[0].rows[1] == (text,)


@pytest.mark.parametrize(
    ("text", "refusal"),
    [
        ("я" * 600_000, MarkdownTooLong),
        ("a\n" * 50_000, MarkdownTooLong),
        ("[" * 200_000, FileTooComplex),
    ],
    ids=["bytes", "lines", "marks"],
)
def test_a_file_past_a_limit_is_refused_unparsed(text, refusal):
    with pytest.raises(refusal):
        read_markdown(text)
