"""Channels that play another channel's table, and the index of who has a character where."""

import json
import re
from collections.abc import Sequence

import sqlalchemy as sa
from alembic import op

from db.migrations.versions.v0001_tables_and_journal import Snowflake, table_key

revision = "0003"
down_revision = "0002"

_TABLES = sa.table("tables", sa.column("channel_id"), sa.column("guild_id"), sa.column("state"))
_PAGE = (
    sa.select(_TABLES.c.channel_id, _TABLES.c.guild_id, sa.cast(_TABLES.c.state, sa.LargeBinary))
    .where(_TABLES.c.channel_id > sa.bindparam("after", type_=sa.BigInteger))
    .order_by(_TABLES.c.channel_id)
    .limit(1000)
)
_MEMBER_ID = re.compile(r"[0-9]{1,20}")


def upgrade() -> None:
    table = sa.ForeignKey("tables.channel_id", ondelete="CASCADE")
    op.create_table(
        "links",
        sa.Column("channel_id", Snowflake, primary_key=True, autoincrement=False),
        sa.Column("guild_id", Snowflake, nullable=False),
        sa.Column("parent_id", Snowflake),
        sa.Column("table_id", Snowflake, table, nullable=False),
        sa.Column("backstage", sa.Boolean, nullable=False),
    )
    for column in ("guild_id", "table_id"):
        op.create_index(f"ix_links_{column}", "links", [column])
    is_set = sa.text("parent_id IS NOT NULL")
    op.create_index(
        "ix_links_parent_id", "links", ["parent_id"], sqlite_where=is_set, postgresql_where=is_set
    )
    owners = op.create_table(
        "owners",
        table_key(),
        sa.Column("member_id", sa.Text, primary_key=True),
        sa.Column("guild_id", Snowflake, nullable=False),
    )
    after = -1
    while page := op.get_bind().execute(_PAGE, {"after": after}).all():
        after = page[-1].channel_id
        if rows := [
            {"channel_id": channel, "guild_id": guild, "member_id": member}
            for channel, guild, state in page
            for member in _owners_in(state)
        ]:
            op.get_bind().execute(owners.insert(), rows)
    op.create_index("ix_owners_guild_id_member_id", "owners", ["guild_id", "member_id"])


def _owners_in(state: bytes) -> Sequence[str]:
    """A damaged table must not keep the others from opening."""
    try:
        owners = {str(one["owner"]) for one in json.loads(state)["table"].get("party", ())}
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        return ()
    return sorted(filter(_MEMBER_ID.fullmatch, owners))
