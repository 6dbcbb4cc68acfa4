"""The Time Pool and everything that it times."""
