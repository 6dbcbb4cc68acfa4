import asyncio
import signal
import socket

import aiohttp
import pytest


@pytest.mark.parametrize(("by", "language"), [(signal.SIGINT, "en"), (signal.SIGTERM, "ru")])
async def test_the_demo_serves_on_loopback_and_a_signal_leaves_nothing_behind(
    start_demo, tmp_path, by, language
):
    demo = await start_demo("--language", language)
    address = await demo.address()
    assert address.startswith("http://127.0.0.1:")
    async with aiohttp.request("GET", address) as page:
        assert page.status == 200
    assert await files_in(tmp_path)
    assert await demo.stop(by) == 0
    assert await files_in(tmp_path) == []


async def test_a_port_in_use_is_explained(start_demo):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        port = listener.getsockname()[1]
        demo = await start_demo("--port", str(port))
        assert await demo.ends() != 0
    assert f"Can't listen on port {port}" in demo.output


async def files_in(folder):
    return await asyncio.to_thread(lambda: list(folder.iterdir()))
