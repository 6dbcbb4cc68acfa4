"""The table, its party and its ledger."""

from tests.play import desert
from tests.play.ways.walking import Named, Pick, Reach, Way, Words


async def seated(stage):
    await desert.seat_heroes(stage)
    await stage.gm("ledger set", hero_tokens=2, malice=2)
    await stage.gm("ledger set", victories=1)


async def linked(stage):
    other = stage.guild.create_text_channel("game")
    await stage.gm.at(other)("table gm")
    await stage.gm("table link", channel=other)


gm, player = Way(seated, "gm"), Way(seated, "bob")
table = gm.to("board-party")
keeping = table.to("button-more")
more = player.to("button-more")
card = player.to("button-my-sheet")
anybodys = more.to(Pick("menu-characters", Named("Val")))

REACHED = {
    "play": Reach(player),
    "screen": Reach(gm),
    "help": Reach(
        player.to("button-help"),
        topic=player.to("button-help", Pick("help-menu", "help-topic-privacy")),
    ),
    "table gm": Reach(keeping.to("button-gms")),
    "table settings": Reach(keeping.to("button-settings")),
    "table link": Reach(keeping.to("button-channels", "button-link")),
    "table unlink": Reach(
        Way(linked, "gm").to("board-party", "button-more", "button-channels", "button-unlink")
    ),
    "table undo": Reach(gm.to("button-undo")),
    "table log": Reach(more.to("button-log")),
    "table export": Reach(keeping.to("job-export")),
    "table import": Reach(keeping.to("button-import")),
    "table copy": Reach(keeping.to("button-copy-table")),
    "table delete": Reach(keeping.to("job-delete")),
    "table forget-me": Reach(more.to("job-forget")),
    "party join": Reach(table.to("button-add-character")),
    "party hero": Reach(
        card.to(Words("button-game-sheet", game="Draw Steel")),
        **dict.fromkeys(["might", "agility", "reason", "intuition", "presence"], "characteristics"),
    ),
    "party character": Reach(card.to(Words("button-game-sheet", game="5e")), name=card),
    "party import": Reach(table.to("button-add-character")),
    "party show": Reach(more.to("show-board.party"), name=anybodys.to("button-post")),
    "party away": Reach(card.to("button-go-away"), name=card),
    "party remove": Reach(
        card.to("button-remove-character", "button-remove-character.sure"), name=card
    ),
    "ledger show": Reach(player.to("button-hero-tokens", "button-post")),
    "ledger set": Reach(table.to("button-ledger")),
    "ledger refresh": Reach(table.to("button-deal-tokens")),
    "ledger collect": Reach(table.to("button-collect")),
}
