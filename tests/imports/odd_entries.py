"""Entries of every kind that an edited table file can hold, made from the types alone."""

import random
import re

from msgspec import inspect

from bot.rules.journal import kinds_of
from bot.rules.values import News, Secret

HOSTILE = "<@&7> @everyone [a](https://a.example) \n# b"
TEXTS = ["", "1", "1", HOSTILE, "Stealth", "я" * 3000]
NUMBERS = [0, 0, 1, 1, 2, 3, 20, -1, 10**7, -(10**7), 10**12]
KINDS = [("news", kind) for kind in kinds_of(News)] + [
    ("secrets", kind) for kind in kinds_of(Secret)
]


def odd(info, chance):
    match info:
        case inspect.StructType():
            parts = {one.encode_name: odd(one.type, chance) for one in info.fields}
            tag = {info.tag_field: info.tag} if info.tag_field else {}
            return list(parts.values()) if info.array_like else tag | parts
        case inspect.UnionType():
            return odd(chance.choice(info.types), chance)
        case inspect.CollectionType():
            length = max(info.min_length or 0, min(info.max_length or 3, chance.randrange(4)))
            return [odd(info.item_type, chance) for _ in range(length)]
        case inspect.TupleType():
            return [odd(one, chance) for one in info.item_types]
        case inspect.DictType():
            pairs = range(chance.randrange(3))
            return {odd(info.key_type, chance): odd(info.value_type, chance) for _ in pairs}
    return _odd_scalar(info, chance)


def _odd_scalar(info, chance):
    match info:
        case inspect.EnumType():
            return chance.choice(list(info.cls)).value
        case inspect.LiteralType():
            return chance.choice(info.values)
        case inspect.IntType():
            number = chance.choice(NUMBERS)
            most = info.le if info.lt is None else info.lt - 1
            number = number if most is None else min(number, most)
            return number if info.ge is None else max(number, info.ge)
        case inspect.StrType(pattern=None):
            return chance.choice(TEXTS)[: info.max_length].ljust(info.min_length or 0, "a")
        case inspect.StrType():
            return next(one for one in ("1", "1/1/1", "") if re.search(info.pattern, one))
        case inspect.BoolType():
            return chance.random() < 0.5
        case inspect.NoneType():
            return None
    raise TypeError(info)


def odd_entries(where, kind):
    chance, info = random.Random(kind.__name__), inspect.type_info(kind)
    for _ in range(300):
        events = {where: [odd(info, chance)]}
        story = {"news": events.pop("news", []), "undone": chance.random() < 0.2}
        yield {"actor": "1", "story": story, **events}
