"""`sandglass demo`: the real bot on a simulated Discord. Only this package imports SimCord."""
