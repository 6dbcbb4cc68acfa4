"""Which commands, controls and forms the bot was sent, and which of them it ever took."""

from collections import Counter
from itertools import chain

from bot.interactions.components import CONTROLS, read_custom_id, tag_of
from bot.views.forms import FORMS, declared_for
from tests.play.monkey import command_tree

COMMAND, TAP, SUGGESTION, FORM = 2, 3, 4, 5
KINDS = {COMMAND: "commands", TAP: "controls", FORM: "forms"}
_NESTING = (1, 2)


def _form_name(declared):
    return f"{tag_of(declared.kind)} {declared.make.__name__}"


def _name(interaction):
    data = interaction["data"]
    if "custom_id" not in data:
        path = [data["name"]]
        while (options := data.get("options")) and options[0]["type"] in _NESTING:
            data = options[0]
            path.append(data["name"])
        return " ".join(path)
    control = read_custom_id(data["custom_id"])
    assert control is not None, data["custom_id"]
    if interaction["type"] == FORM:
        return _form_name(declared_for(control))
    return tag_of(type(control))


class Reach:
    def __init__(self):
        self.sent = Counter()
        """By kind."""
        self.outcomes = Counter()
        self.events = Counter()
        """Restarts and the like."""
        self._all = {}
        self._reached = {kind: Counter() for kind in KINDS}
        self._taken = {kind: set() for kind in KINDS}

    def learn(self, stage):
        menus = [name for name, kind in stage.env.backend.commands[None] if kind != 1]
        forms = map(_form_name, chain(*FORMS.values()))
        self._all = {COMMAND: {*command_tree(stage), *menus}, TAP: {*CONTROLS}, FORM: {*forms}}

    def note(self, interaction, *, refused):
        kind = int(interaction["type"])
        self.sent[kind] += 1
        if kind in KINDS:
            name = _name(interaction)
            self.outcomes["refused" if refused else "taken"] += 1
            self._reached[kind][name] += 1
            if not refused:
                self._taken[kind].add(name)

    def missed(self):
        return sorted(name for kind in KINDS for name in self._all[kind] - {*self._reached[kind]})

    def __str__(self):
        lines = [f"{self.sent.total()} interactions, {self.sent[SUGGESTION]} for suggestions"]
        lines.append(", ".join(f"{n} {name}" for name, n in (self.outcomes + self.events).items()))
        for kind, word in KINDS.items():
            reached, every = self._reached[kind], self._all[kind]
            rarest = ", ".join(f"{name} {n}" for name, n in reached.most_common()[:-6:-1])
            lines.append(f"{len(reached)} of {len(every)} {word} in {self.sent[kind]}; {rarest}")
            if refused := sorted(reached.keys() - self._taken[kind]):
                lines.append(f"  always refused: {', '.join(refused)}")
        return "\n".join([*lines, f"not reached: {', '.join(self.missed()) or 'nothing'}"])
