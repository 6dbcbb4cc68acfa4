"""What happened in exploration, where a message named after the event is not enough."""

import math

from bot.rules.exploration import events
from bot.rules.exploration.known_effects import effect_label
from bot.rules.exploration.public import PublicExtendedTask
from bot.rules.exploration.state import HOUR, TOKEN_MINUTES, Due, Effect, Event, Task
from bot.rules.values import Term
from bot.views.dice import d20_result
from bot.views.markup import Markup, bold, dotted, escape, join, quoted, shortened, small
from bot.views.narration import narrate
from bot.views.wording import Say, key_of


def clock_text(minute_of_day: int, say: Say) -> Markup:
    return say("clock-about", clock=typed_clock(minute_of_day))


def typed_clock(minute_of_day: int) -> str:
    return f"{minute_of_day // HOUR:02}:{minute_of_day % HOUR:02}"


def effect_text(effect: Effect, say: Say) -> Markup:
    label = effect_label(effect.name, effect.on, say.language)
    return join(": ", [label, ending(effect.minutes, say)])


def ending(minutes: int, say: Say) -> Markup:
    """What will happen to it, since the rules keep no countdown."""
    if minutes <= TOKEN_MINUTES:
        return say("effect-until-advance")
    if minutes <= HOUR:
        return say("effect-until-clear")
    hours, rest = divmod(minutes, HOUR)
    if rest > TOKEN_MINUTES:
        return say("effect-until-clears", count=math.ceil(minutes / HOUR))
    whole = say.duration(hours * HOUR)
    return say("effect-hours-and-advance", hours=whole) if rest else whole


def event_text(event: Event, due: Due | None, say: Say, most: int | None = None) -> Markup:
    """The first release logged an event with no `due`."""
    text = shortened(event.text, most) if most else event.text
    when = due_text(due, say) if due else say("event-due.logged", hour=event.hour)
    return say("event-at-hour", when=when, text=text, repeat=event.repeat)


def due_text(due: Due, say: Say) -> Markup:
    away = say("event-due", left=say.duration(due.minutes)) if due.minutes else say("event-due.now")
    if due.clock is None:
        return away
    return say("event-due.at", clock=typed_clock(due.clock), away=away)


def task_text(name: str, task: Task | None, say: Say, most: int | None = None) -> Markup:
    if task is None:
        return say("task-waits", name=name)
    effect = task.effect and effect_label(task.effect.name, "", say.language)
    marks = [
        say("task-noisy") if task.noisy else None,
        say("task-hurried") if task.hurried else None,
        say("task-creates", effect=effect) if effect else None,
    ]
    what = shortened(task.what, most) if most else task.what
    return with_marks(join(": ", [name, what]), marks)


def post_link(task: Task | None, say: Say) -> Markup | None:
    if task is None or task.post is None:
        return None
    return Markup(f"[{say('task-post')}](https://discord.com/channels/{task.post})")


def check_name(term: Term, say: Say, *, blind: bool) -> Markup:
    return with_marks(escape(say.term(term)), [say("task-blind") if blind else None])


def with_marks(text: Markup, marks: list[Markup | None]) -> Markup:
    return Markup(f"{text} ({join(', ', marks)})") if any(marks) else text


@narrate.register
def _(news: events.TimeAdvanced, say: Say) -> Markup:
    return join(" ", [say(f"time-advanced.{news.pace}"), news.note])


@narrate.register
def _(news: events.AttentionDrawn, say: Say) -> Markup:
    return join(" ", [say("attention-drawn"), news.note])


@narrate.register
def _(news: events.TimeSpent, say: Say) -> Markup:
    return say("time-spent", duration=say.duration(news.minutes), tokens=news.tokens)


@narrate.register
def _(
    news: events.ActivityStopped | events.ActivityContinued | events.ActivityDropped, say: Say
) -> Markup:
    return say(key_of(type(news)), duration=say.duration(news.minutes))


@narrate.register
def _(news: events.PoolRolled, say: Say) -> Markup:
    faces = dotted(*(bold("1") if face == 1 else str(face) for face in news.faces))
    verdict = say("pool-trouble" if news.complication else "pool-calm")
    tokens = len(news.faces)
    lost = say("pool-token-lost", before=tokens, after=tokens - 1) if news.token_lost else None
    return join("\n", [verdict, small(dotted(Markup(f"🎲 {faces} ({say.name(news.die)})"), lost))])


@narrate.register
def _(news: events.HourLogged, say: Say) -> Markup:
    clock = None if news.clock is None else clock_text(news.clock, say)
    return dotted(say("hour-logged", hour=news.hour), clock)


@narrate.register
def _(news: events.PoolSet, say: Say) -> Markup:
    if news.die and news == events.PoolSet(die=news.die):
        return say("pool-set.only-die", die=say.name(news.die))
    changes = [
        None if news.tokens is None else say("pool-set.tokens", count=news.tokens),
        news.die and say("pool-set.die", die=say.name(news.die)),
        None if news.hours is None else say("pool-set.hours", count=news.hours),
    ]
    return say("pool-set", changes=join(", ", changes))


@narrate.register
def _(news: events.ClockSet, say: Say) -> Markup:
    if news.clock is None:
        return say("clock-set.off")
    return say("clock-set", clock=typed_clock(news.clock))


@narrate.register
def _(news: events.DeadlineSet, say: Say) -> Markup:
    return say("deadline-set", event=event_text(news.event, news.due, say))


@narrate.register
def _(news: events.EventHappened, say: Say) -> Markup:
    if news.clock is None:
        return say("event-happened", hour=news.hour, text=news.text)
    return say("event-happened.at", clock=typed_clock(news.clock), text=news.text)


@narrate.register
def _(secret: events.EventScheduled, say: Say) -> Markup:
    return say("event-scheduled", event=event_text(secret.event, secret.due, say))


@narrate.register
def _(event: events.EffectStarted | events.HiddenEffectStarted, say: Say) -> Markup:
    return say("effect-started", effect=effect_text(event.effect, say))


@narrate.register
def _(event: events.EffectEnded | events.HiddenEffectEnded, say: Say) -> Markup:
    return say("effect-ended", effect=effect_label(event.name, event.on, say.language))


@narrate.register
def _(news: events.TaskDeclared, say: Say) -> Markup:
    return task_text(news.name, news.task, say)


@narrate.register
def _(news: events.TaskSetAside, say: Say) -> Markup:
    effect, what = news.task.effect, shortened(news.task.what, 80)
    line = say("task-set-aside", name=news.name, what=what)
    label = effect and effect_label(effect.name, "", say.language)
    return join(" ", [line, say("task-set-aside.effect", effect=label) if label else None])


@narrate.register
def _(news: events.ToolsOnTrust, say: Say) -> Markup:
    return small(say("tools-on-trust", name=news.name, term=say.term(news.term)))


@narrate.register
def _(news: events.TaskResolved, say: Say) -> Markup:
    task = dotted(task_text(news.name, news.task.but(effect=None), say), post_link(news.task, say))
    if news.roll:
        return d20_result(dotted(task, say.term(news.roll.term)), news.roll, news.succeeded, say)
    key = "task-check-unrolled.blind" if news.blind else "task-check-unrolled"
    return dotted(Markup(f"▸ {task}"), news.check and say(key, term=say.term(news.check)))


@narrate.register
def _(news: events.TaskCheckCalled, say: Say) -> Markup:
    term = check_name(news.term, say, blind=news.blind)
    return say("task-check-called", name=news.name, term=term)


@narrate.register
def _(news: events.TaskCheckRolled | events.TaskCheckSeen, say: Say) -> Markup:
    who = dotted(bold(news.name), say.term(news.roll.term))
    return d20_result(who, news.roll, news.succeeded, say)


@narrate.register
def _(news: events.ExtendedTaskSet, say: Say) -> Markup:
    return say("extended-task-set", task=extended_text(news, say))


def extended_text(task: events.ExtendedTaskSet | PublicExtendedTask, say: Say) -> Markup:
    terms = dict.fromkeys(term for term in (task.skill, task.tool) if term)
    marks = [join(", ", map(say.term, terms)), say("task-noisy") if task.noisy else None]
    return with_marks(join(" ", [task.name, f"{task.progress}/{task.actions}"]), marks)


@narrate.register
def _(news: events.TaskWorkedOn, say: Say) -> Markup:
    if news.roll is None:
        return say("task-worked-on", name=news.name, task=news.task)
    return d20_result(dotted(bold(news.name), news.task), news.roll, None, say)


@narrate.register
def _(news: events.TaskProgressed, say: Say) -> Markup:
    key = "task-progressed" if news.succeeded else "task-progressed.failed"
    if news.progress >= news.actions:
        key = "task-progressed.done"
    line = say(key, task=news.task, progress=news.progress, actions=news.actions)
    if news.roll is None:
        return Markup(f"▸ {line}")
    return d20_result(dotted(line, say.term(news.roll.term)), news.roll, news.succeeded, say)


@narrate.register
def _(secret: events.ComplicationDrawn, say: Say) -> Markup:
    """The screen repeats an action's first line, and already shows the text."""
    return join("\n", [say("complication-drawn"), quoted(secret.text)])


@narrate.register
def _(news: events.ComplicationRevealed, say: Say) -> Markup:
    return join("\n", [say("complication-revealed"), quoted(news.text)])
