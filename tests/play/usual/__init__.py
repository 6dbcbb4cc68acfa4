"""Tables of a usual size in mid-play, with names and texts of a usual length in each language."""

from tests.play.usual import adventure, channels, checks, exploration, montage

SCENES = [*montage.SCENES, *exploration.SCENES, *adventure.SCENES, *checks.SCENES, *channels.SCENES]
