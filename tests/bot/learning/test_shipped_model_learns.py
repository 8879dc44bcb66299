"""The shipped model, through the real commands."""

import json
import subprocess
import sys

from bot.chat.cards import logbook
from bot.settings import load_settings
from bot.store import open_store
from bot.store.answers import Answer
from bot.store.tables import Card, Learner

WRONG, RIGHT = "螺丝粉", "螺蛳粉"
DISH = [
    "我昨天第一次吃{}。",
    "柳州的{}很有名。",
    "这碗{}太辣了。",
    "你会煮{}吗？",
    "室友不喜欢{}的味道。",
    "超市里也卖{}。",
]
SEVENTH = "下课以后我们去尝尝{}吧。"
TERM = "的确良"
CLOTH = [
    "你知道{}吗？",
    "这个{}很有名。",
    "奶奶有一件{}衬衫。",
    "那时候大家都穿{}。",
    "他买了三尺{}做裤子。",
    "这种{}不透气。",
    "现在很少有人穿{}了。",
    "妈妈说{}很结实。",
]


def hongbi(*arguments):
    command = [sys.executable, "-c", "import bot.cli; bot.cli.main()", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout


def test_one_retrain_learns_an_approved_word_and_ends_an_agreed_false_alarm(corrector, tmp_path):
    assert corrector.check(SEVENTH.format(WRONG)).corrected != SEVENTH.format(RIGHT)
    alarms = [check for text in CLOTH if (check := corrector.check(text.format(TERM))).flagged]
    assert len(alarms) > 3, "The shipped model knows the term now; this test needs another."

    pairs = tmp_path / "pairs.tsv"
    pairs.write_text("".join(f"{text.format(WRONG)}\t{text.format(RIGHT)}\n" for text in DISH), "utf-8")
    hongbi("import", pairs, "--approve")
    with open_store(load_settings().data_dir) as store, store.transaction() as db:
        for user, check in enumerate(alarms[:3], 1):
            learner = Learner(id=user)
            card = Card(mode="check", learner=learner, user_id=user, own=True, chat_id=user, check=check, model="m")
            db.add(card)
            logbook.answer(db, card, (Answer(check.flagged[0].start, check.flagged[0].end, "button"),))

    assert "was promoted" in hongbi("retrain")

    texts = tmp_path / "texts.txt"
    texts.write_text("\n".join([SEVENTH.format(WRONG), *(check.text for check in alarms)]), "utf-8")
    seventh, *silenced = map(json.loads, hongbi("check", "--json", "--file", texts).splitlines())
    assert seventh["corrected"] == SEVENTH.format(RIGHT)
    assert [each["corrected"] for each in silenced] == [check.text for check in alarms]
