"""A field at its default is not stored, so a default that changed would change stored games."""

import json
from pathlib import Path

import msgspec
from msgspec import NODEFAULT
from msgspec.inspect import Field, StructType, Type, type_info

from bot.tables.record import FORMAT, Record, decode_record

RECORDED = Path(__file__).with_name("defaults.json")


def stored_classes(part, found):
    if isinstance(part, StructType):
        if part.cls in found:
            return found
        found.add(part.cls)
    if isinstance(part, Type | Field):
        part = msgspec.structs.astuple(part)
    for inner in part if isinstance(part, tuple) else ():
        stored_classes(inner, found)
    return found


def stored_defaults():
    defaults = {}
    for kind in stored_classes(type_info(Record), set()) - {Record}:
        of_kind = {
            field.encode_name: default
            for field in msgspec.structs.fields(kind)
            for make in [field.default_factory]
            if (default := field.default if make is NODEFAULT else make()) is not NODEFAULT
        }
        if of_kind:
            defaults[f"{kind.__module__.split('.')[2]}.{kind.__name__}"] = of_kind
    return json.loads(msgspec.json.encode(defaults))


def test_every_default_is_as_recorded():
    """Record a new field's default. Never change one that a release has stored by."""
    assert stored_defaults() == json.loads(RECORDED.read_text())


def test_a_record_states_its_format_and_leaves_out_defaults():
    stored = json.loads(Record().state)
    assert (stored["format"], stored["table"]) == (FORMAT, {"prep": {}})
    assert decode_record(Record().state, None) == Record()
