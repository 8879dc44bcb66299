"""The names under which maintainers see learners. They are drawn at random, so none leads back to a Telegram id."""

import secrets

_ANIMALS = (
    "badger bison carp crane deer egret finch fox gecko hare heron ibis koala lark lynx magpie "
    "marten moth newt otter owl panda plover quail robin seal stork swan tapir tiger wren yak"
)
_LETTERS = "23456789abcdefghjkmnpqrstuvwxyz"


def new_pseudonym() -> str:
    return f"{secrets.choice(_ANIMALS.split())}-{''.join(secrets.choice(_LETTERS) for _ in range(6))}"
