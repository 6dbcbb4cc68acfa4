"""The montage's forms: they do what the commands do, and publish no secret."""

import json
import re

import pytest

from bot.rules.values import Language
from bot.views.montage.plans import shipped_plans
from tests.play import desert
from tests.play.payloads import walk
from tests.play.stage import TYPED, shows
from tests.play.test_edited_tables import import_edited
from tests.wording import Catalogue, label, says

NEW, MORE, CONFIRM = map(label, ["button-new-montage", "button-more", "button-confirm"])
DIFFICULTY = re.compile("easy|medium|hard|лёгк|средн|тяжёл", re.IGNORECASE)


async def montage_of(stage):
    """Undo rewinds no serial."""
    montage = (await stage.stored()).montage
    actions = tuple(one.but(id=0) for one in montage.actions)
    return montage.but(id=0, round_serial=0, actions=actions)


async def by_command(stage, person, command, **options):
    await person(command, **options)
    montage = await montage_of(stage)
    await stage.gm("table undo")
    return montage


async def test_the_start_form_does_all_that_the_command_does(stage):
    gm, terms = stage.gm, {"title": "Siege", "scene": "Smoke.", "challenges": "Wall (hard)"}
    numbers = {"success_limit": 7, "failure_limit": 4, "rounds": 3}
    await desert.seat_heroes(stage)
    options = {
        "difficulty": "hard",
        "test_difficulty": "easy",
        "secret": False,
        "reuse_skills": True,
    }
    expected = await by_command(stage, gm, "montage start", **terms, **numbers, **options)
    await gm("play")
    await gm.fill(NEW, **terms, difficulty="Hard", ticks=[label("form-start.reuse_skills"), MORE])
    await gm.fill(MORE, **numbers, test_difficulty="Easy")
    await gm.tap(CONFIRM)
    assert await montage_of(stage) == expected


async def test_a_plan_is_adjusted_as_it_starts_and_keeps_the_rest(stage):
    gm, plan = stage.gm, shipped_plans(Language.EN)[1]
    await desert.seat_heroes(stage)
    expected = await by_command(stage, gm, "montage start", plan=plan.title, difficulty="easy")
    await gm("play")
    await gm.pick(label("menu-plans"), plan.title)
    await gm.fill(label("button-adjust-plan"), difficulty="Easy")
    assert await montage_of(stage) == expected


@pytest.mark.parametrize(
    ("move", "aim"), [("test", {"challenge": "Heat"}), ("assist", {"ally": "Val"})]
)
async def test_a_turns_form_does_all_that_its_command_does(stage, move, aim):
    _, jorn, *_ = await desert.start(stage)
    first, more = (
        {"skill": "Climb", "description": "Up!", **aim},
        {"modifier": 3, "bonus": -1, "dice": 9},
    )
    options = {"characteristic": "might", "edges": 2, "banes": 1, **first, **more}
    expected = await by_command(stage, jorn, f"montage {move}", **options)
    opened = await jorn.tap(label(f"move-{move}"))
    await jorn.submit(
        opened, characteristic="Might", ticks=[label("form-turn.bane"), MORE], **first
    )
    await jorn.fill(MORE, edges="2 edges", **more)
    assert await montage_of(stage) == expected


async def test_one_edge_is_a_tick_on_the_first_page(stage):
    _, jorn, *_ = await desert.start(stage, test_difficulty="easy")
    stage.dice.next(5, 5)
    shows(await jorn.fill("Test", characteristic="Might", ticks=label("form-turn.edge")), "+2 = 14")


@pytest.mark.parametrize("move", ["Test", "Assist"])
async def test_with_no_sheet_each_characteristic_is_asked_for_once(stage, move):
    alice, skills = stage.alice, iter(["Climb", "Lift", "Swim"])
    for player in (alice, stage.bob):
        await player("party join")
    await stage.gm("montage start", test_difficulty="easy", rounds=0, success_limit=9)

    async def turn(**typed):
        stage.dice.faces.clear()
        stage.dice.next(6, 6)
        return await alice.fill(move, skill=next(skills), **typed)

    shows(await turn(characteristic="Might", modifier=2), "Might +2")
    await stage.gm("montage next-round")
    asked = await turn(characteristic="Reason")
    assert says("modifier-needed") not in asked.refusal
    page = await alice.tap(MORE)
    assert page.form["components"][0]["label"] == label("form-turn.value_of", name="Reason")
    assert page.fields["modifier"]["required"]
    shows(await alice.submit(page, modifier="-1"), "Reason −1")
    await stage.gm("montage next-round")
    shows(await turn(characteristic="Reason"), "Reason −1")


async def test_the_odds_form_is_anybodys_and_gives_what_the_command_does(stage):
    await desert.start(stage)
    typed = await stage.alice("montage odds", heroes=5, test_difficulty="hard", rounds=3)
    await stage.alice("play")
    await stage.alice.tap(MORE)
    button = label("montage-button-suppose")
    filled = await stage.alice.fill(button, heroes=5, test_difficulty="Hard", rounds=3)
    assert filled.refusal == typed.refusal
    assert says("out-of-range") in (await stage.alice.fill(button, heroes=99)).refusal


TYPED_CHALLENGES = {
    "Chasms (hard, Climb).": [("Chasms", "hard", "")],
    "Heat (easy), Chasms (hard) | Mind the gap": [
        ("Heat", "easy", ""),
        ("Chasms", "hard", "Mind the gap"),
    ],
    "Chasms (hard): a gap": [("Chasms", "hard", "a gap")],
    "Wall (hard: Climb)": [("Wall", "hard", "")],
    "Gate [hard]": [("Gate", "hard", "")],
    "Tower (east)": [("Tower (east)", None, "")],
    "Жара — лёгкая, Обрыв (тяжёлая): моста нет.": [
        ("Жара", "easy", ""),
        ("Обрыв", "hard", "моста нет."),
    ],
}


@pytest.mark.parametrize("language", Language)
@pytest.mark.parametrize("by_form", [False, True])
async def test_typed_challenges_are_understood_and_publish_no_difficulty(stage, by_form, language):
    gm, words = stage.gm, Catalogue(language)
    await gm("table settings", language=str(language))
    await desert.seat_heroes(stage)
    for typed, meant in TYPED_CHALLENGES.items():
        if by_form:
            seen = stage.alice.view()
            await gm("play")
            card = await gm.fill(words.label("button-new-montage"), challenges=typed)
            public = card.refusal.split("🔒")[0]
            assert all(f"**{name}**" in public and text in public for name, _, text in meant)
            assert (stage.alice.view(), DIFFICULTY.search(public)) == (seen, None)
            await gm.tap(words.label("button-confirm"))
        else:
            await gm("montage start", challenges=typed)
        challenges = (await stage.stored()).montage.plan.challenges
        assert [(one.name, one.difficulty, one.description) for one in challenges] == meant
        await stage.alice.tap(words.label("montage-button-details"))
        assert not DIFFICULTY.search(
            json.dumps((await stage.alice.tap(words.label("move-test"))).form, ensure_ascii=False)
        )
        await gm("montage cancel")
    assert not DIFFICULTY.search("".join(post.text for post in stage.alice.sees()))


async def test_a_preview_leads_back_to_the_form_and_starts_only_one_montage(stage):
    gm = stage.gm
    await desert.seat_heroes(stage)
    await gm("table gm")
    await gm("play")
    assert says("unclear-difficulty") in (await gm.fill(NEW, challenges="Chasms hard")).refusal
    (card,) = (await gm.fill(label("button-fix-it"), challenges="Chasms (hard)")).posts
    assert (await gm.tap(label("button-fix-it"), card)).filled["challenges"] == "Chasms (hard)"
    await gm.tap(CONFIRM, card)
    version = await stage.version()
    assert (await gm.tap_again(CONFIRM, card)).refusal
    assert await stage.version() == version


async def test_one_challenge_with_marks_is_previewed_and_its_description_holds_no_secret(stage):
    gm, button = stage.gm, label("button-new-challenge")
    await desert.start(stage)
    await desert.screen(gm, "button-more", "button-challenges")
    refused = await gm.fill(button, name="Gate", description="Barred (hard)")
    assert says("unclear-difficulty") in refused.refusal
    card = await gm.fill(button, name="Gate [hard]: barred")
    assert says("preview-public", count=1) + "\n**Gate**\nbarred" in card.refusal
    shows(await gm.tap(CONFIRM), says("challenge-shown", name="Gate") + "\n> barred")
    refused = await gm("montage challenge", name="Moat (easy), Wall (hard)")
    assert says("one-challenge-at-a-time") in refused.refusal
    assert not DIFFICULTY.search("".join(post.text for post in stage.alice.sees()))


async def test_a_plan_is_imported_started_and_deleted_by_buttons(stage):
    gm, sections = stage.gm, [{"challenges": [{"name": "Fire, Smoke", "description": "Hot"}]}]
    file = (
        "a.ds-montage",
        json.dumps({"name": "Blaze", "scene": "", "sections": sections}).encode(),
    )
    await gm("table gm")
    await desert.screen(gm, "button-plans")
    assert "**Fire, Smoke**\nHot" in (await gm.fill(label("button-import"), file=file)).refusal
    opened = await gm.tap(label("plan-part-scene"))
    await gm.submit(opened, challenges=opened.filled["challenges"] + "\nDog (easy)")
    shows(await gm.tap(label("button-start-plan")), "Fire, Smoke · Dog")
    await desert.screen(gm, "button-more", "button-plans")
    await gm.pick(label("menu-plans"), "Blaze")
    await gm.tap(label("button-delete"))
    assert not (await stage.stored()).prep.plans


async def test_an_action_beyond_the_first_menu_can_be_corrected(stage):
    await desert.start(stage, rounds=0)
    for _ in range(7):
        await stage.gm("montage next-round")
    await desert.screen(stage.gm, "button-more", "button-earlier-actions")
    await stage.gm.pick(label("menu-correct"), "1. Urdonkara")
    shows(await stage.gm.fill(label("button-correct"), note="Asleep"), "Asleep")


def hints(opened):
    fields = (one for one in walk(opened.form["components"]) if one["type"] == TYPED)
    found = {one["custom_id"]: one["placeholder"] for one in fields if one.get("placeholder")}
    assert all(len(line) <= 32 for hint in found.values() for line in hint.splitlines())
    return found


@pytest.mark.parametrize("language", Language)
async def test_every_hint_works_if_it_is_typed_as_shown(stage, language):
    gm, words = stage.gm, Catalogue(language).label
    more, confirm = words("button-more"), words("button-confirm")
    await gm("table settings", language=str(language))
    for player in stage.players:
        await player("party join")
    stage.dice.free(0)

    async def typed_in(person, key, **chosen):
        """On both pages, and whether it changed the table."""
        before, opened = await stage.version(), await person.tap(words(key))
        if "ticks" in opened.fields:
            await person.submit(opened, **hints(opened), **chosen, ticks=more)
            opened, chosen = await person.tap(more), {}
        answer = await person.submit(opened, **hints(opened), **chosen)
        if any(confirm in post.buttons for post in answer.posts):
            await person.tap(confirm)
        return await stage.version() > before

    async def page(*keys):
        await gm("play")
        for key in keys:
            await gm.tap(words(key))

    await page()
    assert await typed_in(gm, "button-new-montage")
    challenges = (await stage.stored()).montage.plan.challenges
    assert [
        (one.uses, one.difficulty, one.hidden, bool(one.description)) for one in challenges
    ] == [
        (1, None, False, False),
        (0, None, False, False),
        (1, "hard", False, True),
        (1, "hard", True, True),
    ]
    assert await typed_in(gm, "button-award")
    might = words("characteristic-might")
    assert await typed_in(stage.alice, "move-test", characteristic=might)
    assert await typed_in(stage.bob, "move-assist", characteristic=might, ally="Dave")
    assert await typed_in(stage.carol, "move-use")
    await page("button-more")
    assert await typed_in(gm, "button-favours")
    await page("button-more", "button-challenges")
    assert await typed_in(gm, "button-new-challenge")
    await page("button-more", "button-plans")
    assert await typed_in(gm, "button-new-plan", title="Hints")
    await page("button-more", "button-odds")
    opened = await gm.tap(words("montage-button-suppose"))
    assert "%" in (await gm.submit(opened, **hints(opened))).refusal


async def test_the_menu_and_the_recap_button_of_the_first_release_still_work(stage):
    await desert.start(stage)
    await import_edited(stage, lambda table: table["montage"].pop("asides"))
    post, serial = stage.gm.sees()[-1], (await stage.stored()).montage.id
    assert says("recap-empty") in (await stage.alice.send_control("m.recap:0", post)).refusal
    for picked, name in (("Dunes", "Dunes"), ("*  *", "")):
        opened = await stage.gm.send_control(f"m.challenges:{serial}", post, values=[picked])
        assert opened.filled["name"] == name


@pytest.mark.parametrize("language", Language)
@pytest.mark.parametrize("button", ["button-new-montage", "button-new-plan"])
async def test_a_name_with_a_tail_is_warned_of_before_it_is_kept(stage, button, language):
    gm, words = stage.gm, Catalogue(language)
    await gm("table settings", language=str(language))
    await gm("plan list" if "plan" in button else "play")
    version, names = await stage.version(), ["Tower (east)", "Стена — жуть"]
    card = await gm.fill(words.label(button), title="Siege", challenges="\n".join([*names, "Moat"]))
    warnings = [line for line in card.refusal.splitlines() if line.startswith("⚠️")]
    assert warnings == [words.label("preview-tail", name=name) for name in names]
    assert await stage.version() == version
    await gm.tap(words.label("button-confirm"))
    assert await stage.version() > version


@pytest.mark.parametrize("language", Language)
async def test_the_faults_of_both_lists_come_in_one_refusal(stage, language):
    gm, words = stage.gm, Catalogue(language)
    await gm("table settings", language=str(language))
    await gm("plan list")
    typed = {"challenges": "Fog (DC 15)\nHeat\nHeat\nWall hard", "twists": "Bog (hrad)"}
    refused = await gm.fill(words.label("button-new-plan"), title="Siege", **typed)
    faults = [line for line in refused.refusal.splitlines() if line.startswith("- ")]
    for fault, quoted in zip(faults, ["DC 15", "Wall hard", "hrad", "Heat"], strict=True):
        assert quoted in fault


@pytest.mark.parametrize("language", Language)
@pytest.mark.parametrize("ended", [False, True])
async def test_a_typed_montage_is_saved_as_a_plan_with_its_twists_hidden(stage, ended, language):
    gm, words = stage.gm, Catalogue(language)
    await gm("table settings", language=str(language))
    await desert.start(stage, challenges="Wall (hard) | High", scene="Sand.", rounds=3)
    await gm("montage challenge", name="Storm (easy)", hidden=True)
    plan = (await stage.stored()).montage.plan
    await gm("montage challenge", name="Storm", hidden=False)
    if ended:
        await gm("montage end")
    seen = stage.alice.view()

    async def save(**typed):
        await gm("play")
        await gm.tap(words.label("button-more"))
        return (await gm.fill(words.label("button-keep-as-plan"), **typed)).refusal

    assert words.says("plan-saved") in await save()
    assert words.says("plan-title-taken") in await save()
    await save(title="Again")
    assert (await stage.stored()).prep.plans == (plan, plan.but(title="Again"))
    assert stage.alice.view() == seen
