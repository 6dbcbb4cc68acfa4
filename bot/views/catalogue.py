"""The Fluent catalogues in `bot/locales`."""

from collections.abc import Mapping
from functools import cache, lru_cache
from importlib.resources import files

from fluent.runtime import FluentBundle
from fluent.syntax import FluentParser

from bot.rules.values import Language

Argument = str | int

_LONGEST_SELECTOR = 30
"""No text that chooses a variant is longer."""


def sources(language: Language) -> list[str]:
    folder = files("bot") / "locales" / language
    catalogues = sorted(folder.iterdir(), key=lambda file: file.name)
    return [file.read_text(encoding="utf-8") for file in catalogues if file.name.endswith(".ftl")]


@cache
def _bundle(language: Language) -> FluentBundle:
    bundle = FluentBundle([language], use_isolating=False)
    for source in sources(language):
        # The bundle keeps the syntax tree, which is megabytes smaller without positions.
        bundle.add_resource(FluentParser(with_spans=False).parse(source))
    return bundle


@cache
def has(language: Language, key: str) -> bool:
    name, _, attribute = key.partition(".")
    bundle = _bundle(language)
    return bundle.has_message(name) and (
        not attribute or attribute in bundle.get_message(name).attributes
    )


def phrase(language: Language, key: str, arguments: Mapping[str, Argument] | None = None) -> str:
    """The message `key`, or its attribute if that is `key.attribute`.

    Long arguments are put in afterwards: Fluent refuses them, and they would spoil the cache.
    """
    if not arguments:
        return _formatted(language, key, ())
    # A refusal may quote a NUL, which must not split.
    long = {
        name: one
        for name, one in arguments.items()
        if isinstance(one, str) and (len(one) > _LONGEST_SELECTOR or "\0" in one)
    }
    if not long:
        return _formatted(language, key, tuple(arguments.items()))
    short = {**arguments, **{name: f"\0{name}\0" for name in long}}
    parts = _formatted(language, key, tuple(short.items())).split("\0")
    parts[1::2] = [long[name] for name in parts[1::2]]
    return "".join(parts)


@lru_cache(maxsize=2048)
def _formatted(language: Language, key: str, arguments: tuple[tuple[str, Argument], ...]) -> str:
    name, _, attribute = key.partition(".")
    bundle = _bundle(language)
    message = bundle.get_message(name)
    pattern = message.attributes[attribute] if attribute else message.value
    assert pattern is not None
    text, errors = bundle.format_pattern(pattern, dict(arguments))
    if errors:
        raise LookupError(f"{language}/{key}: {errors[0]}")
    return str(text)
