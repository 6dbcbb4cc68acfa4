"""Readers of the files that users bring: bytes in, the rules' values and remarks out.

`characters`, `lists`, `adventures` and `tables` are named for what they give. They share the rest.
"""
