"""For each command and option, the buttons and fields that reach it from `/play`."""

from tests.play.ways import adventure, checks, exploration, montage, plans, table

AREAS = [table, montage, plans, exploration, adventure, checks]
REACHED = {name: reach for area in AREAS for name, reach in area.REACHED.items()}
