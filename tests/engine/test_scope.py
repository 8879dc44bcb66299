import pytest

from engine.languages.zh import Chinese
from engine.scope import Scope
from engine.text.edit import Edit


class KnowsAllBut:
    def __contains__(self, char):
        return char != "龘"


@pytest.mark.parametrize(
    ("text", "edit", "allowed"),
    [
        ("我很高行。", Edit(3, 4, "兴"), True),
        ("我很高行。", Edit(4, 5, "了"), False),
        ("我很高行。", Edit(4, 4, "了"), True),
        ("我很高行。", Edit(5, 5, "了"), False),
        ("我在a读书", Edit(2, 3, ""), False),
        ("我读书在a", Edit(1, 5, "在a读书"), True),
        ("a我有3", Edit(1, 4, "3我有"), False),
        ("他叫林佳颖。", Edit(3, 4, "家"), False),
        ("他叫林佳颖。", Edit(3, 3, "的"), False),
        ("这是龘字", Edit(2, 3, "龙"), False),
        ("好的。", Edit(0, 2, ""), False),
    ],
)
def test_allows(text, edit, allowed):
    assert Scope.of(text, Chinese(), KnowsAllBut()).allows(edit, (0, len(text))) == allowed
