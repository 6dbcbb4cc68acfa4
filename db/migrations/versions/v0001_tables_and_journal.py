"""Tables with their prep, journal and undo states, and the bot's own settings."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None

Snowflake = sa.BigInteger().with_variant(sa.Integer, "sqlite")


def table_key() -> sa.Column[int]:
    owner = sa.ForeignKey("tables.channel_id", ondelete="CASCADE")
    return sa.Column("channel_id", Snowflake, owner, primary_key=True, autoincrement=False)


def upgrade() -> None:
    op.create_table(
        "tables",
        sa.Column("channel_id", Snowflake, primary_key=True, autoincrement=False),
        sa.Column("guild_id", Snowflake, nullable=False),
        sa.Column("parent_id", Snowflake),
        sa.Column("version", sa.BigInteger, nullable=False),
        sa.Column("remind_at", sa.BigInteger),
        sa.Column("erase_at", sa.BigInteger),
        sa.Column("channel_deleted", sa.Boolean, nullable=False),
        sa.Column("state", sa.LargeBinary, nullable=False),
    )
    op.create_index("ix_tables_guild_id", "tables", ["guild_id"])
    for column in ("parent_id", "remind_at", "erase_at"):
        is_set = sa.text(f"{column} IS NOT NULL")
        op.create_index(
            f"ix_tables_{column}", "tables", [column], sqlite_where=is_set, postgresql_where=is_set
        )
    op.create_table("preps", table_key(), sa.Column("prep", sa.LargeBinary, nullable=False))
    op.create_table(
        "journal",
        table_key(),
        sa.Column("version", sa.BigInteger, primary_key=True),
        sa.Column("interaction_id", Snowflake, nullable=False),
        sa.Column("public", sa.Boolean, nullable=False),
        sa.Column("entry", sa.LargeBinary, nullable=False),
        sa.UniqueConstraint("channel_id", "interaction_id"),
    )
    op.create_table(
        "undo_states",
        table_key(),
        sa.Column("slot", sa.Integer, primary_key=True),
        sa.Column("state", sa.LargeBinary, nullable=False),
        sa.Column("prep", sa.LargeBinary),
    )
    op.create_table(
        "settings",
        sa.Column("key", sa.Text, primary_key=True),
        sa.Column("value", sa.Text, nullable=False),
    )
