"""The Time Pool."""

from tests.play.ways.walking import Named, Pick, Reach, Way


async def in_a_dungeon(stage):
    gm = stage.gm
    await gm("table settings", game="fifth")
    for player in stage.players[:2]:
        await player("party character", modifiers="Dex +2, Thieves' tools +4")
    await gm("complication add", text="Bats; Rats")
    await gm("complication add", text="Gas; Steam", place="Cave")
    await gm("place set", name="Well")
    await gm("place enter", name="Well")
    await gm("time event", hour=9, text="Dawn", deadline=True)
    await gm("task extended", name="Lock", actions=3, skill="Thieves' tools", dc=15)
    await gm("task extended", name="Wall", actions=3)
    await stage.bob("effect add", name="Torch")


async def with_a_draw(stage):
    await in_a_dungeon(stage)
    await stage.gm("complication draw")


gm, player = Way(in_a_dungeon, "gm"), Way(in_a_dungeon, "bob")
more = gm.to("button-more")
places = gm.to("time-card.places")
cave = places.to(Pick("time-menu-place", Named("Cave")))
listed, caves = more.to("time-card.complications"), cave.to("time-card.complications")
draw = listed.to("time-card.draw")
events, tasks = more.to("time-listing.events"), more.to("time-button-extended")
effects = player.to("button-more", "time-listing.effects")
alice = more.to("time-card.players", Named("Alice"))
lock = player.to("time-button-work", Named("Lock"))
task = player.to("time-button-task")
noted = more.to("gm-form-advance")

unschedule = events.to(Pick("time-menu-drop", Named("Dawn")))
end = effects.to(Pick("time-menu-end", Named("Torch")))
abandon = tasks.to(Named("Lock"), "time-deed.abandon")
remove = listed.to(Pick("time-menu-remove", Named("Bats")))
enter = places.to(Pick("time-menu-enter", Named("Cave")))

REACHED = {
    "time advance": Reach(
        gm.to("pool-move-advance"),
        **{name: noted.field(name) for name in ("noisy", "hurried", "note")},
    ),
    "time roll": Reach(gm.to("pool-move-roll"), note=more.to("gm-form-roll").field("note")),
    "time spend": Reach(gm.to("gm-form-spend")),
    "time rest": Reach(more.to("pool-move-rest")),
    "time set": Reach(more.to("gm-form-set")),
    "time show": Reach(player.to("button-more", "show-board.time")),
    "time reset": Reach(more.to("time-card.reset", "time-deed.reset")),
    "time event": Reach(events.to("gm-form-event")),
    "time events": Reach(player.to("button-more", "time-listing.events")),
    "time unschedule": Reach(unschedule, text=unschedule),
    "effect add": Reach(
        player.to("time-button-effect"),
        hidden=more.to("time-listing.effects", "time-button-effect").field("hidden"),
    ),
    "effect end": Reach(end, name=end),
    "effect list": Reach(effects),
    "task declare": Reach(
        task,
        **dict.fromkeys(["noisy", "hurried", "instant"], "manner"),
        character=alice.to("time-players.task"),
    ),
    "task wait": Reach(player.to("time-button-wait"), character=alice.to("time-players.wait")),
    "task extended": Reach(tasks.to("gm-form-extended")),
    "task work": Reach(
        lock.to("button-check-detail"),
        name=lock,
        character=alice.to("time-button-work", Named("Wall"), "time-work.start"),
        excused=alice.to("time-button-work", Named("Lock"), "time-work.excused"),
    ),
    "task abandon": Reach(abandon, name=abandon),
    "complication add": Reach(listed.to("gm-form-complications")),
    "complication list": Reach(more.to("time-card.lists")),
    "complication remove": Reach(
        remove, text=remove, place=caves.to(Pick("time-menu-remove", Named("Gas")))
    ),
    "complication clear": Reach(listed.to("time-deed.clear"), place=caves.to("time-deed.clear")),
    "complication draw": Reach(
        draw.to("time-button-chance"), text=draw.to(Pick("time-menu-pick", Named("Rats")))
    ),
    "complication reveal": Reach(Way(with_a_draw, "gm").to("time-button-reveal")),
    "complication import": Reach(listed.to("button-import")),
    "place set": Reach(places.to("gm-form-place")),
    "place enter": Reach(enter, name=enter),
    "place leave": Reach(places.to("time-deed.leave")),
    "place delete": Reach(cave.to("time-deed.delete"), name=cave),
}
