"""Three people do anything in any order. Nothing fails, nothing is logged twice, and nothing with logging off."""

import random

import pytest

TEXTS = ("我很高行", "一个衬衫，很舒服得。我很欢你", "有[权力]，我很高行", "我很欢你。我很欢你。", "你有空吗", "hello")
REPLIES = ("高兴", "一件衬衫 | note", "我很喜欢你", "what?", "/check", "/fix 高兴", "/fix 一件", "/fix 我很喜欢你。")
COMMANDS = ("/practice", "/history", "/privacy", "/forget")
STEPS = 60


async def step(rng, stage, person, group, written):
    shown = [each for each in stage.telegram.sent if each.chat_id in (person.id, group) and not each.deleted]
    buttons = [
        (each, b["callback_data"]) for each in shown[-4:] for row in each.rows for b in row if "callback_data" in b
    ]
    mine = [each for each in written if each.raw["from"] == person.user]
    act = rng.random()
    if act < 0.55 and buttons:
        message, data = rng.choice(buttons)
        await person.presses(message, data=data)
    elif act < 0.75 and shown:
        replied = rng.choice(shown[-2:] + [each for each in written if each.chat_id == group][-1:])
        await person.says(rng.choice(REPLIES), replied.chat_id, reply_to=replied)
        written.append(person.last)
    elif act < 0.85 and mine:
        text = mine[-1].text
        await person.edits(mine[-1], rng.choice([f"{text}。{rng.choice(TEXTS)}", text.replace("高", "很"), text]))
    elif act < 0.88:
        await person.says(rng.choice(COMMANDS))
    else:
        await person.says(f"/check {rng.choice(TEXTS)}", rng.choice([person.id, group]))
        written.append(person.last)


@pytest.mark.parametrize("seed", range(2))
async def test_any_order_of_acts_is_served(stage, ann, bo, maintainer, group, seed):
    rng, written = random.Random(seed), []
    await ann.presses(await ann.says("/privacy"), "Turn logging off")
    stage.telegram.sent[-1].deleted = True
    for _ in range(STEPS):
        stage.telegram.clock_skew += 10
        await step(rng, stage, rng.choice([ann, bo, bo, maintainer]), group, written)
        unlogged = "SELECT pairs.id FROM pairs JOIN learners ON learners.id = user_id WHERE unlogged AND user_id = ?"
        assert stage.sql(unlogged, ann.id) == []
        twice = "SELECT card_id FROM pairs WHERE card_id NOTNULL GROUP BY card_id, card_offset HAVING count(*) > 1"
        assert stage.sql(twice) == []
    assert [each.text for each in stage.telegram.sent if each.text.startswith("Sorry")] == []
