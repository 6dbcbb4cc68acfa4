"""What Discord accepts: its API description, and the totals that the description misses."""

import json
import re

import jsonschema

from bot.views.markup import width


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
    def __init__(self, reference):
        self._document = json.loads((reference / "discord-openapi.json").read_text("utf-8"))

    def check(self, request):
        """Fails on a request with a body that the description has no route for."""
        if request.json is None:
            return
        paths = self._document["paths"]
        routes = [
            path
            for path in paths
            if re.fullmatch(re.sub(r"\{\w+\}", "[^/]+", path), request.path)
            and request.method.lower() in paths[path]
        ]
        route = min(routes, key=lambda path: path.count("{"))
        body = paths[route][request.method.lower()]["requestBody"]
        schema = body["content"]["application/json"]["schema"]
        validator = jsonschema.Draft202012Validator(
            schema | {"components": self._document["components"]}
        )
        payload = json.loads(json.dumps(request.json))
        for attachment in body_of(payload).get("attachments", []):
            # discord.py numbers uploads with integers, as Discord's own guide to uploading does.
            attachment["id"] = str(attachment["id"])
        error = jsonschema.exceptions.best_match(validator.iter_errors(payload))
        assert error is None, f"{request.method} {route}: {error.json_path} {error.message[:300]}"
