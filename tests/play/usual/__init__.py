"""Tables of a usual size in mid-play, with names and texts of a usual length in each language."""

from tests.play.usual import channels, checks, exploration, montage

SCENES = [*montage.SCENES, *exploration.SCENES, *checks.SCENES, *channels.SCENES]
