"""Many chats write and press while the bot is killed and Telegram fails. Then everything is counted."""

import asyncio
import random
from collections import Counter
from itertools import pairwise

from tests.databases import query
from tests.stand_in.chats import Refusal
from tests.stand_in.people import Person
from tests.stand_in.stage import is_idle, until

AHEAD = 100
"""How many messages wait for an answer at once."""
FAULTS = ("unanswered", "apologies", "out of order", "pairs lost", "pairs doubled", "protocol violations")


def crowd(telegram, size, first_id=1):
    return [Person(telegram, first_id + number, f"Learner {number}") for number in range(size)]


def has_choices(message):
    return any(label.startswith("1 ") for label in message.labels)


async def storm(telegram, folder, kill, *, messages, chats, kills, fault_rate=0, seed=0):
    rng, counts = random.Random(seed), Counter(kills=0)

    def fault(method, _):
        if rng.random() < fault_rate:
            status = rng.choice([429, 500])
            counts[f"injected {status}s"] += 1
            raise Refusal(status, **({"retry_after": 1} if status == 429 else {}))

    telegram.fault, people = fault, crowd(telegram, chats)
    written, replies, pressed, seen = {}, Counter(), set(), 0
    while True:
        while len(written) < min(messages, len(replies) + AHEAD):
            message = people[len(written) % chats].write(f"第{len(written)}天我很高行。")
            written[message.chat_id, message.id] = message.text
        for reply in telegram.sent[seen:]:
            replies[reply.chat_id, reply.replies_to] += 1
            counts["apologies"] += reply.text.startswith("Sorry")
            for _ in range(rng.choice([1, 1, 1, 2]) if has_choices(reply) else 0):
                people[reply.chat_id - 1].tap(reply, "1 ")
                pressed.add(written[reply.chat_id, reply.replies_to])
                counts["presses"] += 1
        seen = len(telegram.sent)
        if counts["kills"] < kills and len(replies) >= messages * (counts["kills"] + 1) / (kills + 1):
            await asyncio.sleep(rng.random() / 10)
            await kill()
            counts["kills"] += 1
        await until(lambda seen=seen: len(telegram.sent) > seen or is_idle(telegram, folder), 120, every=0.02)
        if seen == len(telegram.sent) and len(written) >= min(messages, len(replies) + AHEAD):
            break

    stored = Counter(
        source for (source,) in query(folder, "SELECT source FROM pairs JOIN decisions ON pair_id = pairs.id")
    )
    in_turn = sorted(replies, key=lambda reply: reply[0])
    return dict(counts) | {
        "messages": len(written),
        "unanswered": len(written.keys() - replies.keys()),
        "replies sent twice": replies.total() - len(replies),
        "out of order": sum(earlier > later for earlier, later in pairwise(in_turn)),
        "pairs": stored.total(),
        "pairs lost": len(pressed - stored.keys()),
        "pairs doubled": stored.total() - len(stored),
        "protocol violations": len(telegram.violations),
    }
