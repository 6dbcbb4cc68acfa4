"""A seeded random walk over every command, button, menu and form."""
