"""Everything that a command can do, a button or a form can do. The cases come from the tree."""

import pytest

from tests.play.monkey import command_tree
from tests.play.ways import AREAS, REACHED
from tests.play.ways.walking import entries_of, walk
from tests.wording import says

SCENES = {
    way.scene: None
    for reach in REACHED.values()
    for way in (reach.way, *map(reach.of, reach.options))
}
DEAD_ENDS = ["gm-only", "unknown-control", "stale", "something-broke", "nothing-to-change"]


async def test_every_command_has_its_way_and_no_way_names_what_is_gone(stage):
    tree = command_tree(stage)
    assert sum(len(area.REACHED) for area in AREAS) == len(REACHED)
    assert sorted(tree.keys() ^ REACHED.keys()) == []
    for name, reach in REACHED.items():
        assert reach.options.keys() <= {option["name"] for option in tree[name]}, name


@pytest.mark.parametrize("scene", SCENES, ids=lambda one: f"{one.__module__[16:]}.{one.__name__}")
async def test_each_way_leads_to_its_button_and_has_a_field_for_each_option(stage, scene):
    stage.dice.free(0)
    await scene(stage)
    tree, wanted = command_tree(stage), {}
    for name, reach in REACHED.items():
        wanted.setdefault(reach.way, {})
        for option in (one["name"] for one in tree[name]):
            way = reach.of(option)
            wanted.setdefault(way, {})[f"/{name} {option}"] = way.entry
    for way, entries in wanted.items():
        if way.scene is scene:
            before = await stage.version()
            end = await walk(stage, way)
            assert [key for key in DEAD_ENDS if says(key) in end.private] == [], str(way)
            found = await entries_of(getattr(stage, way.who), end) | {""}
            assert {one for one, entry in entries.items() if entry not in found} == set(), str(way)
            if "button-undo" not in way.steps:
                for _ in range(await stage.version() - before):
                    await stage.gm("table undo")
