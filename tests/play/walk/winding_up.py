"""What it means that a game is not stuck.

With nothing but what `/play` shows, a GM brings the montage to its outcome (or cancels one that
has not begun), closes every check, settles the turn's tasks and abandons the extended ones. Then
they start a montage, a check and a task, as far as the table's settings offer those games.
"""

from bot.interactions.components import read_custom_id
from bot.rules.montage.upkeep import is_under_way, is_unfinished
from bot.rules.values import Board
from bot.views.checks.controls import CheckKind, NewCheck, TapClose
from bot.views.controls import OpenScreen, TakeOffer
from bot.views.exploration import controls as time
from bot.views.montage import controls as montage
from tests.play.payloads import walk
from tests.play.stage import BUTTON, TICK

_MOST_TAPS = 200


def of(kind, /, **fields):
    return lambda one: type(one) is kind and one.but(**fields) == one


class WindingUp:
    def __init__(self, gm, table):
        """`table()` is only for judging: it gives the table as stored."""
        self._gm, self._table = gm, table
        self._answer = None
        self._taps = 0

    async def run(self):
        game = (await self._table()).settings.game
        await self._end_montage()
        await self._end_checks()
        await self._end_tasks()
        if game.draw_steel:
            await self._begin_montage()
        if game.fifth:
            await self._begin_task()
        await self._begin_check(CheckKind.SAVE if game.fifth else CheckKind.TEST)

    def _find(self, *wanted):
        for post in reversed(self._answer.posts):
            for one in walk(post.components if post.private else ()):
                if one["type"] == BUTTON and not one.get("disabled"):
                    control = read_custom_id(one["custom_id"])
                    if any(is_it(control) for is_it in wanted):
                        return one["custom_id"], post
        return None

    def _stuck(self, why):
        buttons = [one.buttons for one in self._answer.posts]
        return f"Stuck: {why}, at\n{self._answer.private}\n{buttons}"

    async def _tap(self, *wanted):
        found, self._taps = self._find(*wanted), self._taps + 1
        assert found, self._stuck("no button leads on")
        assert self._taps < _MOST_TAPS, self._stuck("the buttons lead round in a circle")
        self._answer = await self._gm.send_control(*found)

    async def _open(self, tab, *, more=False):
        self._answer = await self._gm("play")
        if not self._find(of(OpenScreen, tab=tab, page=1)):
            await self._tap(of(OpenScreen, tab=tab, page=0))
        if more:
            await self._tap(of(OpenScreen, tab=tab, page=1))

    async def _submit(self):
        """With its hints, and the first answer to any question."""
        opened, typed = self._answer, {}
        assert opened.form, self._stuck("no form opens")
        for name, field in opened.fields.items():
            if field.get("required", field["type"] != TICK) and not opened.filled[name]:
                hint = opened.choices(name)[0] if "options" in field else field.get("placeholder")
                typed[name] = hint
        self._answer = await self._gm.submit(opened, **typed)
        while self._find(of(TakeOffer)):
            await self._tap(of(TakeOffer))

    async def _end_montage(self):
        rulings = of(montage.SetDifficulty), of(montage.GrantForUse)
        while is_unfinished(table := await self._table()):
            await self._open(Board.MONTAGE)
            if self._find(*rulings):
                await self._tap(*rulings)
                continue
            order = montage.Order.CALL_TIME if is_under_way(table) else montage.Order.CANCEL
            if not self._find(of(montage.Direct, order=order)):
                await self._tap(of(OpenScreen, tab=Board.MONTAGE, page=1))
            await self._tap(of(montage.Direct, order=order))
            if self._find(sure := of(montage.Direct, order=order, sure=True)):
                await self._tap(sure)

    async def _end_checks(self):
        while (await self._table()).checks.open:
            await self._open(Board.CHECK)
            page = 2
            while not self._find(of(TapClose)):
                await self._tap(of(OpenScreen, tab=Board.CHECK, page=page))
                page += 1
            await self._tap(of(TapClose))

    async def _end_tasks(self):
        while (now := (await self._table()).exploration).declarations or now.interrupted:
            await self._open(Board.TIME)
            moves = (time.PoolMove.ADVANCE, time.PoolMove.DROP)
            await self._tap(*(of(time.MovePool, move=move) for move in moves))
        while tasks := (await self._table()).exploration.extended:
            await self._open(Board.TIME, more=True)
            await self._tap(of(time.OpenWork, task=0))
            abandon = of(time.DoDeed, deed=time.Deed.ABANDON)
            if not self._find(abandon):
                await self._tap(*(of(time.OpenWork, task=one.id) for one in tasks))
            await self._tap(abandon)

    async def _begin_montage(self):
        await self._open(Board.MONTAGE)
        await self._tap(of(montage.NewMontage))
        await self._submit()
        assert is_unfinished(await self._table()), self._stuck("no montage starts")

    async def _begin_task(self):
        await self._open(Board.TIME, more=True)
        await self._tap(of(time.OpenWork, task=0))
        await self._tap(of(time.FillGmForm, form=time.GmForm.EXTENDED, subject=0))
        await self._submit()
        assert (await self._table()).exploration.extended, self._stuck("no task starts")

    async def _begin_check(self, kind):
        if not (await self._table()).present:
            return
        await self._open(Board.CHECK)
        await self._tap(of(NewCheck, kind=kind))
        await self._submit()
        assert (await self._table()).checks.open, self._stuck("no check starts")
