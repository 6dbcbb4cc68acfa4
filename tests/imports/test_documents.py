import io
import time
import zipfile

import pytest

from bot.imports import limits
from bot.imports.adventures.plans import read_plan
from bot.imports.characters.party import read_party
from bot.imports.documents import BrokenJson, EmptyFile, EncodingGuessed, read_json, read_text
from bot.imports.lists.complications import read_complications
from bot.imports.markup import BrokenHtml, plain_text
from bot.imports.remarks import Remarks
from bot.imports.text import DamagedText, NotText, UnknownEncoding
from bot.imports.workbook import FormulaWithoutValue, NotAWorkbook, WorksheetSkipped
from tests.imports.files import as_json, forge_steel_hero, roll_table, workbook

PARTY = [["Name", "Might"], ["Jorn", 2]]
UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", [*UNICODE, "cp1251", "cp866", "koi8-r"])
def test_russian_text_reads_the_same_however_it_was_saved(encoding, ending):
    text = "Имя;Сила;Навыки\nПётр;2;Лазание, Лидерство\n"
    assert read_text(text.replace("\n", ending).encode(encoding), Remarks()) == text


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("Name,Might\nИван,2", "cp1251"),
        ("ИМЯ;СИЛА\nПЁТР;2", "cp1251"),
        ("Name,Might\nJosé,2\nRenée,1", "cp1252"),
        ("1–2 Bats", "cp1252"),
    ],
)
def test_a_few_letters_are_enough_to_tell_a_windows_code_page(text, encoding):
    assert read_text(text.encode(encoding), Remarks()) == text


@pytest.mark.parametrize(
    "data",
    [
        "Name,Might\nЯн,2".encode("cp1251"),
        "Name,Might\nZoë D’Été,2".encode("cp1252"),
        "Крысы".encode("mac-cyrillic"),
        "Летучие мыши\nКрысы ".encode() + b"\xff here",
    ],
    ids=range(4),
)
def test_an_encoding_that_may_be_guessed_wrong_is_never_taken_silently(data):
    assert EncodingGuessed in map(type, read_complications(data).remarks)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("text", ["Rats", "Крысы"])
def test_an_encoding_that_is_certain_needs_no_remark(text, encoding):
    assert read_complications(text.encode(encoding)).remarks == ()


@pytest.mark.parametrize(
    "text",
    [
        'Bats <meta charset="utf-16">\nRats\n',
        '<?xml version="1.0" encoding="utf-16le"?>\nRat\n',
        '<META content="text/html; CHARSET=windows-1251">Крысы',
    ],
)
def test_pasted_markup_that_names_an_encoding_is_not_believed(text):
    assert read_text(text.encode(), Remarks()) == text


def test_the_ctrl_z_with_which_cmd_ends_a_copied_file_is_dropped():
    assert read_json(b"[1]".ljust(200) + b"\x1a") == [1]


@pytest.mark.parametrize("encoding", [*UNICODE, "cp1251"])
def test_json_is_read_in_any_encoding(encoding):
    saved = as_json(roll_table("d2", (1, 1, "Летучие мыши"), (2, 2, "Крысы в стенах"))).decode()
    assert read_complications(saved.encode(encoding)).complications[0].text == "Летучие мыши"


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
def test_utf16_with_no_mark_and_few_letters_is_read_in_its_own_byte_order(encoding):
    assert read_json('{"name": "Пётр"}'.encode(encoding)) == {"name": "Пётр"}


def test_a_code_page_is_refused_where_no_remark_could_name_it():
    with pytest.raises(DamagedText):
        read_json('{"name": "Пётр"}'.encode("cp1251"))


@pytest.mark.parametrize("wrapping", [b"```json\n%s\n```\n", b"// exported today\n%s"])
def test_json_may_come_in_a_code_fence_or_under_a_comment(wrapping):
    assert read_party(wrapping % as_json(forge_steel_hero())).characters[0].name == "Jorn"


@pytest.mark.parametrize(("encoding", "damage"), [("utf-8-sig", b"\xff"), ("utf-8", b"\x00")])
def test_damaged_text_is_refused_by_its_line_and_not_garbled(encoding, damage):
    with pytest.raises(DamagedText) as refused:
        read_text("Летучие мыши\nКрысы ".encode(encoding) + damage + b" here", Remarks())
    assert refused.value.line == 2


@pytest.mark.parametrize(
    ("html", "text"),
    [
        ('<p title="a>b">Bats</p><style>p {}</style><!-- a>b --><p>Rats', "Bats\nRats"),
        ("<tr><td>1</td><td>Bats &amp; rats</td></tr>", "1 Bats & rats"),
        ("They flee at HP<half", "They flee at HP<half"),
        ("Salt &amp; R&D", "Salt & R&D"),
    ],
)
def test_html_gives_the_words_that_it_shows(html, text):
    assert plain_text(html) == text


def test_html_that_is_endlessly_unfinished_or_too_much_takes_no_time():
    start = time.process_time()
    assert plain_text("<a " * 6000)
    with pytest.raises(limits.FileTooComplex):
        read_complications(as_json(roll_table("d99", *[(1, 1, "<" * 20_000)] * 99)))
    assert time.process_time() - start < 2


def test_html_that_cannot_be_parsed_is_refused():
    with pytest.raises(BrokenHtml):
        plain_text("Bats &#" + "9" * 5000 + ";")


def test_broken_json_is_refused_by_its_place():
    with pytest.raises(BrokenJson) as refused:
        read_json(b'{\n  "name": oops}')
    assert (refused.value.line, refused.value.column) == (2, 11)


@pytest.mark.parametrize(
    ("data", "refusal"),
    [
        (b"", EmptyFile),
        (b"\xef\xbb\xbf \r\n", EmptyFile),
        (b"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR", NotText),
        (b"%PDF-1.7", NotText),
        (b"{\\rtf1 Bats}", NotText),
        (b"[1]\x1a", UnknownEncoding),
        (b"[" * 101 + b"]" * 101, limits.NestedTooDeep),
        (b"[" * 200_000, limits.NestedTooDeep),
        (b"[" + b"0," * limits.JSON_VALUES + b"0]", limits.FileTooComplex),
        (b"9" * 5000, limits.FileTooComplex),
    ],
    ids=range(10),
)
def test_what_is_no_json_of_a_sane_size_is_refused(data, refusal):
    with pytest.raises(refusal):
        read_json(data)


def test_json_may_reach_the_limits():
    assert read_json(b"[" * 100 + b"]" * 100)
    assert read_json(b"[1]".ljust(8 * limits.MEGABYTE)) == [1]


@pytest.mark.parametrize("reader", [read_party, read_complications, read_plan, read_json])
def test_every_reader_refuses_more_than_eight_megabytes(reader):
    with pytest.raises(limits.FileTooBig):
        reader(b"{}".ljust(8 * limits.MEGABYTE + 1))


@pytest.mark.parametrize(
    ("data", "refusal"),
    [
        (b"Name,Might\n" + b"Jorn,1\n" * 2000, limits.TooManyRows),
        (b"Name,Might" + b",x" * 100 + b"\nJorn,1", limits.TooManyColumns),
        (b"Name,Might\n" + b"x" * 500_000, limits.FileTooComplex),
        (workbook(Party=[*PARTY, *[[]] * 1998, ["Val"]]), limits.TooManyRows),
        (workbook(Party=[*PARTY, [None] * 100 + [1]]), limits.TooManyColumns),
        (workbook(**{f"S{n}": [] for n in range(31)}), limits.FileTooComplex),
        (workbook(Party=PARTY)[:-200], NotAWorkbook),
        (b"\xd0\xcf\x11\xe0 an old Excel file", NotAWorkbook),
    ],
    ids=range(8),
)
def test_a_spreadsheet_past_its_limits_is_refused(data, refusal):
    with pytest.raises(refusal):
        read_party(data)


def repacked(part, change):
    saved = io.BytesIO()
    with (
        zipfile.ZipFile(io.BytesIO(workbook(Party=PARTY))) as source,
        zipfile.ZipFile(saved, "w", zipfile.ZIP_DEFLATED) as target,
    ):
        for name in source.namelist():
            target.writestr(name, change(source.read(name)) if name == part else source.read(name))
    return saved.getvalue()


def test_a_workbook_that_unpacks_past_the_limit_is_refused():
    with pytest.raises(limits.UnpacksTooBig):
        read_party(repacked("xl/styles.xml", lambda xml: xml + b" " * 16 * limits.MEGABYTE))


def test_a_workbook_of_countless_elements_is_refused():
    def padded(xml):
        return xml.replace(b"</fonts>", b"<font/>" * 20_000 + b"</fonts>")

    with pytest.raises(limits.FileTooComplex):
        read_party(repacked("xl/styles.xml", padded))


def test_a_workbook_with_an_endless_tag_is_refused_but_not_one_with_a_long_text():
    filler = b"x" * limits.MEGABYTE
    assert read_party(repacked("xl/theme/theme1.xml", lambda _: b"<a>%s</a>" % filler))
    with pytest.raises(limits.FileTooComplex):
        read_party(repacked("xl/theme/theme1.xml", lambda _: b'<a b="%s"/>' % filler))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_workbook_that_declares_xml_entities_is_refused(encoding):
    def with_entity(xml):
        return ('<!DOCTYPE x [<!ENTITY a "Val">]>' + xml.decode()).encode(encoding)

    assert read_party(
        repacked("xl/worksheets/sheet1.xml", lambda xml: xml.decode().encode(encoding))
    )
    with pytest.raises(NotAWorkbook):
        read_party(repacked("xl/worksheets/sheet1.xml", with_entity))


def test_a_workbook_names_the_sheets_and_formulas_that_it_leaves_out():
    party = read_party(workbook(Loot=[["Gold", 5]], Party=[*PARTY, ["Val", "=1+1"]]))
    assert [character.name for character in party.characters] == ["Jorn", "Val"]
    assert {WorksheetSkipped("Loot"), FormulaWithoutValue("B3")} <= set(party.remarks)
