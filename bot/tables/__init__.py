"""Runs one command on one table: order, duplicates, saving and undo."""
