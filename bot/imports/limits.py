"""The stated limits on a file. They bound the work that any upload can cause."""

from bot.rules.values import Refusal

MEGABYTE = 1024 * 1024
FILE_MEGABYTES = 8
UNPACKED_MEGABYTES = 16
NESTING = 100
JSON_VALUES = 800_000
"""As `weight_of` counts them. Each takes up to 90 bytes while the file is read."""
JSON_KEYS = 20_000
"""Different ones."""
JSON_MEMBERS = 400_000
"""Of all objects together."""
LIST_MEMBERS = 2000
"""Of any list in a JSON file that a reader goes through."""
XML_ELEMENTS = 150_000
XML_ATTRIBUTES = 300_000
TEXT_CHARACTERS = 500_000
"""Of a list, a roll table or a spreadsheet. Other JSON may fill the whole file."""
MARKDOWN_BYTES = MEGABYTE + MEGABYTE // 10
"""As UTF-8. A file that its author's editor calls 1 MB is within it."""
MARKDOWN_LINES = 40_000
MARKDOWN_MARKS = 150_000
"""Asterisks, brackets and the like, each of which costs the parser far more than a letter."""
ROWS = 2000
COLUMNS = 100
WORKSHEETS = 30


class FileTooBig(Refusal):
    megabytes: int = FILE_MEGABYTES


class UnpacksTooBig(Refusal):
    megabytes: int = UNPACKED_MEGABYTES


class NestedTooDeep(Refusal):
    most: int = NESTING


class FileTooComplex(Refusal):
    """More values, elements, sheets or text than any character or list has."""


class MarkdownTooLong(Refusal):
    megabytes: int = MARKDOWN_BYTES // MEGABYTE
    lines: int = MARKDOWN_LINES


class TooManyRows(Refusal):
    most: int = ROWS


class TooManyColumns(Refusal):
    most: int = COLUMNS


def check_size(size: int) -> None:
    if size > FILE_MEGABYTES * MEGABYTE:
        raise FileTooBig


def weight_of(json: str) -> int:
    """What it takes to parse, in values. An object counts as two, and 12 characters as one more."""
    return sum(map(json.count, ",[{{")) + len(json) // 12
