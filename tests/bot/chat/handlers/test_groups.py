"""The bot in a group: quiet unless asked, and ruled by its admins."""

import time

import pytest

from bot.chat import flood
from bot.chat.sweep import sweep
from tests.databases import opened
from tests.stand_in.chats import ME

WRONG = "我很高行"


async def sweep_after(stage, seconds):
    with opened(stage.folder) as store, store.transaction() as db:
        sweep(db, time.time() + seconds)
    await stage.restart()
    await stage.settle()


async def turn_on(admin, group, *members, **where):
    admin.telegram.privacy_mode = False
    panel = await admin.says("/settings", group, **where)
    await admin.presses(panel, "Automatic checking: off")
    for member in members:
        await member.says("/correctme zh", group)
    return panel


async def test_it_greets_once_and_ignores_chatter(stage, ann, admin, group):
    stage.telegram.privacy_mode = False
    assert "stay quiet unless asked" in (await admin.sets_bot_status(group, "left", "member")).text
    assert await admin.sets_bot_status(group, "member", "member") is None
    for text in (WRONG, f"@hongbi_bot {WRONG}", f"/check@other_bot {WRONG}", "/stats"):
        assert await ann.says(text, group) is None
    assert await ann.edits(ann.last, WRONG) is None
    assert stage.sql("SELECT count(*) FROM inbox") == [(2,)]
    assert not stage.on_disk(WRONG.encode())


async def test_check_works_in_privacy_mode_and_only_the_author_answers(stage, ann, bo, group):
    assert await ann.says(WRONG, group) is None
    original = ann.last
    card = await ann.says("/check@Hongbi_Bot", group, reply_to=original)
    assert (card.chat_id, card.replies_to) == (group, original.id)
    assert "message_thread_id" not in card.params
    assert "someone else's" in await bo.presses(card, "1")
    assert stage.pairs() == []
    await ann.presses(card, "Write my own")
    prompt = stage.telegram.sent[-1]
    assert (prompt.replies_to, prompt.params["reply_markup"]["selective"]) == (original.id, True)
    assert "someone else's" in (await bo.says("我很开心", group, reply_to=prompt)).text
    await ann.says("我很高兴", group, reply_to=prompt)
    assert stage.pairs() == [(WRONG, "我很高兴")]


async def test_check_of_anothers_message_is_answered_in_private_and_not_logged(stage, ann, bo, group):
    await bo.says("/start")
    card = await bo.says("/check", group, reply_to=ann.write(WRONG, group))
    assert card.chat_id == bo.id
    await bo.presses(card, "1")
    assert bo.last.reaction == "✍"
    assert [message for message in stage.telegram.sent if message.chat_id == group] == []
    assert stage.pairs() == []


async def test_one_who_never_started_the_bot_gets_a_link_that_only_they_can_open(stage, ann, bo, group):
    stage.telegram.reactions_allowed = False
    link = await bo.says("/check", group, reply_to=ann.write(WRONG, group))
    assert link.chat_id == group
    assert "兴" not in link.text
    assert "someone else's" in (await ann.opens(link)).text
    assert (await bo.opens(link)).labels[0] == "1 ★ 行→兴"


async def test_personal_commands_lead_to_the_private_chat(ann, group):
    assert "What I keep" in (await ann.opens(await ann.says("/privacy", group))).text
    assert "for groups" in (await ann.says("/correctme")).text


async def test_automatic_checking_covers_only_sure_errors_of_members_who_ask(stage, ann, bo, admin, group):
    await turn_on(admin, group)
    await ann.presses(await ann.says("/correctme", group), "Chinese")
    private = bo.write("我的秘密很高行", group)
    for text in ("你好", "穿起来很舒服得", "私は高行です", "hello"):
        assert await ann.says(text, group, reply_to=private) is None
    assert stage.sql("SELECT * FROM cards") == []
    assert not stage.on_disk("秘密".encode())

    line = await ann.says(WRONG, group)
    assert (line.text, line.replies_to) == ("✍ 行→兴 · Open the card", ann.last.id)
    assert stage.pairs() == []
    await ann.presses(await ann.opens(line), "1")
    assert stage.pairs() == [(WRONG, "我很高兴")]

    stage.telegram.clock_skew += 3600
    await ann.says("/correctme off", group)
    assert await ann.says(WRONG, group) is None


async def test_cool_downs_and_full_cards(stage, ann, bo, admin, group):
    await admin.presses(await turn_on(admin, group, ann, bo), "Show: one line")
    assert "Mine is right" in (await ann.says(WRONG, group)).labels
    assert await bo.says(WRONG, group) is None
    stage.telegram.clock_skew += 60
    assert await ann.says(WRONG, group) is None
    assert await bo.says(WRONG, group)
    stage.telegram.clock_skew += 600
    assert await ann.says(WRONG, group)


@pytest.mark.parametrize("full", [False, True])
async def test_an_automatic_correction_goes_when_its_message_is_mended(ann, admin, group, full):
    panel = await turn_on(admin, group, ann)
    if full:
        await admin.presses(panel, "Show: one line")
    shown = await ann.says(WRONG, group)
    await ann.edits(ann.last, "我很高兴")
    assert shown.deleted


async def test_an_admin_is_told_what_privacy_mode_hides(stage, ann, admin, group):
    assert "admins" in (await ann.says("/settings", group)).text
    panel = await admin.says("/settings", group)
    assert "admins" in await ann.presses(panel, "Automatic checking: off")
    await admin.presses(panel, "Automatic checking: off")
    assert "privacy mode" in panel.text
    stage.telegram.admins.add((group, ME["id"]))
    assert "privacy mode" not in (await admin.says("/settings", group)).text


async def test_topics(stage, ann, admin):
    forum = stage.group(-1002, admin, is_forum=True)
    await admin.presses(await turn_on(admin, forum, ann, topic=77), "Topics: all")
    assert await ann.says(WRONG, forum, topic=88) is None
    assert await ann.says(WRONG, forum) is None
    assert (await ann.says(WRONG, forum, topic=77)).params["message_thread_id"] == 77
    hint = await ann.says("/check", forum, topic=88)
    assert ("/check your text" in hint.text, hint.params["message_thread_id"]) == (True, 88)


async def test_pause_silences_everything_until_an_admin_resumes(ann, admin, group):
    await turn_on(admin, group, ann)
    assert "admins" in (await ann.says("/pause", group)).text
    await admin.says("/pause", group, anonymous=True)
    for text in (WRONG, f"/check {WRONG}", "/help", "/resume", "/correctme", "/correctme off"):
        assert await ann.says(text, group) is None
    admin.write("/resume", group)
    assert "行→兴" in (await ann.says(f"/check {WRONG}", group)).labels[0]
    assert await ann.says(WRONG, group) is None


async def test_the_author_or_an_admin_dismisses_a_card(stage, ann, bo, admin, group):
    first, second = await ann.says(f"/check {WRONG}", group), await ann.says(f"/check {WRONG}", group)
    assert await bo.presses(first, "Dismiss")
    await ann.presses(first, "1")
    await ann.presses(first, "Dismiss")
    await admin.presses(second, "Dismiss")
    assert (first.deleted, second.deleted) == (True, True)
    assert (stage.sql("SELECT * FROM cards"), len(stage.pairs())) == ([], 1)


async def test_unanswered_cards_clear_themselves_and_all_expire(stage, ann, group):
    unanswered, answered = await ann.says(f"/check {WRONG}", group), await ann.says(f"/check {WRONG}", group)
    private = await ann.says("我很欢你")
    await ann.presses(answered, "1")
    await sweep_after(stage, 3600)
    assert (unanswered.deleted, answered.deleted, private.deleted) == (True, False, False)
    await sweep_after(stage, 8 * 24 * 3600)
    assert "expired" in await ann.presses(private, "1")
    assert private.labels == []
    assert len(stage.pairs()) == 1
    assert not stage.on_disk("我很欢你".encode())


async def test_anonymous_senders_are_never_one_learner(stage, ann, admin, group):
    card = await admin.says(f"/check {WRONG}", group, anonymous=True)
    assert "someone else's" in await ann.presses(card, "1")
    await admin.presses(card, "1")
    assert "Copy" in card.labels
    assert "own account" in (await admin.says("/correctme zh", group, anonymous=True)).text
    assert stage.pairs() == stage.sql("SELECT * FROM learners") == stage.sql("SELECT * FROM members") == []


async def test_a_deleted_original_still_gets_its_card(stage, ann, group):
    ann.write(f"/check {WRONG}", group).deleted = True
    await stage.settle()
    assert [card.replies_to for card in stage.telegram.sent] == [None]


@pytest.mark.parametrize("announced", [True, False])
async def test_settings_follow_a_group_that_becomes_a_supergroup(stage, ann, admin, group, announced):
    old = stage.group(-55, admin, "group")
    await turn_on(admin, old, ann)
    stage.telegram.moved[old] = group
    if announced:
        await admin.says(chat=old, migrate_to_chat_id=group)
        await admin.says(chat=group, migrate_from_chat_id=old)
    else:
        assert (await ann.says(f"/check {WRONG}", old)).chat_id == group
    assert (await ann.says(WRONG, group)).chat_id == group
    assert stage.sql("SELECT id FROM groups") == [(group,)]


async def test_being_removed_or_blocked(stage, ann, admin, group):
    await turn_on(admin, group, ann)
    await ann.says(WRONG, group)
    await admin.sets_bot_status(group, "member", "kicked")
    assert [stage.sql(f"SELECT * FROM {table}") for table in ("groups", "members", "cards", "posts")] == [[]] * 4
    await ann.says("/start")
    await ann.sets_bot_status(ann.id, "member", "kicked")
    assert await ann.says(WRONG) is None
    await ann.sets_bot_status(ann.id, "kicked", "member")
    assert await ann.says(WRONG)


async def test_no_press_can_redraw_or_remove_anothers_card(stage, ann, bo, group):
    card, own = await ann.says(f"/check {WRONG}", group), await bo.says("/check 我很欢你", group)
    before = card.html
    for data in (own.button("1")["callback_data"], own.button("Dismiss")["callback_data"], "history:0", "logging:on"):
        assert await bo.presses(card, data=data) == "That button no longer works."
    assert (card.html, card.deleted, stage.pairs()) == (before, False, [])


async def test_chatter_in_reply_to_the_bot_is_never_stored(stage, ann, bo, group):
    card = await ann.says(f"/check {WRONG}", group)
    assert await bo.says("这是秘密", group, reply_to=card) is None
    assert stage.sql("SELECT count(*) FROM inbox") == [(1,)]
    assert not stage.on_disk("秘密".encode())


async def test_check_of_an_anonymous_admins_or_the_bots_message_corrects_nobody(stage, ann, admin, group):
    other = stage.person(301, "Eve").write(WRONG, group, anonymous=True)
    assert "own account" in (await admin.says("/check", group, reply_to=other, anonymous=True)).text
    card = await ann.says(WRONG)
    assert "/check your text" in (await ann.says("/check", reply_to=card)).text


async def test_checking_a_message_twice_logs_it_once(stage, ann, group):
    original = ann.write(WRONG, group)
    first, second = [await ann.says("/check", group, reply_to=original) for _ in range(2)]
    data = second.button("1")["callback_data"]
    await ann.presses(first, "1")
    await ann.presses(second, data=data)
    assert (len(stage.pairs()), "Copy" in second.labels) == (1, True)


async def test_no_press_or_reply_makes_it_speak_in_a_pause(stage, ann, bo, admin, group):
    card = await ann.says(f"/check {WRONG}", group)
    await ann.presses(card, "Write my own")
    prompt, last = stage.telegram.sent[-1], await admin.says("/pause", group)
    assert "silent" in await ann.presses(card, "Write my own")
    for person, text in ((bo, "高兴"), (ann, "what?"), (ann, "高兴")):
        await person.says(text, group, reply_to=prompt)
    assert (stage.telegram.sent[-1], stage.pairs()) == (last, [(WRONG, "我很高兴")])


async def test_dismissing_takes_the_prompt_too_and_empties_a_card_too_old_to_delete(stage, ann, group):
    card = await ann.says(f"/check {WRONG}", group)
    stage.telegram.clock_skew += 3 * 86400
    stage.sql("UPDATE cards SET created_at = created_at - 3 * 86400")
    await ann.presses(card, "Write my own")
    await ann.presses(card, "Dismiss")
    assert (card.text, card.labels, stage.telegram.sent[-1].deleted) == ("This was withdrawn.", [], True)
    assert stage.sql("SELECT * FROM cards") == []


async def test_one_member_cannot_use_up_the_groups_messages(stage, ann, bo, group):
    stage.telegram.limited = True
    for _ in range(25):
        ann.write("/help", group)
    await bo.says(f"/check {WRONG}", group)
    refusal, card = stage.telegram.sent[flood.GROUP_COMMANDS_A_MINUTE :]
    assert ("more than 10 messages" in refusal.text, card.replies_to) == (True, bo.last.id)
    assert "★" in (await ann.says(WRONG)).text


async def test_a_member_who_never_acted_is_not_kept_past_a_fix_of_their_text(stage, ann, bo, admin, group):
    await admin.presses(await admin.says("/privacy"), "Turn logging off")
    await bo.says("/fix 高兴", group, reply_to=ann.write(WRONG, group))
    await sweep_after(stage, 8 * 24 * 3600)
    assert stage.sql("SELECT id FROM learners") == [(admin.id,)]
