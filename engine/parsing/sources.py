"""Where a training job gets its parser from: ``--parser`` is a folder of models or treebanks, or a package's name."""

from pathlib import Path

import stanza

from engine.corpus.pairs import corpus_files
from engine.errors import InputError, ModelError
from engine.parsing.models import INDEX, PROCESSORS, Models
from engine.parsing.parser import Parser
from engine.stages import Job

_PUBLISHED = "stanza:"


def parser_for(job: Job) -> Parser:
    """Only a name, or no ``--parser`` at all, downloads anything."""
    source = job.parser or Path(f"{_PUBLISHED}default")
    if (source / INDEX).exists():
        return Parser.open(source, job.language.code)
    if source.exists():
        from engine.parsing.training import train_compact

        return Parser(train_compact(corpus_files([source], (".conllu",)), job))
    if not str(source).startswith(_PUBLISHED):
        raise InputError(f"There is no folder {source}; name a published package as {_PUBLISHED}NAME.")
    return Parser(_published(str(source).removeprefix(_PUBLISHED), job))


def _published(package: str, job: Job) -> Models:
    """Kept in stanza's own cache, which serves without the network once it holds them."""
    folder, code = Path(stanza.resources.common.DEFAULT_MODEL_DIR), job.language.code
    try:
        return Models.find(folder, code, package)
    except ModelError:
        job.report(f"Downloading stanza's package {package}", 0, 1, "")
    try:
        stanza.download(code, str(folder), None, dict.fromkeys(PROCESSORS, package), logging_level="ERROR")
    except (OSError, ValueError, AssertionError) as error:
        raise ModelError(
            f"Cannot download stanza's package {package!r}; check the network, or give --parser a folder of "
            "stanza's models or of treebanks."
        ) from error
    job.report(f"Downloading stanza's package {package}", 1, 1, "")
    return Models.find(folder, code, package)
