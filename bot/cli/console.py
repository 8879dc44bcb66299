"""``hongbi console``."""

import getpass
import sys
from typing import Annotated

import typer


def console(
    name: Annotated[
        str | None, typer.Option(help="Your name in the record of decisions; by default your account's.")
    ] = None,
) -> None:
    """Print a one-time link to the review console, which hongbi run serves."""
    from bot.review import access
    from bot.review.record import Reviewer
    from bot.settings import load_settings
    from bot.store import open_store

    name = _account() if name is None else name.strip()
    if not 0 < len(name) <= 64 or not name.isprintable():
        raise typer.BadParameter("a name has 1 to 64 printable characters.", param_hint="--name")
    settings = load_settings()
    with open_store(settings.data_dir, settings.database_url) as store, store.transaction() as db:
        link = access.new_link(db, settings, Reviewer(name))
    print(link)
    print(f"It works once, within {access.LINK_MINUTES} minutes, while hongbi run is running.", file=sys.stderr)


def _account() -> str:
    try:
        return getpass.getuser()
    except (KeyError, OSError):  # A container's user may have no name.
        return "operator"
