"""A control as a `custom_id`, and back: `m.pass:12:3`."""

from collections.abc import Mapping
from functools import cache

import msgspec
from msgspec.structs import astuple

from bot.views.layout import Control


@cache
def tag_of(kind: type[Control]) -> str:
    return str(kind.__struct_config__.tag)


def custom_id(control: Control) -> str:
    kind: type = type(control)
    text = tag_of(kind)
    for value in astuple(control):
        text += f":{int(value) if isinstance(value, bool) else value}"
    return text


def read_custom_id(text: str, kinds: Mapping[str, type[Control]]) -> Control | None:
    """None if this version of the bot knows no such control."""
    tag, *fields = text.split(":")
    kind = kinds.get(tag)
    if kind is None:
        return None
    try:
        named = dict(zip(kind.__struct_encode_fields__, fields, strict=False))
        return msgspec.convert(named, kind, strict=False)
    except msgspec.ValidationError:
        return None
