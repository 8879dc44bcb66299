"""Chats and their messages, and the Bot API's methods on them. They keep the API's own names."""
# ruff: noqa: N802

import re
import time
from collections import Counter
from dataclasses import dataclass, field

from tests.stand_in.rules import REACTIONS, check_keyboard, demand, parse, units

ME = {"id": 4242, "is_bot": True, "first_name": "Hongbi", "username": "hongbi_bot"}


class Refusal(Exception):
    def __init__(self, status, description="Injected", **parameters):
        super().__init__(description)
        self.status, self.parameters = status, parameters


@dataclass(eq=False)
class Message:
    """``raw`` is the API's object. ``params`` is the call that last drew it, if it is the bot's."""

    raw: dict
    params: dict = field(default_factory=dict)
    deleted: bool = False
    reaction: str | None = None

    @property
    def id(self):
        return self.raw["message_id"]

    @property
    def chat_id(self):
        return self.raw["chat"]["id"]

    @property
    def text(self):
        return self.raw.get("text") or self.raw.get("caption", "")

    @property
    def html(self):
        return self.params.get("text", "")

    @property
    def rows(self):
        return self.raw.get("reply_markup", {}).get("inline_keyboard", [])

    @property
    def labels(self):
        return [button["text"] for row in self.rows for button in row]

    @property
    def replies_to(self):
        return self.raw.get("reply_to_message", {}).get("message_id")

    def button(self, label):
        found = [button for row in self.rows for button in row if button["text"].startswith(label)]
        assert found, f"no {label!r} among {self.labels} on {self.text!r}"
        return found[0]


class Chats:
    def __init__(self):
        self.chats, self.messages, self.sent = {}, {}, []
        self.admins, self.closed, self.moved = set(), set(), {}
        self.privacy_mode, self.reactions_allowed = True, True
        self.queries, self.answers, self.menus = {}, {}, {}
        self.clock_skew = 0
        self._last_id = Counter()

    def now(self):
        return int(time.time()) + self.clock_skew

    def add_message(self, chat_id, sender, reply_to=None, topic=None, **fields):
        self._last_id[chat_id] += 1
        raw = {"message_id": self._last_id[chat_id], "date": self.now(), "chat": self.chats[chat_id], "from": sender}
        if topic:
            raw |= {"message_thread_id": topic, "is_topic_message": True}
            created = {"message_id": topic, "forum_topic_created": {"name": "Topic", "icon_color": 0}}
            raw["reply_to_message"] = {key: raw[key] for key in ("date", "chat", "from")} | created
        if reply_to:
            raw["reply_to_message"] = {key: part for key, part in reply_to.raw.items() if key != "reply_to_message"}
            if self.chats[chat_id]["type"] == "supergroup":
                raw.setdefault("message_thread_id", reply_to.id)
        message = self.messages[chat_id, raw["message_id"]] = Message(raw | fields)
        return message

    def getMe(self):
        return ME | {"can_read_all_group_messages": not self.privacy_mode}

    def setMyCommands(self, commands, scope, language_code=""):
        for command in commands:
            demand(re.fullmatch(r"[a-z0-9_]{1,32}", command["command"]), "command name")
            demand(0 < len(command["description"]) <= 256, "command description")
        demand(len(language_code) in (0, 2), "a two-letter language code")
        self.menus[scope.get("chat_id", scope["type"]), language_code] = {
            c["command"]: c["description"] for c in commands
        }
        return True

    def deleteMyCommands(self, scope):
        self.menus.pop((scope["chat_id"], ""), None)
        return True

    def getChatMember(self, chat_id, user_id):
        user = {"id": user_id, "is_bot": False, "first_name": "Member"}
        if (chat_id, user_id) in self.admins:
            return {"status": "creator", "user": user, "is_anonymous": False}
        return {"status": "member", "user": user}

    def sendMessage(self, **params):
        return self._send(params, **self._drawn(params))

    def sendPhoto(self, **params):
        demand(params["photo"].startswith(b"\x89PNG"), "IMAGE_PROCESS_FAILED")
        return self._send(params, caption=parse(params["caption"], params.get("parse_mode"), 1024)[0])

    def sendDocument(self, **params):
        return self._send(params, caption=parse(params["caption"], params.get("parse_mode"), 1024)[0])

    def editMessageText(self, **params):
        demand("force_reply" not in params.get("reply_markup", {}), "inline keyboard expected")
        message, drawn = self._find(params["chat_id"], params["message_id"]), self._drawn(params)
        demand(message.raw["from"] == ME, "not the bot's message")
        if all(message.raw.get(key) == drawn.get(key) for key in ("text", "entities", "reply_markup")):
            raise Refusal(400, "Bad Request: message is not modified")
        message.raw.pop("reply_markup", None)
        message.raw, message.params = message.raw | drawn, params
        return message.raw

    def editMessageReplyMarkup(self, chat_id, message_id):
        message = self._find(chat_id, message_id)
        message.raw.pop("reply_markup", None)
        return message.raw

    def deleteMessage(self, chat_id, message_id):
        message = self._find(chat_id, message_id)
        demand(message.raw["from"] == ME, "not the bot's message")
        if self.now() - message.raw["date"] > 48 * 3600:
            raise Refusal(400, "Bad Request: message can't be deleted")
        message.deleted = True
        return True

    def setMessageReaction(self, chat_id, message_id, reaction):
        demand(reaction[0]["emoji"] in REACTIONS, "REACTION_INVALID")
        if not self.reactions_allowed:
            raise Refusal(400, "Bad Request: REACTION_INVALID")
        self._find(chat_id, message_id).reaction = reaction[0]["emoji"]
        return True

    def answerCallbackQuery(self, callback_query_id, text="", **_):
        demand(units(text) <= 200 and not re.search("</|&\\w+;", text), "a notice is 200 units of plain text")
        return self._answer(callback_query_id, text)

    def answerInlineQuery(self, inline_query_id, **params):
        ids = [result["id"] for result in params["results"]]
        demand(len(set(ids)) == len(ids) <= 50, "RESULT_ID_DUPLICATE")
        return self._answer(inline_query_id, params)

    def _answer(self, query_id, answer):
        if self.queries.pop(query_id, None) is None:
            raise Refusal(400, "Bad Request: query is too old and response timeout expired or query ID is invalid")
        self.answers[query_id] = (time.monotonic(), answer)
        return True

    def _drawn(self, params):
        text, entities = parse(params["text"], params.get("parse_mode"), 4096)
        markup = params.get("reply_markup", {})
        check_keyboard(markup)
        return {"text": text, "entities": entities} | ({"reply_markup": markup} if "inline_keyboard" in markup else {})

    def _reach(self, chat_id):
        if chat_id in self.moved:
            raise Refusal(400, "Bad Request: group chat was upgraded", migrate_to_chat_id=self.moved[chat_id])
        if chat_id not in self.chats or chat_id in self.closed:
            raise Refusal(403, "Forbidden: the bot was blocked, removed or never started")

    def _find(self, chat_id, message_id):
        self._reach(chat_id)
        message = self.messages.get((chat_id, message_id))
        if message is None or message.deleted:
            raise Refusal(400, "Bad Request: message not found")
        return message

    def _send(self, params, **fields):
        chat_id, reply, topic = params["chat_id"], params.get("reply_parameters"), params.get("message_thread_id")
        self._reach(chat_id)
        demand(not topic or self.chats[chat_id].get("is_forum"), "message thread not found")
        original = self.messages.get((chat_id, reply["message_id"])) if reply else None
        if reply and (original is None or original.deleted):
            demand(reply.get("allow_sending_without_reply"), "message to be replied not found")
            original = None
        message = self.add_message(chat_id, ME, original, topic, **fields)
        message.params = params
        self.sent.append(message)
        return message.raw
