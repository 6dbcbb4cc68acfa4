from tests.play.ways.exploration import places
from tests.play.ways.walking import Reach

REACHED = {
    "adventure import": Reach(places.to("adventure-button.import")),
    "adventure export": Reach(places.to("adventure-button.export")),
}
