"""Readers of the files that users bring: bytes in, the rules' values and remarks out."""
