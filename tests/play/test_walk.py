"""The random walk. `SANDGLASS_LONG=1` makes it 200,000 interactions, in parts for `-n` to share.

A night follows from its seed alone: `SANDGLASS_NIGHT=SEED` plays that one again.
"""

import json
import os
from itertools import count
from pathlib import Path
from types import SimpleNamespace

import pytest

from tests.play.payloads import ApiDescription
from tests.play.stage import staged
from tests.play.walk.night import Night
from tests.play.walk.reach import Reach

LONG = bool(os.environ.get("SANDGLASS_LONG"))
AGAIN = os.environ.get("SANDGLASS_NIGHT")
PARTS, EACH, A_NIGHT = (4, 50_000, 1000) if LONG else (1, 1, 1000 if AGAIN else 400)


@pytest.fixture(scope="module")
def description():
    folder = os.environ.get("SANDGLASS_REFERENCE")
    return folder and ApiDescription(Path(folder))


async def play_a_night(folder, seed, reach, description, bugs):
    async with staged(f"sqlite:///{folder}/{seed}.db") as stage:
        reach.learn(stage)
        night = Night(stage, seed, reach, description)
        try:
            await night.play(A_NIGHT, bugs)
        except Exception as error:
            error.add_note(f"SANDGLASS_NIGHT={seed}, interaction {night.count}. The latest:")
            for one in night.trail:
                sent = {key: value for key, value in one["data"].items() if key != "resolved"}
                error.add_note(
                    f"{one['channel']['id']} {json.dumps(sent, ensure_ascii=False):.400}"
                )
            raise


@pytest.mark.parametrize("part", range(PARTS))
async def test_nothing_breaks_and_no_game_is_stuck(
    part, tmp_path, description, bugs, record_property
):
    reach, seeds = Reach(), count(int(AGAIN or part * 1000))
    while reach.sent.total() < EACH:
        await play_a_night(tmp_path, next(seeds), reach, description, bugs)
    if LONG:
        # Chance may leave out one of the rarest, and a few more nights then find it.
        while reach.missed() and reach.sent.total() < EACH * 1.3:
            await play_a_night(tmp_path, next(seeds), reach, description, bugs)
        record_property("walk", str(reach))
        assert reach.missed() == []


def test_the_verdict_on_a_shape_does_not_pass_for_a_longer_text(reference):
    def post(label):
        button = {"type": 2, "style": 1, "custom_id": "play", "label": label}
        body = {"components": [{"type": 1, "components": [button]}]}
        return SimpleNamespace(method="POST", path="/channels/1/messages", json=body)

    description = ApiDescription(reference)
    for length in (79, 80):
        description.check(post("x" * length))
    with pytest.raises(AssertionError):
        description.check(post("x" * 81))
