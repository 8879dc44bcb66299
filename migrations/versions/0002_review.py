"""Review: the block-list, terms never to flag, the record of rulings, notices and sign-ins."""

import sqlalchemy as sa
from alembic import op

from bot.store.likeness import changes_of, edit_key
from bot.store.pseudonyms import new_pseudonym

revision = "0002"
down_revision = "0001"

SERIAL = sa.BigInteger().with_variant(sa.Integer(), "sqlite")
WEEK = 7 * 24 * 3600
BATCH = 5000


def upgrade() -> None:
    op.add_column("learners", sa.Column("pseudonym", sa.Text(), nullable=False, server_default=""))
    op.add_column("pairs", sa.Column("edit_key", sa.BigInteger(), nullable=False, server_default="0"))
    op.add_column("decisions", sa.Column("week", sa.BigInteger(), nullable=False, server_default="0"))
    _name_learners()
    _fill_pairs()
    op.create_index("ix_learners_pseudonym", "learners", ["pseudonym"])
    op.create_index("ix_pairs_queue", "pairs", ["status", "edit_key", "id", "user_id", "language", "corrected_by"])
    op.create_index("ix_decisions_charts", "decisions", ["week", "corrected_by", "rank", "kind"])
    op.create_table(
        "blocks",
        sa.Column("user_id", sa.BigInteger(), nullable=False),
        sa.Column("created_at", sa.Double(), nullable=False),
        sa.ForeignKeyConstraint(["user_id"], ["learners.id"], name="fk_blocks_user_id", ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("user_id", name="pk_blocks"),
    )
    op.create_index("ix_blocks_created_at", "blocks", ["created_at"])
    op.create_table(
        "terms",
        sa.Column("language", sa.Text(), nullable=False),
        sa.Column("text", sa.Text(), nullable=False),
        sa.Column("created_at", sa.Double(), nullable=False),
        sa.PrimaryKeyConstraint("language", "text", name="pk_terms"),
    )
    op.create_index("ix_terms_created_at", "terms", ["created_at"])
    op.create_table(
        "rulings",
        sa.Column("id", SERIAL, nullable=False),
        sa.Column("reviewer", sa.Text()),
        sa.Column("reviewer_id", sa.BigInteger()),
        sa.Column("action", sa.Text(), nullable=False),
        sa.Column("count", sa.BigInteger(), nullable=False),
        sa.Column("language", sa.Text()),
        sa.Column("detail", sa.Text()),
        sa.Column("user_id", sa.BigInteger()),
        sa.Column("undone_at", sa.Double()),
        sa.Column("undone_by", sa.Text()),
        sa.Column("undone_by_id", sa.BigInteger()),
        sa.Column("created_at", sa.Double(), nullable=False),
        sa.ForeignKeyConstraint(["user_id"], ["learners.id"], name="fk_rulings_user_id", ondelete="SET NULL"),
        sa.PrimaryKeyConstraint("id", name="pk_rulings"),
        sqlite_autoincrement=True,
    )
    op.create_index("ix_rulings_created_at", "rulings", ["created_at"])
    op.create_index("ix_rulings_user_id", "rulings", ["user_id"])
    op.create_table(
        "ruled_pairs",
        sa.Column("ruling_id", SERIAL, nullable=False),
        sa.Column("pair_id", SERIAL, nullable=False),
        sa.Column("before", sa.JSON(), nullable=False),
        sa.ForeignKeyConstraint(["ruling_id"], ["rulings.id"], name="fk_ruled_pairs_ruling_id", ondelete="CASCADE"),
        sa.ForeignKeyConstraint(["pair_id"], ["pairs.id"], name="fk_ruled_pairs_pair_id", ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("ruling_id", "pair_id", name="pk_ruled_pairs"),
    )
    op.create_index("ix_ruled_pairs_pair_id", "ruled_pairs", ["pair_id"])
    op.create_table(
        "notices",
        sa.Column("id", SERIAL, nullable=False),
        sa.Column("chat_id", sa.BigInteger(), nullable=False),
        sa.Column("key", sa.Text(), nullable=False),
        sa.Column("slots", sa.JSON(), nullable=False),
        sa.Column("pair_id", SERIAL),
        sa.Column("due_at", sa.Double(), nullable=False),
        sa.ForeignKeyConstraint(["pair_id"], ["pairs.id"], name="fk_notices_pair_id", ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id", name="pk_notices"),
    )
    op.create_index("ix_notices_pair_id", "notices", ["pair_id"])
    op.create_table(
        "sign_ins",
        sa.Column("digest", sa.Text(), nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("reviewer", sa.Text(), nullable=False),
        sa.Column("reviewer_id", sa.BigInteger()),
        sa.Column("expires_at", sa.Double(), nullable=False),
        sa.PrimaryKeyConstraint("digest", name="pk_sign_ins"),
    )


def _name_learners() -> None:
    db = op.get_bind()
    if names := [{"id": user, "name": new_pseudonym()} for user in db.scalars(sa.text("SELECT id FROM learners"))]:
        db.execute(sa.text("UPDATE learners SET pseudonym = :name WHERE id = :id"), names)


def _fill_pairs() -> None:
    db, last = op.get_bind(), 0
    batch = sa.text(
        f"SELECT id, language, source, target, created_at FROM pairs WHERE id > :id ORDER BY id LIMIT {BATCH}"
    )
    kept = sa.text('SELECT start, "end", shown FROM decisions WHERE pair_id = :id ORDER BY start').columns(
        shown=sa.JSON
    )
    while pairs := db.execute(batch, {"id": last}).all():
        rows = []
        for last, language, source, target, created_at in pairs:
            answers = db.execute(kept, {"id": last}) if source == target else ()
            refused = [
                each for start, end, shown in answers if shown for each in changes_of(source[start:end], shown[0])
            ]
            rows.append(
                {"id": last, "key": edit_key(language, source, target, refused), "week": int(created_at // WEEK)}
            )
        db.execute(sa.text("UPDATE pairs SET edit_key = :key WHERE id = :id"), rows)
        db.execute(sa.text("UPDATE decisions SET week = :week WHERE pair_id = :id"), rows)
