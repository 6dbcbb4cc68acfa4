"""`python -m tests.benchmark`: Sandglass beside a bot that does nothing, on loopback."""
