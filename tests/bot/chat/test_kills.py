"""The bot as a real process, under kill -9."""

from tests.stand_in.process import POISON, BotProcess
from tests.stand_in.stage import is_idle, until
from tests.stand_in.storm import FAULTS, crowd, storm


async def test_kills_and_faults_lose_and_double_nothing(telegram, tmp_path):
    async with BotProcess(telegram, tmp_path) as bot:
        counts = await storm(telegram, tmp_path, bot.restart, messages=60, chats=6, kills=2, fault_rate=0.03)
    assert (counts["kills"], counts["pairs"]) == (2, 60)
    assert not any(counts[key] for key in FAULTS)


async def test_an_update_that_kills_the_process_is_set_aside_and_takes_no_other_with_it(telegram, tmp_path):
    people = crowd(telegram, 6)
    for person in people:
        person.write(POISON if person.id == 3 else "我很高行")
    deaths = 0
    async with BotProcess(telegram, tmp_path) as bot:
        while not is_idle(telegram, tmp_path):
            await until(lambda: bot.dead or is_idle(telegram, tmp_path), 60)
            if bot.dead:
                deaths += 1
                await bot.start()
    assert deaths == 3
    assert {reply.chat_id: reply.text.startswith("Sorry") for reply in telegram.sent} == {
        n: n == 3 for n in range(1, 7)
    }
