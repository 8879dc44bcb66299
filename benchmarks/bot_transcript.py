"""Walks through the bot as new users would, with the shipped models, and writes what they see.

python -m benchmarks.bot_transcript [--out docs]
"""

import argparse
import asyncio
import tempfile
from pathlib import Path

import engine
from engine.languages import LANGUAGES
from tests.stand_in.chats import Message
from tests.stand_in.people import Person
from tests.stand_in.server import Telegram
from tests.stand_in.stage import MAINTAINER, Stage

GROUP = -1001
INTRODUCTION = """# A transcript

The bot's real messages with model `{version}`, through the loopback stand-in for Telegram. The people are scripted.
`python -m benchmarks.bot_transcript` writes this page."""


class Transcript:
    """Acts for people, and notes each message that the bot sends, changes or removes."""

    def __init__(self, stage: Stage, folder: Path) -> None:
        self.stage, self.folder = stage, folder
        self.blocks = [INTRODUCTION.format(version=stage.corrector.version)]
        self.names: dict[int, str] = {GROUP: "the group"}
        self.shown: dict[Message, str] = {}

    def person(self, user_id: int, name: str) -> Person:
        self.names[user_id] = name
        return self.stage.person(user_id, name)

    def heading(self, title: str) -> None:
        self.blocks.append(f"## {title}")

    async def says(self, person: Person, text: str, chat: int | None = None, reply_to: Message | None = None):
        self.blocks.append(f"**{self.names[person.id]}{' replies' if reply_to else ''}:** `{text}`")
        return await self.watch(person.says(text, chat, reply_to=reply_to), chat or person.id)

    async def presses(self, person: Person, message: Message, *labels: str) -> Message:
        for label in labels:
            self.blocks.append(f"**{self.names[person.id]}** presses <kbd>{message.button(label)['text']}</kbd>")
            if notice := await self.watch(person.presses(message, label), message.chat_id):
                self.blocks.append(f"> *A notice:* {notice}")
        return self.stage.telegram.sent[-1]

    async def does(self, person: Person, what: str, act, chat: int | None = None):
        self.blocks.append(f"**{self.names[person.id]}** {what}")
        return await self.watch(act, chat or person.id)

    async def watch(self, act, chat: int):
        result = await act
        for message in self.stage.telegram.sent:
            now = "" if message.deleted else self.quote(message)
            if now and now != self.shown.get(message):
                notes = ["edited"] * (message in self.shown)
                notes += [f"to {self.names[message.chat_id]}"] * (message.chat_id != chat)
                self.blocks.append((f"> *({', '.join(notes)})*<br>\n" if notes else "") + now)
            self.shown[message] = now
        return result

    def quote(self, message: Message) -> str:
        html = (message.html or message.params["caption"]).replace("<u>", "<ins>").replace("</u>", "</ins>")
        lines = html.replace("[", "&#91;").splitlines()
        if "photo" in message.params:
            (self.folder / "stats.png").write_bytes(message.params["photo"])
            lines.insert(0, '<img src="stats.png" width="360" alt="Kinds of error, and the trend">')
        lines += ["(a file)"] * ("document" in message.params)
        lines += [" ".join(f"<kbd>{button['text']}</kbd>" for button in row) for row in message.rows]
        return "<br>\n".join(f"> {line}" for line in lines)


async def learner(log: Transcript, ann: Person, maintainer: Person) -> None:
    log.heading("The first card")
    await log.says(ann, "/start")
    card = await log.says(ann, "我昨天买了一个衬衫，穿起来很舒服得。")
    await log.presses(ann, card, "Why?", "1 ")
    if "Write my own" in card.labels:
        await log.says(ann, "穿起来很舒服", reply_to=await log.presses(ann, card, "Write my own"))

    log.heading("Nothing found, and asking a person")
    card = await log.says(ann, "你明天有空吗")
    question = await log.presses(ann, card, "Look harder", "Ask a person", "Send it")
    await log.says(maintainer, "你明天有空吗？ | It is right; only the question mark is missing.", reply_to=question)

    log.heading("Finding a word, and pinyin")
    await log.presses(ann, await log.says(ann, "我早上[]了一杯咖啡。"), "1 ")
    await log.says(ann, "wo3 hen3 hao3")

    log.heading("Readings, and an edited message")
    await log.presses(ann, await log.says(ann, "/settings"), "Readings", "Pinyin")
    card = await log.says(ann, "我很高行")
    await log.does(ann, "edits it to `我很高行認識你。`", ann.edits(ann.last, "我很高行認識你。"))
    await log.presses(ann, card, "1 ")


async def japanese(log: Transcript, ann: Person) -> None:
    log.heading("Japanese")
    await log.presses(ann, await log.says(ann, "きのう、本を読みて寝ました。"), "Why?", "1 ")


async def group(log: Transcript, ann: Person, bo: Person) -> None:
    log.heading("In a group")
    log.stage.group(GROUP, bo)
    await log.does(bo, "adds the bot.", bo.sets_bot_status(GROUP, "left", "member"), GROUP)
    await log.says(ann, "他跑的很快，我追不上。", GROUP)
    offer = await log.says(bo, "/fix 跑得 | 动词后面用“得”", GROUP, ann.last)
    await log.presses(bo, offer, "Accept")
    await log.presses(ann, offer, "Accept")

    log.heading("Automatic checking")
    await log.presses(bo, await log.says(bo, "/settings", GROUP), "Automatic checking")
    log.stage.telegram.privacy_mode = False
    log.blocks.append("The operator turns privacy mode off.")
    await log.presses(ann, await log.says(ann, "/correctme", GROUP), "Chinese")
    await log.says(ann, "我很高行认识你们。", GROUP)


async def looking_back(log: Transcript, ann: Person) -> None:
    log.heading("Practice and progress")
    await log.presses(ann, await log.says(ann, "/practice"), "1")
    for command in ("/history", "/stats", "/export"):
        await log.says(ann, command)

    log.heading("Privacy")
    await log.says(ann, "/privacy")
    await log.presses(ann, await log.says(ann, "/forget"), "Erase everything")


async def walk(corrector: engine.Corrector, data: Path, out: Path) -> str:
    async with Telegram() as telegram, Stage(telegram, corrector, data) as stage:
        stage.languages = list(LANGUAGES)
        await stage.restart()
        log = Transcript(stage, out)
        ann, bo, maintainer = log.person(1, "Learner"), log.person(2, "Admin"), log.person(MAINTAINER, "Maintainer")
        telegram.chats[MAINTAINER] = {"id": MAINTAINER, "type": "private"}
        await learner(log, ann, maintainer)
        await japanese(log, ann)
        await group(log, ann, bo)
        await looking_back(log, ann)
    return "\n\n".join(log.blocks) + "\n"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=Path("docs"))
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as data:
        page = asyncio.run(walk(engine.load(languages=list(LANGUAGES)), Path(data), options.out))
    (options.out / "transcript.md").write_text(page, encoding="utf-8")


if __name__ == "__main__":
    main()
