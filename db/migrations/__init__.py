"""Alembic migrations. `db.upgrade` runs them whenever a store is opened.

To add one, write `versions/vNNNN_what_it_does.py` with the next number as its `revision`, then
bring `db.schema` into line, with its `REVISION` and, if an SQL table changes, `SAME_SCHEMA_SINCE`.
There are no downgrades: a backup is the way back.
"""
