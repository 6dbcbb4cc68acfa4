"""Sandglass: the rules, and everything between them and Discord."""
