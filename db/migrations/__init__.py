"""Alembic migrations. `db.upgrade` runs them whenever a store is opened.

To add one, write `versions/vNNNN_what_it_does.py` with the next number as its `revision`, then
bring `db.schema` and its `REVISION` into line. There are no downgrades: a backup is the way back.
"""
