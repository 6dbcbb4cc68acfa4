"""Alembic migrations. `db.upgrade` runs them whenever a store is opened."""
