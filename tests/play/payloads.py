"""What Discord accepts: its API description, and the totals that the description misses."""

import json
import re
from bisect import bisect_left
from functools import cache, lru_cache

import jsonschema

from bot.views.markup import width

_VALIDATOR = jsonschema.Draft202012Validator
_FREE_TEXT = {"content", "label", "description", "placeholder", "title", "custom_id", "value"}


def walk(components):
    for component in components:
        yield component
        yield from walk(component.get("components", []))
        if "component" in component:
            yield component["component"]


def body_of(payload):
    """The message or form in a request, which a callback wraps in `data`."""
    return payload.get("data") or payload if isinstance(payload, dict) else {}


def check_totals(payload):
    body = body_of(payload)
    parts = list(walk(body.get("components", [])))
    ids = [part["custom_id"] for part in parts if "custom_id" in part]
    assert len(ids) == len(set(ids))
    assert len(parts) <= 40
    assert sum(width(part.get("content", "")) for part in parts) <= 4000
    for part in parts:
        values = [option["value"] for option in part.get("options", [])]
        assert len(values) == len(set(values))
        assert sum(bool(one.get("default")) for one in part.get("options", [])) <= part.get(
            "max_values", 1
        )
        assert len(part.get("value") or "") <= part.get("max_length", 4000)
    if parts and "title" not in body:
        assert not body.get("content")
        assert not body["allowed_mentions"].get("parse")
        assert not body["allowed_mentions"].get("roles")


class ApiDescription:
    """Validating is slow, so the verdict on each part is kept by its shape."""

    def __init__(self, reference):
        text = (reference / "discord-openapi.json").read_text("utf-8")
        self._document = json.loads(text)
        limits = re.findall(r'"(min|max)Length": *(\d+)', text)
        self._lengths = sorted({int(n) - (end == "min") for end, n in limits} | {10**9})
        self._quick = jsonschema.validators.extend(_VALIDATOR, {"$ref": self._by_reference})
        self._parts = self._quick({"components": self._document["components"]})
        self._fits = lru_cache(50_000)(self._fits)
        self._schema = cache(self._schema)

    def check(self, request):
        """Fails on a request with a body that the description has no route for."""
        if request.json is None:
            return
        route, schema = self._schema(request.method, re.sub(r"\d{15,}", "0", request.path))
        payload = json.loads(json.dumps(request.json))
        for attachment in body_of(payload).get("attachments", []):
            # discord.py numbers uploads with integers, as Discord's own guide to uploading does.
            attachment["id"] = str(attachment["id"])
        if mentions := body_of(payload).get("allowed_mentions", {}).get("users"):
            mentions[:] = map(str, mentions)  # Integers too, from discord.py; Discord takes both.
        if not self._quick(schema).is_valid(self._shape(payload)):
            error = jsonschema.exceptions.best_match(_VALIDATOR(schema).iter_errors(payload))
            assert not error, f"{request.method} {route}: {error.json_path} {error.message[:300]}"

    def _shape(self, part, key=None):
        """Free text is as good as any other that is between the same two limits of length."""
        if isinstance(part, dict):
            return {key: self._shape(one, key) for key, one in part.items()}
        if isinstance(part, list):
            return [self._shape(one) for one in part]
        if isinstance(part, str) and key in _FREE_TEXT:
            below = bisect_left(self._lengths, len(part)) - 1
            return "x" * (self._lengths[below] + 1 if below >= 0 else 0)
        return part

    def _by_reference(self, validator, reference, instance, schema):
        if not self._fits(reference, json.dumps(instance)):
            yield jsonschema.ValidationError(reference)

    def _fits(self, reference, text):
        schema = self._document["components"]["schemas"][reference.rpartition("/")[2]]
        return self._parts.evolve(schema=schema).is_valid(json.loads(text))

    def _schema(self, method, asked):
        paths = self._document["paths"]
        routes = [
            path
            for path in paths
            if re.fullmatch(re.sub(r"\{\w+\}", "[^/]+", path), asked)
            and method.lower() in paths[path]
        ]
        route = min(routes, key=lambda path: path.count("{"))
        schema = paths[route][method.lower()]["requestBody"]["content"]["application/json"][
            "schema"
        ]
        return route, schema | {"components": self._document["components"]}
