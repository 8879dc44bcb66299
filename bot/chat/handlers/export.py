"""``/export``: a learner's own pairs, for a spreadsheet and for Anki."""

import io
import sqlite3
import time
import zipfile
from collections.abc import Sequence
from contextlib import closing
from html import escape
from itertools import count

from bot.chat.handlers.progress import own_pairs
from bot.chat.markup import difference
from bot.chat.turn import Turn
from bot.store.exchange import record_of
from bot.store.tables import Pair
from engine.corpus.sheets import write_csv
from engine.result import MAX_TEXT

_DECK_ID, _MODEL_ID = 1_905_221_730, 1_905_221_731
"""Fixed, so that a later export updates the same deck in Anki."""


def export(turn: Turn) -> None:
    pairs = turn.db.scalars(own_pairs(turn)).all()[::-1]
    if not pairs:
        turn.tell("nothing-logged.off" if turn.learner.unlogged else "nothing-logged")
        return
    caption = turn.t("export.csv", count=len(pairs))
    turn.call("sendDocument", turn.chat_id, _csv(pairs), document="hongbi.csv", caption=caption)
    # The back of a card must not show an error that was left unanswered.
    if fixed := [pair for pair in pairs if pair.source != pair.target and not pair.unsettled]:
        deck, caption = _deck(fixed, turn.t("export.question")), turn.t("export.anki", count=len(fixed))
        turn.call("sendDocument", turn.chat_id, deck, document="hongbi.apkg", caption=caption)


def _csv(pairs: Sequence[Pair]) -> bytes:
    file = io.StringIO()
    write_csv(map(record_of, pairs), file)
    return file.getvalue().encode()


def _deck(pairs: Sequence[Pair], question: str) -> bytes:
    import genanki  # Slow to load, and seldom needed.

    template = {
        "name": "Correct it",
        "qfmt": f"<small>{question}</small><p lang={{{{Language}}}}>{{{{Written}}}}</p>",
        "afmt": "{{FrontSide}}<hr id=answer><p lang={{Language}}>{{Corrected}}<br><small>{{Changes}}</small></p>",
    }
    fields = [{"name": name} for name in ("Written", "Corrected", "Changes", "Language")]
    model = genanki.Model(_MODEL_ID, "Hongbi", fields, [template], css=".card { font-size: 28px; text-align: center }")
    deck = genanki.Deck(_DECK_ID, "Hongbi")
    for source, target, language in dict.fromkeys((pair.source, pair.target, pair.language) for pair in pairs):
        shown = difference(source, target, MAX_TEXT, tags=MAX_TEXT)
        deck.add_note(genanki.Note(model, [escape(source), escape(target), shown, language]))
    # Built in memory: genanki's own writer leaves its temporary file, with the learner's text, on the disk.
    file = io.BytesIO()
    with closing(sqlite3.connect(":memory:")) as db, zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as package:
        genanki.Package(deck).write_to_db(db.cursor(), time.time(), count(int(time.time() * 1000)))
        db.commit()
        package.writestr("collection.anki2", db.serialize())
        package.writestr("media", "{}")
    return file.getvalue()
