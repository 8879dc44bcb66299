from tests.stand_in.stage import until


async def test_logging_can_be_turned_off_and_on(stage, ann):
    panel = await ann.says("/privacy")
    await ann.presses(panel, "Turn logging off")
    card = await ann.says("我很高行")
    await ann.presses(card, "1")
    assert "Copy" in card.labels
    assert stage.pairs() == stage.sql("SELECT * FROM tallies") == []
    assert "logging is off" in (await ann.says("/history")).text
    await ann.presses(panel, "Turn logging on")
    await ann.presses(await ann.says("我很高行"), "1")
    assert len(stage.pairs()) == 1


async def test_forget_erases_a_user_from_the_file_itself(stage, ann, bo, maintainer, group):
    card = await ann.says("我的秘密是我很高行，我很欢你")
    for label in ("1", "Ask a person", "Send it to the maintainers"):
        await ann.presses(card, label)
    question = stage.telegram.sent[-1]
    await ann.says("/correctme zh", group)
    await bo.presses(await ann.says("/fix 一件", group, reply_to=bo.write("一个衬衫", group)), "Accept")
    await ann.presses(await maintainer.says("/fix 一套", group, reply_to=bo.last), "I agree")
    traces = ["秘密".encode(), b"Ann", str(ann.id).encode(), ann.id.to_bytes(4, "big")]
    assert all(map(stage.on_disk, traces))

    await ann.presses(await ann.says("/forget"), "Cancel")
    assert len(stage.pairs()) == 2
    confirmation = await ann.says("/forget")
    await ann.presses(confirmation, "Erase everything")
    assert confirmation.text.startswith("Erased")
    await until(lambda: not any(map(stage.on_disk, traces)), 10)
    assert stage.pairs() == [("一个衬衫", "一件衬衫")]
    assert question.deleted
