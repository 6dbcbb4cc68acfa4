"""Any plan that a table can hold, as a strategy. Its words are those that a reader looks for."""

from hypothesis import strategies as st

from bot.rules.caps import NAME, NOTE, PASSAGE, TITLE
from bot.rules.draw_steel.power_roll import Difficulty
from bot.rules.montage.plan import Challenge, MontageDifficulty, OutcomeTexts, Plan, Section
from bot.rules.montage.planning import read_picture
from bot.rules.typed.names import fold, tidy
from bot.rules.typed.vocabulary import CHARACTERISTICS, HERO_SKILLS

PIECES = [
    *["Gate", "the ford", "Мост", "ёж", "Straße", "Run.", "Help!", "12", "1.", "😀", "hard", "x2"],
    *["(hard)", "(if Gate was successful)", "DC 15", "Montage", "(montage)", "Twist", "Phase 2:"],
    *["Total Success:", "Notes:", "Difficulty", "Suggested Skills: Climb", "Особое:", "Исходы"],
    *["Suggested Characteristics: Might", "success limit 4", "on a consequence,", "test twice"],
    *[
        "After round 1,",
        "or",
        "climb",
        "Navigation",
        "‹",
        "›",
        "**",
        "<br>",
        "%%",
        "[[a]]",
        "{{b}}",
    ],
    *'*_`#>|:.,;-—()[]\\&!"«»\n',
    *"      ",
]


def texts(cap, *, multiline=False):
    pieces = st.lists(st.sampled_from(PIECES), max_size=6).map("".join)
    raw = st.one_of(pieces, pieces, st.text(max_size=12), pieces.map(lambda text: text * 40))
    return raw.map(lambda text: tidy(tidy(text, multiline=multiline)[: cap.most], multiline=True))


names = texts(TITLE).filter(bool)
passages = texts(PASSAGE, multiline=True)
difficulties = st.none() | st.sampled_from(Difficulty)
terms = st.sampled_from([*CHARACTERISTICS.terms, *HERO_SKILLS.terms]) | texts(NAME).filter(bool)
addresses = st.from_regex(r"https://[a-z]{1,5}\.example/[!-~]{0,12}", fullmatch=True).map(
    read_picture
)


@st.composite
def _plans(draw):
    phases = draw(st.lists(names, max_size=3, unique_by=fold))
    challenges = []
    for name in draw(st.lists(names, max_size=5, unique_by=fold)):
        challenge = st.builds(
            Challenge,
            st.just(name),
            st.integers(0, 3),
            difficulties,
            st.booleans(),
            texts(NOTE),
            st.lists(terms, max_size=4, unique=True).map(tuple),
            notes=passages,
            consequence=texts(NOTE),
            after=st.sampled_from(["", *(one.name for one in challenges)]),
            section=st.sampled_from(["", *phases]),
            due=st.integers(0, 2),
        )
        challenges.append(draw(challenge))
    limits = st.none() | st.integers(1, 50)
    return Plan(
        draw(names),
        draw(passages),
        draw(st.sampled_from(MontageDifficulty)),
        draw(limits),
        draw(limits),
        draw(st.integers(0, 50)),
        draw(difficulties),
        tuple(draw(st.permutations(challenges))),
        OutcomeTexts(draw(passages), draw(passages), draw(passages)),
        notes=draw(passages),
        twist_notes=draw(passages),
        picture=draw(st.just("") | addresses),
        sections=tuple(Section(name, draw(passages)) for name in phases),
    )


plans = _plans()
