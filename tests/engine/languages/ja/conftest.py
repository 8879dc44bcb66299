import pytest
import regex

from engine.text.edit import Edit


@pytest.fixture
def marked():
    """Reads 本[が>を]読む as a text and its edit."""

    def read(line):
        head, old, new, tail = regex.fullmatch(r"(.*)\[(.*)>(.*)\](.*)", line).groups()
        return head + old + tail, Edit(len(head), len(head + old), new)

    return read
