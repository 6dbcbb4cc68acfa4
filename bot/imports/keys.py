"""A file of our own, held to its type key by key, so that no slip of an editor is silent."""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import Any

from msgspec import inspect
from rapidfuzz import fuzz, process

from bot.imports.documents import WithRepeatedKey
from bot.imports.remarks import excerpt
from bot.rules.caps import TITLE
from bot.rules.typed.names import fold, near_misses, tidy
from bot.rules.values import Refusal

LONGEST_TEXT = 20_000
"""Far past every cap. A longer one is not worth tidying."""
_TAG = "type"


class BrokenTableFile(Refusal):
    where: str


class UnknownKey(Refusal):
    where: str
    nearest: str


class RepeatedKey(Refusal):
    where: str


def tidied(document: object, kind: type) -> object:
    """Its text gets the cleaning that typed text does, in place. Values are msgspec's to refuse."""
    return _tidied(document, _shape(kind), "")


def path(where: str, key: str) -> str:
    return f"{where}.{key}".removeprefix(".")


@cache
def _shape(kind: type) -> inspect.Type:
    return inspect.type_info(kind)


def _tidied(value: object, shape: inspect.Type, where: str) -> object:
    shapes = shape.types if isinstance(shape, inspect.UnionType) else (shape,)
    if isinstance(value, str):
        return _text(value, shapes, where)
    if isinstance(value, dict):
        _tidy_object(value, shapes, where)
    elif isinstance(value, list):
        for at, member in zip(range(len(value)), _members(value, shapes, where), strict=False):
            value[at] = _tidied(value[at], member, f"{where}[{at}]")
    return value


def _text(value: str, shapes: Sequence[inspect.Type], where: str) -> str:
    """A name or a title is one line."""
    caps = (one.max_length for one in shapes if isinstance(one, inspect.StrType))
    most = next(caps, None) or LONGEST_TEXT
    if len(value) > LONGEST_TEXT or len(text := tidy(value, multiline=most > TITLE.most)) > most:
        raise BrokenTableFile(where)
    return text


def _members(value: list[Any], shapes: Sequence[inspect.Type], where: str) -> list[inspect.Type]:
    for shape in shapes:
        match shape:
            case inspect.CollectionType() if len(value) <= (shape.max_length or len(value)):
                return [shape.item_type] * len(value)
            case inspect.TupleType():
                return list(shape.item_types)
            case inspect.StructType(array_like=True) if len(value) <= len(shape.fields):
                return [field.type for field in shape.fields]
    raise BrokenTableFile(where)


def _tidy_object(value: dict[str, Any], shapes: Sequence[inspect.Type], where: str) -> None:
    if isinstance(value, WithRepeatedKey):
        raise RepeatedKey(path(where, excerpt(value.key)))
    known = _known(value, shapes, where)
    pairs = list(value.items())
    value.clear()
    for written, member in pairs:
        is_known = isinstance(known, dict) and written in known
        key = written if is_known else tidy(written[:LONGEST_TEXT])
        here = path(where, key if is_known else excerpt(key) or '""')
        if key in value:
            raise RepeatedKey(here)
        if isinstance(known, dict) and key not in known:
            raise UnknownKey(here, _nearest(key, known))
        value[key] = _tidied(member, known[key] if isinstance(known, dict) else known, here)


def _known(
    value: dict[str, Any], shapes: Sequence[inspect.Type], where: str
) -> dict[str, inspect.Type] | inspect.Type:
    """The shape under each of its keys, or one for all if any key will do."""
    for shape in shapes:
        match shape:
            case inspect.DictType(key_type=inspect.EnumType(cls=keys)):
                return {key.value: shape.value_type for key in keys}
            case inspect.DictType():
                return shape.value_type
            case inspect.StructType(array_like=False) if _is_of(value, shape, shapes):
                return _fields(shape)
    if not any(isinstance(one, inspect.StructType) and one.tag_field for one in shapes):
        raise BrokenTableFile(where)
    if _TAG not in value and (slips := near_misses(_TAG, map(excerpt, value))):
        raise UnknownKey(path(where, slips[0]), _TAG)
    raise BrokenTableFile(path(where, _TAG))


def _is_of(value: dict[str, Any], shape: inspect.StructType, shapes: Sequence[object]) -> bool:
    """The tag may be left out only where there is one kind to choose from."""
    if shape.tag is None or _TAG in value:
        return shape.tag in (None, value.get(_TAG))
    return sum(isinstance(one, inspect.StructType) for one in shapes) == 1


def _fields(shape: inspect.StructType) -> dict[str, inspect.Type]:
    tag: dict[str, inspect.Type] = {_TAG: inspect.StrType()} if shape.tag else {}
    return tag | {field.encode_name: field.type for field in shape.fields}


def _nearest(key: str, known: Iterable[str]) -> str:
    found = process.extractOne(excerpt(key), list(known), scorer=fuzz.ratio, processor=fold)
    return found[0] if found else ""
