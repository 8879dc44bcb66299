from bot.store import backups
from bot.store.schema import revisions
from bot.store.sqlite import FILE_NAME


async def test_forget_reaches_the_backups_of_a_running_bot(stage, ann, bo, group):
    await ann.presses(await ann.says("我的秘密是我很高行"), "1")
    await ann.says("/correctme zh", group)
    await bo.presses(await ann.says("/fix 一件", group, reply_to=bo.write("一个衬衫", group)), "Accept")
    await bo.says("没回答的我很高行")
    database = stage.folder / FILE_NAME
    copy, unreadable = backups.back_up(database), backups.back_up(database)
    unreadable.write_bytes(unreadable.read_bytes()[100:])
    traces = ["秘密".encode(), ann.id.to_bytes(4, "big")]
    assert all(trace in copy.read_bytes() for trace in traces)
    assert "没回答".encode() not in copy.read_bytes()

    await ann.presses(await ann.says("/forget"), "Erase everything")
    assert list(copy.parent.glob("*.db")) == [copy]
    assert not any(trace in copy.read_bytes() for trace in [*traces, b"Ann", str(ann.id).encode()])

    await stage.stop()
    backups.restore(database, copy, revisions())
    await stage.start()
    await bo.presses(await bo.says("我很高行"), "1")
    assert stage.pairs() == [("一个衬衫", "一件衬衫"), ("我很高行", "我很高兴")]
