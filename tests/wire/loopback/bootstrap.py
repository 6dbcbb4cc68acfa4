"""`bootstrap URL MODULE ARGUMENTS` runs a module for which the only Discord is on loopback."""

import os
import runpy
import sys
import threading

import discord.gateway
import discord.http
import yarl


def end_with_the_parent():
    os.read(sys.stdin.fileno(), 1)
    os._exit(1)


if __name__ == "__main__":
    origin, module = sys.argv[1:3]
    discord.http.Route.BASE = f"{origin}/api"
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(origin.replace("http", "ws") + "/")
    threading.Thread(target=end_with_the_parent, daemon=True).start()
    del sys.argv[1:3]
    runpy.run_module(module, run_name="__main__", alter_sys=True)
