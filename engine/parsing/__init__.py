"""Words, tags and dependencies, by stanza. It is an optional extra, which nothing outside this package imports."""

import logging
from importlib.util import find_spec

from engine.errors import ModelError

if find_spec("stanza") is None:
    raise ModelError("This engine needs stanza, which is not installed; run `pip install 'hongbi[papers]'`.")

# Unless it has a level before stanza is imported, stanza prints every step that it takes.
logging.getLogger("stanza").setLevel(logging.ERROR)
