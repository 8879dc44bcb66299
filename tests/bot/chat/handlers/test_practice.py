def option(question, text):
    return next(line[0] for line in question.text.splitlines() if line[2:] == text)


async def test_only_starred_or_confirmed_fixes_are_drilled(stage, ann):
    await ann.presses(await ann.says("穿起来很舒服得"), "1")
    await ann.presses(await ann.says("我很高行"), "2")
    await ann.presses(await ann.says("我很欢你"), "Mine is right")
    assert "Nothing to practise yet" in (await ann.says("/practice")).text
    stage.sql("UPDATE pairs SET status = 'approved' WHERE id IN (1, 3)")
    assert "舒服得" in (await ann.says("/practice")).text


async def test_a_mistake_comes_back_at_growing_intervals(stage, ann, bo):
    await ann.presses(await ann.says("你好，我很高行"), "1")
    question = await ann.says("/practice")
    assert ("你好，<u>我很高行</u>" in question.html, question.labels) == (True, list("12345"))
    data = question.button(option(question, "我很高兴"))["callback_data"]
    assert await bo.presses(await bo.says("/start"), data=data) == "That button no longer works."
    await ann.presses(question, data=data)
    assert ("Yes!" in question.text, "in 10 minutes" in question.text) == (True, True)
    await ann.presses(question, data=data)
    await ann.presses(question, "Next")
    assert "due in 10 minutes" in question.text

    for choice, verdict, wait in [
        ("我很高兴", "Yes!", "days"),
        ("我很高级", "may be possible", "minutes"),
        ("我很高行", "wrote at first", "minutes"),
    ]:
        stage.sql("UPDATE decisions SET due_at = 0")
        question = await ann.says("/practice")
        await ann.presses(question, option(question, choice))
        assert (verdict in question.text, wait in question.text) == (True, True)


async def test_a_peers_fix_is_drilled_with_five_options(ann, bo, group):
    await ann.presses(await bo.says("/fix 我很开心", group, reply_to=ann.write("我很高行", group)), "Accept")
    question = await ann.says("/practice")
    assert len(question.labels) == 5
    await ann.presses(question, option(question, "我很开心"))
    assert "Yes!" in question.text


async def test_answering_the_next_clause_keeps_the_schedule_of_the_first(ann):
    card = await ann.says("我很高行，穿起来很舒服得")
    await ann.presses(card, "1")
    question = await ann.says("/practice")
    await ann.presses(question, option(question, "我很高兴，"))
    await ann.presses(card, "1")
    assert "due in 10 minutes" in (await ann.says("/practice")).text
