"""What replicas must share: whose turn an update is, how fast each sender writes, and retrained models' files."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"

WAITING = sa.text("lane IS NOT NULL")


def upgrade() -> None:
    op.add_column("inbox", sa.Column("lane", sa.BigInteger()))
    op.add_column("inbox", sa.Column("slow", sa.Boolean(), nullable=False, server_default=sa.false()))
    op.add_column("inbox", sa.Column("acknowledged", sa.Boolean(), nullable=False, server_default=sa.false()))
    op.add_column("inbox", sa.Column("over_limit", sa.BigInteger()))
    op.execute("UPDATE inbox SET lane = 0, slow = true WHERE payload IS NOT NULL")
    op.create_index("ix_inbox_lane", "inbox", ["lane", "id"], sqlite_where=WAITING, postgresql_where=WAITING)
    op.create_index("ix_outbox_chat_id", "outbox", ["chat_id", "id"])
    op.create_table(
        "paces",
        sa.Column("key", sa.BigInteger().with_variant(sa.Integer(), "sqlite"), nullable=False, autoincrement=False),
        sa.Column("start", sa.Double(), nullable=False),
        sa.Column("count", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("key", name="pk_paces"),
    )
    op.create_table(
        "model_files",
        sa.Column("version", sa.Text(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("content", sa.LargeBinary(), nullable=False),
        sa.PrimaryKeyConstraint("version", "name", name="pk_model_files"),
    )
