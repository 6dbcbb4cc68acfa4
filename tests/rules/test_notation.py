"""What `/roll` takes as dice. SANDGLASS_FUZZ sets the number of lines in the fuzzing run."""

import os
import random
import time

import d20
import msgspec
import pytest

import bot.views.checks.results
import bot.views.roll  # noqa: F401  These word the events.
from bot.rules.caps import DICE, DICE_TERMS, DICE_TEXT, DIE_SIDES, OutOfRange, TooMany
from bot.rules.free_roll import roll_of
from bot.rules.games import resolve
from bot.rules.journal import Entry, Story
from bot.rules.sheets import HeroSheet
from bot.rules.typed import dice as plain
from bot.rules.typed.dice import NotDice
from bot.rules.typed.formula import BadDivisor, EndlessRoll
from bot.rules.typed.roll_line import (
    REPEATS,
    EdgesOrBonus,
    LooksLikeDice,
    NoD20,
    NoPowerRoll,
    PowerLine,
    read_line,
)
from bot.rules.typed.throwing import DICE_THROWN, DICE_TOTAL, throw
from bot.rules.values import Language, Question, Refusal
from bot.views.markup import width
from bot.views.narration import narrate
from bot.views.wording import Say
from tests.rules.checks.game import ALICE, Game, sheet


def totals(typed, *faces):
    """Exactly these faces must be thrown."""
    left, line = list(faces), read_line(typed)
    throws = throw(line.formula, lambda _: left.pop(0), line.times)
    assert not left
    return [one.total for one in throws]


@pytest.mark.parametrize(
    ("typed", "faces", "total"),
    [
        *((f"d20+5 {word}", [4, 17], 22) for word in ["adv", "ADV", "advantage", "преим"]),
        *((f"d20+5 {word}", [4, 17], 9) for word in ["dis", "помеха", "с помехой"]),
        *((typed, [4, 17], 22) for typed in ["adv d20+5", "5+d20adv", "к20+5 с преимуществом"]),
        ("d20+5 adv adv dis", [4], 9),
        ("d20+5 # adv", [4], 9),
        ("d20+2d10 adv", [4, 17, 1, 2], 20),
        ("d20+5-1d4 bane", [4, 2], 7),
        *((f"4d6{op}", [2, 6, 1, 5], 13) for op in ["dl1", " dl1", "d1", "pl1", " kh3", "k3"]),
        ("4d6dh1", [2, 6, 1, 5], 8),
        ("4d6k>2", [2, 6, 1, 5], 11),
        ("2d6r1", [1, 4, 1, 3], 7),
        ("2d6 rr1", [1, 4, 1, 3], 7),
        *((f"2d6{op}", [1, 4, 1], 5) for op in ["ro1", "ro", " ro<2", "ro<=1", "ro=1"]),
        ("2d6ro<3", [3, 2, 1], 4),
        *((f"d6{op}", [6, 6, 2], 14) for op in ["!", "e", "e6", "e>=6"]),
        ("2d6mi2", [1, 4], 6),
        *((typed, [3, 4], 70) for typed in ["2d6*10", "2d6 × 10", "10*2d6", "２d6＊10"]),
        ("(1d8+2)*2", [5], 14),
        ("1d8+2*2", [5], 9),
        ("2d6/2", [3, 4], 3),
        ("-2d6/2", [3, 4], -3),
        ("-2d6//2", [3, 4], -4),
        ("d6/2+d6/2", [3, 5], 4),
        ("1d8 [cold] + 2d6[fire] − 1", [5, 3, 4], 11),
        ("d%", [100], 100),
    ],
)
def test_dice_are_read_as_other_bots_read_them(typed, faces, total):
    assert totals(typed, *faces) == [total]


@pytest.mark.parametrize("typed", ["2x 2d6k1", "2x2d6k1", "2#2d6k1", "2 # 2d6k1 # a", "2х 2к6k1"])
def test_a_repeat_gives_each_total(typed):
    assert totals(typed, 1, 2, 6, 3) == [2, 6]


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("1d20+5 sneaking past", "sneaking past"),
        ("1d20+5 Stealth", "Stealth"),
        ("d20 # luck", "luck"),
        ("d20#2nd try, +1d4 — maybe", "2nd try, +1d4 — maybe"),
        ("d20 attack with advantage on Goblin 2", "attack on Goblin 2"),
        ("к20 Ёж крадётся…", "Ёж крадётся…"),
        ("d20 adv at Goblin #2", "at Goblin #2"),
        ("d20, quietly", "quietly"),
        ("d20 (Stealth)", "(Stealth)"),
        ("d20 DC15", "DC15"),
        *((f"d20 {one}", one) for one in ["drop", "red", "damage", "keep", "edge of a cliff"]),
        ("2d10+2 damage", "damage"),
        ("attack 1d20+5", "attack"),
        ("Fireball: 8d6 on the door # DC 15", "Fireball on the door # DC 15"),
        ("attack with advantage d20+5", "attack"),
        ("огненный шар 8к6", "огненный шар"),
        ("Goblin 2 1d20+4", "Goblin 2"),
        ("crit (1d8+2)*2", "crit"),
        ("stats 6x 4d6k3", "stats"),
    ],
)
def test_words_after_the_dice_are_kept_as_typed(typed, words):
    assert read_line(typed).words == words


@pytest.mark.parametrize(
    ("typed", "line"),
    [
        ("2d10+2 bane", PowerLine(2, 0, 1)),
        ("a leap with an edge 2d10+2", PowerLine(2, 1, 0, "a leap")),
        ("2к10−1 помеха", PowerLine(-1, 0, 1)),
        ("2d10 + 2 + 2 edge # a leap", PowerLine(4, 1, 0, "a leap")),
        ("2d10+2 with a double edge", PowerLine(2, 2, 0)),
        ("2d10 edge edge, bane", PowerLine(0, 2, 1)),
        ("2d10+1 2 edges and a bane", PowerLine(1, 2, 1)),
        ("2к10+3 двойная помеха", PowerLine(3, 0, 2)),
        ("2к10 два преимущества", PowerLine(0, 2, 0)),
    ],
)
def test_2d10_with_an_edge_or_a_bane_is_a_test(typed, line):
    assert read_line(typed) == line


REFUSED = {
    LooksLikeDice: [
        *["4d6z2", "4d6 z2", "2d6fire", "1d6 2", "1d20 d4", "2d6x10", "4d6k3 x6", "2d6*1.5"],
        *["d20>=15", "6d10 cs>7", "d6!!", "d6²", "d20, d20", "2d6)", "d6^2", "1.5d6", "2d6 x"],
        *["1d8 cold + 2d6 fire", "d20 stealth +5", "d20 stealth -1", "4d6 stats kh3", "4к6кх3"],
        *["2d6 [fire] kh1", "d20 adv +5", "2d10 edge 2", "2d10 edge+2", "d20 2 adv", "2d6 x 10"],
        *["d20 no advantage", "к20 без помехи", "2к10+2 без преимущества"],
        *["4d6 drop lowest", "d20 plus 5", "2d20 keep the highest", "4к6 без наименьшего"],
        *["attack +5 1d20", "attack no adv d20", "goblin 2 d6", "fire 4d6z2", "x3 2d6"],
    ],
    NotDice: [
        *["1d20+", "d20+str", "(d6", "()", "0d6", "2d6kh3", "2d6k0", "2d6dl2", "d6!>4", "d6!p"],
        *["d6mi", "d6mi<2", "2d6rrl1", "4d6keep", "3x 5", "5 apples", "adv +5", "2d6**2"],
    ],
    EndlessRoll: ["d6rr<7", "d1!", "d2r1r2", "d6e>0", "d1000rr<500rr>499"],
    BadDivisor: ["d6/0", "d6/d4", "d6/(1-1)"],
    NoD20: ["2d6 adv", "2d20kh1 adv"],
    NoPowerRoll: ["d20 edge", "2d10+d4 bane", "2d10*2 edge", "5-2d10 edge", "2x 2d10 edge"],
    EdgesOrBonus: ["2d10 + 2 edges", "2к10+2 помехи"],
}


@pytest.mark.parametrize(
    ("typed", "refusal"), [(typed, kind) for kind, lines in REFUSED.items() for typed in lines]
)
def test_what_is_not_understood_is_refused_before_any_die_is_thrown(typed, refusal):
    with pytest.raises(refusal):
        totals(typed)


@pytest.mark.parametrize(
    ("typed", "cap"),
    [
        ("9" * 90 + "d6", DICE),
        ("60d6*(41d4)", DICE),
        ("d1001", DIE_SIDES),
        ("d6" + "*1" * 20, DICE_TERMS),
        ("21x d6", REPEATS),
        ("0#d6", REPEATS),
        ("4x 100d6", DICE_THROWN),
        ("(1-d1000)*10000*10000", DICE_TOTAL),
    ],
    ids=range(8),
)
def test_a_huge_roll_is_refused_by_its_limit_before_any_die_is_thrown(typed, cap):
    with pytest.raises((TooMany, OutOfRange)) as refused:
        totals(typed)
    assert refused.value.what == cap


@pytest.mark.parametrize("typed", ["d6r1", "20x d6e1"])
def test_dice_that_go_on_and_on_stop_at_the_limit(typed):
    line, thrown = read_line(typed), []
    with pytest.raises(TooMany) as refused:
        throw(line.formula, lambda sides: thrown.append(sides) or 1, line.times)
    assert (refused.value.what, len(thrown)) == (DICE_THROWN, DICE_THROWN.most)


def test_whatever_reads_as_a_bonus_rolls_the_same():
    chance, agreed = random.Random(3), 0
    parts = [*"dкДkhl%+-− 0129", "d6", "2d20", "+2", "kh", "kl1", " d "]
    for seed in range(6000):
        typed = "".join(chance.choices(parts, k=chance.randint(1, 5)))
        try:
            expression = plain.read_dice(typed)
        except Refusal:
            continue
        line = read_line(typed)
        (thrown,) = throw(line.formula, faces_of(seed))
        assert (thrown.total, line.words) == (
            plain.total(plain.roll(expression, faces_of(seed))),
            "",
        )
        agreed += 1
    assert agreed > 500


def faces_of(seed, log=None):
    chance = random.Random(seed)

    def face(sides):
        if log is not None:
            log.append(sides)
        return chance.randint(1, sides)

    return face


def shared_dice(chance):
    """Not `k3` or `d%`, which mean something else to `d20`."""
    count, sides = chance.randint(1, 6), chance.choice([4, 6, 8, 10, 12, 20, 100])
    text = f"{chance.choice(['', '1']) if count == 1 else count}d{sides}"
    for _turn in range(chance.choice([0, 0, 1, 1, 2, 3])):
        face, few = chance.randint(1, sides), chance.randint(1, count)
        text += chance.choice(
            [
                *(f"{name}{rank}{few}" for name in ("k", "ro", "ra") for rank in "hl"),
                *(f"p{rank}{few - 1}" for rank in "hl" if few > 1),
                *(f"{name}{sign}{face}" for name in ("k", "p", "ro", "ra") for sign in "<>"),
                *(f"{name}{face}" for name in ("p", "ro", "ra", "mi", "ma")),
                *["rr1", "rr<3", f"rr{sides}", f"e{sides}", f"e>{sides - 2}", "e1"],
            ]
        )
    return text


def shared_formula(chance, depth=3):
    kind, gap = chance.random(), chance.choice(["", " "])
    if depth == 0 or kind < 0.3:
        value = shared_dice(chance) if chance.random() < 0.7 else str(chance.randint(0, 12))
        return chance.choice(["", "", "", "-", "+"]) + value + chance.choice(["", "", " [fire]"])
    left = shared_formula(chance, depth - 1)
    if kind < 0.4:
        return f"({gap}{left}{gap})"
    if kind < 0.5:  # `d20` divides in floats, which hold only halves and quarters exactly.
        return left + gap + chance.choice(["/2", "/4", "//2", "//3"])
    return gap.join([left, chance.choice("++--*"), shared_formula(chance, depth - 1)])


def test_it_agrees_with_the_d20_package_on_the_notation_that_they_share(monkeypatch):
    chance, roller = random.Random(13), d20.Roller()
    edges = {"": d20.AdvType.NONE, " adv": d20.AdvType.ADV, " dis": d20.AdvType.DIS}

    class Loaded:
        @staticmethod
        def randrange(sides):
            return their_faces(sides) - 1

    monkeypatch.setattr(d20.expression, "random", Loaded)
    for seed in range(2000):
        edge = chance.choice(["", "", "", *edges])
        first = f"1d20{chance.choice(['', 'ro1', 'mi10'])}" if edge else shared_dice(chance)
        typed = f"{first}{chance.choice('+-*')}{shared_formula(chance, chance.randint(0, 2))}"
        words, ours, theirs = chance.choice(["", "", " sneaking past"]), [], []
        their_faces = faces_of(seed, theirs)
        expected = roller.roll(typed + words, allow_comments=True, advantage=edges[edge])
        line = read_line(typed + words + edge)
        (thrown,) = throw(line.formula, faces_of(seed, ours))
        assert (thrown.total, ours) == (expected.total, theirs), typed + edge
        assert line.words == (expected.comment or "").strip(), typed


SCRAPS = [
    *"dкДkhlrope!x×х#%+-−*/()[]<>=,. 0129²٣İß\u0301\u200b\n`@🎲",
    *["d20", "2d10", "100d", "1000", "9" * 12, "kh", "rr", "mi", "20x", " adv", " dis", " edge"],
    *[" bane", " помеха", " double", "Might", "Stealth", " Climb", "Сила", " save", " passive"],
]


def fuzzed_line(chance):
    """Noise, or a good line with a few slips in it."""
    if chance.random() < 0.3:
        return "".join(chance.choices(SCRAPS, k=chance.choice([1, 2, 3, 5, 8, 40])))
    good = [shared_formula(chance), "2d10+2 edge", "Might + Climb", "Stealth +1d4", "9x d20 adv"]
    text = chance.choices(good, [6, 1, 1, 1, 1])[0]
    for _slip in range(chance.randint(0, 3)):
        at = chance.randint(0, len(text))
        scrap = chance.choice(SCRAPS) * chance.choice([1, 1, 1, 2, 45])
        text = text[:at] + scrap + text[at + chance.randint(0, 2) :]
    return text[: DICE_TEXT.most + 1]


def test_any_line_is_a_bounded_roll_or_a_worded_refusal_and_is_quick():
    chance, lines, rolled = random.Random(5), int(os.environ.get("SANDGLASS_FUZZ", "3000")), 0
    table = Game(sheet(3)).table
    hero = table.party[0].but(hero=HeroSheet({"might": 2}, ("Climb",)))
    tables = [table, table.but(party=(hero,)), table.but(party=(hero.but(fifth=None),))]
    decoder = msgspec.json.Decoder(Entry)
    for seed in range(lines):
        typed, thrown, began = fuzzed_line(chance), [], time.process_time()
        try:
            command = roll_of(typed, secret=seed % 5 == 0)
            play = resolve(chance.choice(tables), command, ALICE, faces_of(seed, thrown))
        except Refusal as refusal:
            events = [refusal]
            overrun = getattr(refusal, "what", None) in (DICE_THROWN, DICE_TOTAL)
            assert overrun or not thrown, typed
            for choice in refusal.choices() if isinstance(refusal, Question) else ():
                command.but(**choice.changes)
        else:
            events, rolled = [*play.news, *play.secrets], rolled + 1
            entry = Entry(ALICE.id, Story(tuple(play.news)), tuple(play.secrets))
            assert decoder.decode(msgspec.json.encode(entry)) == entry, typed
        assert time.process_time() - began < 1, typed
        assert len(thrown) <= DICE_THROWN.most, typed
        say = Say(chance.choice(list(Language)))
        assert 0 < sum(width(narrate(event, say)) for event in events) < 8000, typed
    assert 0.15 < rolled / lines < 0.85
