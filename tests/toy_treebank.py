"""A made-up treebank, small enough to train stanza on in a test."""

from itertools import product


def write_treebank(folder):
    """Sixty sentences such as 我们喜欢咖啡。"""
    rows = []
    for subject, verb, thing in product(
        ["我", "我们", "老师", "他"], ["喜欢", "买", "要"], ["咖啡", "书", "苹果", "茶", "电脑"]
    ):
        rows += [
            f"1\t{subject}\t_\tPRON\tPRP\t_\t2\tnsubj\t_\t_",
            f"2\t{verb}\t_\tVERB\tVV\t_\t0\troot\t_\t_",
            f"3\t{thing}\t_\tNOUN\tNN\t_\t2\tobj\t_\t_",
            "4\t。\t_\tPUNCT\t.\t_\t2\tpunct\t_\t_",
            "",
        ]
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "toy.conllu").write_text("\n".join(rows) + "\n", encoding="utf-8")
    return folder
