from bot.learning import resources


def test_a_containers_limit_counts_and_its_page_cache_does_not(tmp_path, monkeypatch):
    (tmp_path / "own").write_text("0::/slice/unit\n")
    for group, limit in (("slice", "1000"), ("slice/unit", "max")):
        (tmp_path / group).mkdir()
        for name, content in {"max": limit, "current": "700", "stat": "anon 500\ninactive_file 200"}.items():
            (tmp_path / group / f"memory.{name}").write_text(content + "\n")
    monkeypatch.setattr(resources, "_OWN_GROUP", tmp_path / "own")
    monkeypatch.setattr(resources, "_GROUPS", tmp_path)
    assert resources.free_memory() == 500


def test_a_full_disk_is_named(tmp_path, monkeypatch):
    monkeypatch.setattr(resources, "MEMORY", {True: 0})
    monkeypatch.setattr(resources, "DISK", {True: 10**18})
    assert f"disk at {tmp_path / 'new'}" in resources.shortage(tmp_path / "new", tmp_path, 0, adapter=True)


def test_more_pairs_need_more_memory(tmp_path, monkeypatch):
    monkeypatch.setattr(resources, "free_memory", lambda: 2 * resources.GB)
    assert "needs 3.5 GB of memory" in resources.shortage(tmp_path, tmp_path, 500_000, adapter=False)
