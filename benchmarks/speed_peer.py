"""The peer, pycorrector's MacBertCorrector, installed apart from the project."""

import shutil
import subprocess
import sys
import sysconfig
import venv
from importlib.metadata import distribution
from pathlib import Path

from engine import HongbiError

PYCORRECTOR = "pycorrector==1.1.4"
_FOLDER = Path(__file__).resolve().parents[1] / "build" / "peer"
# What it imports on start; it also asks for datasets, which only its GPT training uses.
_NEEDS = ("jieba", "loguru", "pandas", "pyahocorasick", "pypinyin", "six", "transformers>=4.57,<5")


def peer_python() -> Path:
    """The peer's interpreter. The first call installs it."""
    torch = distribution("torch")
    python, stamp = _FOLDER / "bin" / "python", _FOLDER / "installed"
    needs = [f"torch=={torch.version}", *_NEEDS]
    wanted = " ".join([PYCORRECTOR, *needs])
    if stamp.exists() and stamp.read_text() == wanted:
        return python
    print(f"Installing {PYCORRECTOR} into {_FOLDER}.", file=sys.stderr)
    shutil.rmtree(_FOLDER, ignore_errors=True)
    venv.create(_FOLDER, symlinks=True)
    # Linked, so that the peer and the float model run on the very same build of torch.
    packages = Path(sysconfig.get_path("purelib", "venv", {"base": str(_FOLDER)}))
    for name in {file.parts[0] for file in torch.files or ()} - {".."}:
        (packages / name).symlink_to(str(torch.locate_file(name)))
    pip = [sys.executable, "-m", "pip", "--python", str(python), "install", "--quiet", "--no-compile"]
    for arguments in (needs, ["--no-deps", PYCORRECTOR]):
        if subprocess.run([*pip, *arguments], stdout=sys.stderr, check=False).returncode:
            raise HongbiError("The peer could not be installed; check the network and the free disk space.")
    stamp.write_text(wanted)
    return python
