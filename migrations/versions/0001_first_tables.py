"""The inbox and outbox, settings, cards, pairs and decisions."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None

SERIAL = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    op.create_table(
        "groups",
        sa.Column("id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("automatic", sa.Boolean(), nullable=False),
        sa.Column("full_cards", sa.Boolean(), nullable=False),
        sa.Column("paused", sa.Boolean(), nullable=False),
        sa.Column("topics", sa.JSON()),
        sa.Column("cooldown", sa.BigInteger(), nullable=False),
        sa.Column("corrected_at", sa.Double(), nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_groups"),
    )
    op.create_table(
        "inbox",
        sa.Column("id", SERIAL, nullable=False),
        sa.Column("key", sa.Text(), nullable=False),
        sa.Column("payload", sa.JSON()),
        sa.Column("attempts", sa.BigInteger(), nullable=False),
        sa.Column("created_at", sa.Double(), nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_inbox"),
        sa.UniqueConstraint("key", name="uq_inbox_key"),
    )
    op.create_index("ix_inbox_created_at", "inbox", ["created_at"])
    op.create_table(
        "learners",
        sa.Column("id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("telegram_language", sa.Text()),
        sa.Column("locale", sa.Text()),
        sa.Column("language", sa.Text()),
        sa.Column("script", sa.Text()),
        sa.Column("strictness", sa.Text()),
        sa.Column("readings", sa.Text()),
        sa.Column("unlogged", sa.Boolean(), nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_learners"),
    )
    op.create_table(
        "outbox",
        sa.Column("id", SERIAL, nullable=False),
        sa.Column("chat_id", sa.BigInteger(), nullable=False),
        sa.Column("method", sa.Text(), nullable=False),
        sa.Column("params", sa.JSON(), nullable=False),
        sa.Column("file", sa.LargeBinary()),
        sa.Column("fallback", sa.JSON()),
        sa.Column("role", sa.Text()),
        sa.Column("card_id", sa.Text()),
        sa.Column("revision", sa.BigInteger()),
        sa.Column("created_at", sa.Double(), nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_outbox"),
        sqlite_autoincrement=True,
    )
    op.create_index("ix_outbox_created_at", "outbox", ["created_at"])
    op.create_table(
        "cards",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("revision", sa.BigInteger(), nullable=False),
        sa.Column("mode", sa.Text(), nullable=False),
        sa.Column("user_id", sa.BigInteger()),
        sa.Column("own", sa.Boolean(), nullable=False),
        sa.Column("unasked", sa.Boolean(), nullable=False),
        sa.Column("chat_id", sa.BigInteger(), nullable=False),
        sa.Column("thread_id", sa.BigInteger()),
        sa.Column("message_id", sa.BigInteger()),
        sa.Column("written", sa.Text(), nullable=False),
        sa.Column("protected", sa.JSON(), nullable=False),
        sa.Column("strictness", sa.Text(), nullable=False),
        sa.Column("check", sa.JSON(), nullable=False),
        sa.Column("model", sa.Text(), nullable=False),
        sa.Column("hint", sa.Text()),
        sa.Column("answers", sa.JSON(), nullable=False),
        sa.Column("proposed", sa.JSON(), nullable=False),
        sa.Column("helper_id", sa.BigInteger()),
        sa.Column("helper_name", sa.Text()),
        sa.Column("note", sa.Text()),
        sa.Column("created_at", sa.Double(), nullable=False),
        sa.ForeignKeyConstraint(["user_id"], ["learners.id"], name="fk_cards_user_id", ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id", name="pk_cards"),
    )
    op.create_index("ix_cards_created_at", "cards", ["created_at"])
    op.create_index("ix_cards_message_id", "cards", ["message_id"])
    op.create_index("ix_cards_user_id", "cards", ["user_id"])
    op.create_table(
        "members",
        sa.Column("group_id", sa.BigInteger(), nullable=False),
        sa.Column("user_id", sa.BigInteger(), nullable=False),
        sa.Column("language", sa.Text(), nullable=False),
        sa.Column("corrected_at", sa.Double(), nullable=False),
        sa.ForeignKeyConstraint(
            ["group_id"], ["groups.id"], name="fk_members_group_id", onupdate="CASCADE", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("group_id", "user_id", name="pk_members"),
    )
    op.create_table(
        "tallies",
        sa.Column("id", SERIAL, nullable=False),
        sa.Column("user_id", sa.BigInteger(), nullable=False),
        sa.Column("characters", sa.BigInteger(), nullable=False),
        sa.Column("flagged", sa.BigInteger(), nullable=False),
        sa.Column("created_at", sa.Double(), nullable=False),
        sa.ForeignKeyConstraint(["user_id"], ["learners.id"], name="fk_tallies_user_id", ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id", name="pk_tallies"),
    )
    op.create_index("ix_tallies_created_at", "tallies", ["created_at"])
    op.create_index("ix_tallies_user_id", "tallies", ["user_id"])
    op.create_table(
        "pairs",
        sa.Column("id", SERIAL, nullable=False),
        sa.Column("source", sa.Text(), nullable=False),
        sa.Column("target", sa.Text(), nullable=False),
        sa.Column("language", sa.Text(), nullable=False),
        sa.Column("corrected_by", sa.Text(), nullable=False),
        sa.Column("status", sa.Text(), nullable=False),
        sa.Column("unsettled", sa.JSON(), nullable=False),
        sa.Column("model", sa.Text()),
        sa.Column("document", sa.Text()),
        sa.Column("user_id", sa.BigInteger()),
        sa.Column("helper_id", sa.BigInteger()),
        sa.Column("agreed", sa.BigInteger(), nullable=False),
        sa.Column("card_id", sa.Text()),
        sa.Column("card_offset", sa.BigInteger()),
        sa.Column("created_at", sa.Double(), nullable=False),
        sa.ForeignKeyConstraint(["card_id"], ["cards.id"], name="fk_pairs_card_id", ondelete="SET NULL"),
        sa.ForeignKeyConstraint(["user_id"], ["learners.id"], name="fk_pairs_user_id", ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id", name="pk_pairs"),
        sqlite_autoincrement=True,
    )
    op.create_index("ix_pairs_card_id", "pairs", ["card_id"])
    op.create_index("ix_pairs_created_at", "pairs", ["created_at"])
    op.create_index("ix_pairs_source", "pairs", ["source"], postgresql_using="hash")
    op.create_index("ix_pairs_status", "pairs", ["status"])
    op.create_index("ix_pairs_user_id", "pairs", ["user_id"])
    op.create_table(
        "posts",
        sa.Column("chat_id", sa.BigInteger(), nullable=False),
        sa.Column("message_id", sa.BigInteger(), nullable=False),
        sa.Column("role", sa.Text(), nullable=False),
        sa.Column("card_id", sa.Text()),
        sa.Column("revision", sa.BigInteger()),
        sa.Column("clear_at", sa.Double()),
        sa.ForeignKeyConstraint(["card_id"], ["cards.id"], name="fk_posts_card_id", ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("chat_id", "message_id", name="pk_posts"),
    )
    op.create_index("ix_posts_card_id", "posts", ["card_id"])
    op.create_index("ix_posts_clear_at", "posts", ["clear_at"])
    op.create_table(
        "votes",
        sa.Column("card_id", sa.Text(), nullable=False),
        sa.Column("user_id", sa.BigInteger(), nullable=False),
        sa.ForeignKeyConstraint(["card_id"], ["cards.id"], name="fk_votes_card_id", ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("card_id", "user_id", name="pk_votes"),
    )
    op.create_table(
        "decisions",
        sa.Column("id", SERIAL, nullable=False),
        sa.Column("pair_id", SERIAL, nullable=False),
        sa.Column("start", sa.BigInteger(), nullable=False),
        sa.Column("end", sa.BigInteger(), nullable=False),
        sa.Column("replacement", sa.Text(), nullable=False),
        sa.Column("corrected_by", sa.Text(), nullable=False),
        sa.Column("shown", sa.JSON(), nullable=False),
        sa.Column("rank", sa.BigInteger()),
        sa.Column("sure", sa.Boolean(), nullable=False),
        sa.Column("kind", sa.Text()),
        sa.Column("memory", sa.Text()),
        sa.Column("due_at", sa.Double(), nullable=False),
        sa.Column("quiz", sa.JSON(), nullable=False),
        sa.ForeignKeyConstraint(["pair_id"], ["pairs.id"], name="fk_decisions_pair_id", ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id", name="pk_decisions"),
        sqlite_autoincrement=True,
    )
    op.create_index("ix_decisions_pair_id", "decisions", ["pair_id"])
