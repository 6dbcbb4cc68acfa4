"""The exploration views."""
