"""Results that are still to be told, the servers that have the bot, and what dates a button."""

import sqlalchemy as sa
from alembic import op

from db.migrations.versions.v0001_tables_and_journal import table_key

revision = "0005"
down_revision = "0004"

_SNOWFLAKE = sa.BigInteger().with_variant(sa.Integer, "sqlite")


def upgrade() -> None:
    op.create_table(
        "untold",
        sa.Column("interaction_id", _SNOWFLAKE, primary_key=True),
        table_key(),
        sa.Column("note", sa.LargeBinary, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "servers", sa.Column("guild_id", _SNOWFLAKE, primary_key=True, autoincrement=False)
    )
    op.create_table(
        "counters",
        sa.Column("name", sa.Text, primary_key=True),
        sa.Column("value", sa.BigInteger, nullable=False),
    )
