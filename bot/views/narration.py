"""Events and refusals as lines of text. Each game registers those that need more than a message."""

from collections.abc import Iterable
from enum import StrEnum
from functools import singledispatch

from bot.rules.journal import Entry, Story
from bot.rules.play import GmSeated
from bot.rules.typed.lookup import NotFound
from bot.rules.values import Choice, Term
from bot.views.layout import Button, Row, in_rows
from bot.views.markup import Markup, join, quoted
from bot.views.wording import Say


@singledispatch
def narrate(event: object, say: Say) -> Markup:
    return say.describe(event)


@singledispatch
def recall(event: object, say: Say) -> Markup:
    """As an undo names it."""
    return narrate(event, say)


@singledispatch
def buttons_of(event: object, say: Say) -> list[Button]:
    """What a result carries with it, and keeps after its board has moved on."""
    return []


@singledispatch
def pictures_of(event: object) -> list[str]:
    return []


@narrate.register
def _(refusal: NotFound, say: Say) -> Markup:
    missing = say(f"missing-{refusal.kind.name}", typed=refusal.typed)
    if refusal.guesses:
        return join(" ", [missing, say("did-you-mean", names=say.listing(refusal.guesses))])
    if refusal.known:
        return join(" ", [missing, say("choose-from", names=say.listing(refusal.known))])
    return join(" ", [missing, say(f"missing-{refusal.kind.name}.none")])


def choice_label(choice: Choice, say: Say) -> str:
    label = choice.label
    name = say.label(label) if isinstance(label, StrEnum) else say.term(Term(label))
    return say.plain(choice.key, name=name, number=choice.number) if choice.key else name


def story_lines(story: Story, say: Say) -> list[Markup]:
    if not story.undone:
        return [narrate(news, say) for news in story.news]
    seated = [narrate(news, say) for news in story.news if isinstance(news, GmSeated)]
    return seated + _undone([recall(news, say) for news in story.of_the_game().news], say)


def story_rows(story: Story, say: Say) -> list[Row]:
    return [] if story.undone else rows_of(story.news, say)


def rows_of(events: Iterable[object], say: Say) -> list[Row]:
    """Their buttons, each once, in as few rows as hold them."""
    buttons = {button.control: button for event in events for button in buttons_of(event, say)}
    return in_rows(list(buttons.values()))


def secret_lines(entry: Entry, say: Say) -> list[Markup]:
    lines = [join(" ", ["🔒", narrate(secret, say)]) for secret in entry.secrets]
    return _undone(lines, say) if entry.story.undone else lines


def _undone(lines: list[Markup], say: Say) -> list[Markup]:
    return [say("undone"), *map(quoted, lines)] if lines else []
