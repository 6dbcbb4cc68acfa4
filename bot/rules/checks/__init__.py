"""Checks: fifth-edition ones, and Draw Steel tests outside a montage."""
