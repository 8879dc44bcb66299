"""What people do in Telegram, as the updates that the bot gets of it."""

import itertools
import re
import time

from tests.stand_in.chats import ME
from tests.stand_in.rules import units

ANONYMOUS = {"id": 1087968824, "is_bot": True, "first_name": "Group", "username": "GroupAnonymousBot"}
_query_ids = itertools.count(1)


async def _at_once():
    pass


class Person:
    """Each act waits for ``settle``, which is for the bot to have finished."""

    def __init__(self, telegram, user_id, name, language="en", settle=_at_once):
        self.telegram, self.id, self.settle = telegram, user_id, settle
        self.user = {"id": user_id, "is_bot": False, "first_name": name, "language_code": language}
        self.last = None

    def write(self, text=None, chat=None, *, anonymous=False, **fields):
        """Send a message without waiting. In privacy mode, the bot sees only commands and replies to itself."""
        telegram, chat = self.telegram, chat or self.id
        telegram.chats.setdefault(chat, {"id": chat, "type": "private"})
        if text is not None:
            command = re.match(r"/\w+(@\w+)?", text, re.ASCII)
            entities = [{"type": "bot_command", "offset": 0, "length": units(command[0])}] if command else []
            fields = {"text": text, "entities": entities} | fields
        if anonymous:
            fields["sender_chat"] = telegram.chats[chat]
        self.last = telegram.add_message(chat, ANONYMOUS if anonymous else self.user, **fields)
        self._deliver("message", self.last)
        return self.last

    async def says(self, text=None, chat=None, **fields):
        """The last message that the bot sends because of it, if any."""
        return await self._then(lambda: self.write(text, chat, **fields))

    async def edits(self, message, text):
        message.raw |= {"text": text, "edit_date": self.telegram.now()}
        return await self._then(lambda: self._deliver("edited_message", message))

    def tap(self, message, label=None, *, data=None, shown=None):
        """Press a button without waiting. Returns the query's id."""
        query = {"from": self.user, "chat_instance": "1", "message": shown or message.raw}
        return self._query("callback_query", query | {"data": data or message.button(label)["callback_data"]})

    async def presses(self, message, label=None, **options):
        """The notice that answers the press."""
        return await self._answer(self.tap(message, label, **options))

    async def types_inline(self, text):
        return await self._answer(self._query("inline_query", {"from": self.user, "query": text, "offset": ""}))

    async def opens(self, message):
        """Follow the message's link into the private chat."""
        links = [part["url"] for part in (*message.raw["entities"], *itertools.chain(*message.rows)) if "url" in part]
        payload = re.fullmatch(rf"https://t\.me/{ME['username']}\?start=([\w-]{{1,64}})", links[0], re.ASCII)
        return await self.says(f"/start {payload[1]}")

    async def sets_bot_status(self, chat, old, new):
        """Add the bot to a chat, remove it, or block it."""
        (self.telegram.closed.discard if new == "member" else self.telegram.closed.add)(chat)
        change = {"chat": self.telegram.chats[chat], "from": self.user, "date": self.telegram.now()}
        for key, status in (("old_chat_member", old), ("new_chat_member", new)):
            change[key] = {"status": status, "user": ME} | ({"until_date": 0} if status == "kicked" else {})
        return await self._then(lambda: self.telegram.push("my_chat_member", change))

    def _deliver(self, kind, message):
        telegram, replied = self.telegram, message.raw.get("reply_to_message", {})
        sees_all = message.chat_id > 0 or not telegram.privacy_mode or (message.chat_id, ME["id"]) in telegram.admins
        if sees_all or not message.text or message.text.startswith("/") or replied.get("from") == ME:
            telegram.push(kind, message.raw)

    def _query(self, kind, query):
        query_id = str(next(_query_ids))
        self.telegram.queries[query_id] = time.monotonic()
        self.telegram.push(kind, query | {"id": query_id})
        return query_id

    async def _answer(self, query_id):
        await self.settle()
        return self.telegram.answers[query_id][1]

    async def _then(self, act):
        before = len(self.telegram.sent)
        act()
        await self.settle()
        return self.telegram.sent[-1] if len(self.telegram.sent) > before else None
