"""Opening a stored language model with KenLM."""

import gzip
import tempfile
from pathlib import Path

import kenlm


def open_ngrams(path: Path) -> kenlm.Model:
    """``path`` is a gzipped ARPA file."""
    config = kenlm.Config()
    config.show_progress, config.arpa_complain = False, kenlm.ARPALoadComplain.NONE
    # KenLM reads gzip only if zlib's headers were there when it was compiled.
    with tempfile.TemporaryDirectory() as folder:
        plain = Path(folder) / "ngrams.arpa"
        plain.write_bytes(gzip.decompress(path.read_bytes()))
        return kenlm.Model(str(plain), config)
