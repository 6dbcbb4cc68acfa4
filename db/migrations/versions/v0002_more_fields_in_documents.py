"""No change of schema. The documents gain fields, which an older version would silently drop.

It is this revision that makes an older version refuse the database.
"""

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    pass
