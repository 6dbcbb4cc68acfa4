"""A member in a channel, and everything that they can send."""

from tests.wire.loopback import payloads
from tests.wire.loopback.interactions import AUTOCOMPLETE, COMMAND, COMPONENT, SUBMIT, Interaction
from tests.wire.loopback.messages import BUTTON, MENU

_SUBCOMMAND, _TEXT, _INTEGER, _BOOLEAN, _USER, _CHANNEL, _FILE = 1, 3, 4, 5, 6, 7, 11
_TEXT_FIELD, _LABEL, _RADIO_GROUP, _CHECKBOX = 4, 18, 21, 23


class Member:
    def __init__(self, channel, name, locale, member_id=None):
        self.id = member_id or payloads.snowflake()
        self.name = name
        self.channel = channel
        self.context = {
            "application_id": str(payloads.APPLICATION),
            "version": 1,
            "attachment_size_limit": 10 << 20,
            "guild_id": str(channel.guild.id),
            "channel_id": str(channel.id),
            "channel": channel.payload,
            "member": payloads.member(self.id, name),
            "locale": locale,
        }

    def at(self, channel):
        return Member(channel, self.name, self.context["locale"], self.id)

    def slash(self, command, /, **options):
        return Interaction(self, COMMAND, _command(command, options))

    def autocomplete(self, command, option, typed="", /, **filled):
        return Interaction(self, AUTOCOMPLETE, _command(command, filled | {option: typed}, option))

    def tap(self, label, on):
        return self.press(on.buttons[label], on)

    def press(self, custom_id, on):
        """By id, as a tap that was on its way when the message lost its buttons."""
        return Interaction(self, COMPONENT, {"custom_id": custom_id, "component_type": BUTTON}, on)

    def pick(self, placeholder, label, on):
        menu = on.menus[placeholder]
        data = {"custom_id": menu["custom_id"], "component_type": MENU}
        return Interaction(self, COMPONENT, data | {"values": [_values(menu, label)[0]]}, on)

    def submit(self, opened, *choices, text=None):
        """As a person does, who knows neither the form's id nor its fields' names.

        Each choice is the start of an option's label, in the first field that offers it. The text
        goes into the roomiest text field. The other fields stay as they were.
        """
        fields = [one["component"] for one in opened.form["components"] if one["type"] == _LABEL]
        given = {}
        for choice in choices:
            offering = [field for field in fields if _values(field, choice)]
            assert offering, f"no field offers {choice}: {fields}"
            given[offering[0]["custom_id"]] = _values(offering[0], choice)[:1]
        if text is not None:
            texts = (field for field in fields if field["type"] == _TEXT_FIELD)
            given[max(texts, key=lambda field: field.get("max_length", 4000))["custom_id"]] = text
        filled = [
            {"type": _LABEL, "component": _filled(field, given.get(field["custom_id"]))}
            for field in fields
        ]
        data = {"custom_id": opened.form["custom_id"], "components": filled}
        return Interaction(self, SUBMIT, data, opened.source)


def _command(command, values, focused=None):
    name, *subcommands = command.split()
    options, members, channels, files = [], {}, {}, {}
    for option, value in values.items():
        kinds = {str: _TEXT, int: _INTEGER, bool: _BOOLEAN, Member: _USER, dict: _FILE}
        if (kind := kinds.get(type(value), _CHANNEL)) == _FILE:
            files[value["id"]], value = value, value["id"]
        elif kind == _USER:
            members[str(value.id)], value = value.context["member"], str(value.id)
        elif kind == _CHANNEL:
            channels[str(value.id)], value = value.payload | {"permissions": "0"}, str(value.id)
        options.append({"name": option, "type": kind, "value": value})
        if option == focused:
            options[-1]["focused"] = True
    for subcommand in subcommands:
        options = [{"name": subcommand, "type": _SUBCOMMAND, "options": options}]
    data = {"id": "1", "name": name, "type": 1, "options": options}
    if files:
        data["resolved"] = {"attachments": files}
    if members or channels:
        users = {key: member["user"] for key, member in members.items()}
        data["resolved"] = {"users": users, "members": members, "channels": channels}
    return data


def _filled(field, given):
    known = {"type": field["type"], "custom_id": field["custom_id"]}
    if field["type"] == _TEXT_FIELD:
        return known | {"value": given or field.get("value") or ""}
    if field["type"] == _CHECKBOX:
        return known | {"value": bool(field.get("default"))}
    chosen = given or [one["value"] for one in field.get("options", ()) if one.get("default")]
    if field["type"] == _RADIO_GROUP:
        return known | {"value": next(iter(chosen), None)}
    return known | {"values": chosen}


def _values(field, label):
    """Of the options whose label starts so, an exact match first."""
    options = sorted(field.get("options", ()), key=lambda option: option["label"] != label)
    return [option["value"] for option in options if option["label"].startswith(label)]
