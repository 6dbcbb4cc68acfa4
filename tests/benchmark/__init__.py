"""`python -m tests.benchmark`: Sandglass beside its past and simpler bots, on loopback."""
