import gc

import pytest
import pytest_asyncio

from tests.wire.trial import LONG, held, long_only


@pytest.fixture
async def trial(tmp_path):
    """With no bot yet."""
    async with held(tmp_path) as trial:
        yield trial


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def shared(tmp_path_factory):
    """One running bot for a module's tests, each of which plays at tables of its own."""
    async with held(tmp_path_factory.mktemp("wire")) as trial:
        await trial.start()
        yield trial


@pytest.fixture(params=["long"] if LONG else ["quick", pytest.param("long", marks=long_only)])
def sized(request):
    """Picks this run's size. The quick run reports each trial's long size as skipped."""
    if LONG:
        # Or a collection over all that earlier trials have kept stops the loopback Discord for
        # seconds, which the deadline would count against the bot.
        gc.unfreeze()
        gc.collect()
        gc.freeze()
    return lambda quick, long: long if request.param == "long" else quick


@pytest.fixture
def figures(request):
    """Notes what a trial measured, for the long run's summary."""
    return lambda **measured: request.node.user_properties.append(("figures", measured))


def pytest_terminal_summary(terminalreporter):
    if not LONG:
        return
    terminalreporter.section("figures")
    for report in terminalreporter.stats.get("passed", ()):
        if measured := dict(report.user_properties).get("figures"):
            counts = (f"{name.replace('_', ' ')} {count:,}" for name, count in measured.items())
            terminalreporter.line(f"{report.head_line}\n    {', '.join(counts)}")
