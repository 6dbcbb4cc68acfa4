"""The texts of a table's places, apart from its prep."""

import sqlalchemy as sa
from alembic import op

from db.migrations.versions.v0001_tables_and_journal import table_key

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.create_table(
        "writeups",
        table_key(),
        sa.Column("digest", sa.Text, primary_key=True),
        sa.Column("body", sa.LargeBinary, nullable=False),
    )
