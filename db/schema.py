"""The SQL tables. A change here needs a migration, and a test holds the two together."""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
    UniqueConstraint,
    text,
)

REVISION = "0005"
"""The latest migration. A database that has it is opened without loading Alembic."""
SAME_SCHEMA_SINCE = "0001"
"""The latest migration that changed an SQL table. Later ones add tables, or mark new documents."""

metadata = MetaData(
    naming_convention={
        "pk": "pk_%(table_name)s",
        "fk": "fk_%(table_name)s_%(column_0_N_name)s",
        "uq": "uq_%(table_name)s_%(column_0_N_name)s",
        "ix": "ix_%(table_name)s_%(column_0_N_name)s",
        "ck": "ck_%(table_name)s_%(constraint_name)s",
    }
)

# SQLite's INTEGER has 64 bits, and as a primary key it needs no index of its own.
_Snowflake = BigInteger().with_variant(Integer, "sqlite")


def _index_where_set(column: str) -> Index:
    is_set = text(f"{column} IS NOT NULL")
    return Index(None, column, sqlite_where=is_set, postgresql_where=is_set)


def _table_key() -> Column[int]:
    owner = ForeignKey("tables.channel_id", ondelete="CASCADE")
    return Column("channel_id", _Snowflake, owner, primary_key=True, autoincrement=False)


tables = Table(
    "tables",
    metadata,
    Column("channel_id", _Snowflake, primary_key=True, autoincrement=False),
    Column("guild_id", _Snowflake, nullable=False, index=True),
    Column("parent_id", _Snowflake),
    Column("version", BigInteger, nullable=False),
    Column("remind_at", BigInteger),
    Column("erase_at", BigInteger),
    Column("channel_deleted", Boolean, nullable=False),
    Column("state", LargeBinary, nullable=False),
    _index_where_set("parent_id"),
    _index_where_set("remind_at"),
    _index_where_set("erase_at"),
)

preps = Table("preps", metadata, _table_key(), Column("prep", LargeBinary, nullable=False))

# The text of a place, which no ordinary action needs. The prep names each by its digest.
writeups = Table(
    "writeups",
    metadata,
    _table_key(),
    Column("digest", Text, primary_key=True),
    Column("body", LargeBinary, nullable=False),
)

journal = Table(
    "journal",
    metadata,
    _table_key(),
    Column("version", BigInteger, primary_key=True),
    Column("interaction_id", _Snowflake, nullable=False),
    Column("public", Boolean, nullable=False),
    Column("entry", LargeBinary, nullable=False),
    UniqueConstraint("channel_id", "interaction_id"),
)

# Actions of which somebody may not have heard. Most rows last for a fraction of a second.
# In order of time and with no second index, a whole batch of them takes one page.
untold = Table(
    "untold",
    metadata,
    Column("interaction_id", _Snowflake, primary_key=True),
    _table_key(),
    Column("note", LargeBinary, nullable=False),
    sqlite_with_rowid=False,
)

undo_states = Table(
    "undo_states",
    metadata,
    _table_key(),
    Column("slot", Integer, primary_key=True),
    Column("state", LargeBinary, nullable=False),
    Column("prep", LargeBinary),
)

links = Table(
    "links",
    metadata,
    Column("channel_id", _Snowflake, primary_key=True, autoincrement=False),
    Column("guild_id", _Snowflake, nullable=False, index=True),
    Column("parent_id", _Snowflake),
    Column(
        "table_id",
        _Snowflake,
        ForeignKey("tables.channel_id", ondelete="CASCADE"),
        nullable=False,
        index=True,
    ),
    Column("backstage", Boolean, nullable=False),
    _index_where_set("parent_id"),
)

# Who has a character at which table. An id is text, as in the documents, which allow 20 digits.
owners = Table(
    "owners",
    metadata,
    _table_key(),
    Column("member_id", Text, primary_key=True),
    Column("guild_id", _Snowflake, nullable=False),
    Index(None, "guild_id", "member_id"),
)

# Those that are known to have the bot as a member, and not just its commands.
servers = Table(
    "servers", metadata, Column("guild_id", _Snowflake, primary_key=True, autoincrement=False)
)

# Unlike the settings, these go with every backup and copy.
counters = Table(
    "counters",
    metadata,
    Column("name", Text, primary_key=True),
    Column("value", BigInteger, nullable=False),
)

settings = Table(
    "settings",
    metadata,
    Column("key", Text, primary_key=True),
    Column("value", Text, nullable=False),
)
