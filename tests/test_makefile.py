"""The set-up's order and its failures, with a Python whose pip only records what it is asked."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
STAMP = ".venv/.installed"
PYTHON = """#!/bin/sh
case "$1 $2" in
  "-m venv") mkdir -p .venv/bin && cp "$0" .venv/bin/python ;;
  "-m pip")
    case "$*" in *--no-index*) step=local ;; *--index-url*) step=cpu ;; *) step=default ;; esac
    echo $step >> steps
    case "$FAILING" in *$step*) exit 1 ;; esac ;;
esac
"""

pytestmark = pytest.mark.skipif(sys.platform != "linux" or not shutil.which("make"), reason="needs make on Linux")


@pytest.fixture
def install(tmp_path):
    for name in ("Makefile", "pyproject.toml"):
        shutil.copy(ROOT / name, tmp_path)
    python = tmp_path / "python"
    python.write_text(PYTHON)
    python.chmod(0o755)

    def make(*arguments, failing=""):
        steps = tmp_path / "steps"
        steps.write_text("")
        done = subprocess.run(
            ["make", STAMP, f"PYTHON={python}", "CXX=sh", *arguments],
            cwd=tmp_path,
            env={"PATH": os.environ["PATH"], "FAILING": failing},
            capture_output=True,
            text=True,
        )
        assert (done.returncode == 0) == (tmp_path / STAMP).exists()
        return done, steps.read_text().split()

    return make


@pytest.mark.parametrize(
    ("failing", "expected"),
    [("", ["local", "default"]), ("local", ["local", "cpu", "default"]), ("local cpu", ["local", "cpu", "default"])],
)
def test_torch_comes_from_the_nearest_place(install, failing, expected):
    done, steps = install(failing=failing)
    assert (done.returncode, steps) == (0, expected)
    assert ("much larger" in done.stdout) == ("cpu" in failing)


def test_only_a_finished_set_up_is_skipped(install):
    done, _ = install(failing="default")
    assert "could not be installed" in done.stderr
    assert install()[1] == ["local", "default"]
    assert install()[1] == []


def test_a_half_unpacked_package_is_forgotten(install, tmp_path):
    packages = tmp_path / ".venv/lib/python3.11/site-packages"
    for name in ("half", "whole"):
        (packages / f"{name}-1.dist-info").mkdir(parents=True)
    (packages / "whole-1.dist-info/INSTALLER").touch()
    install()
    assert [path.name for path in packages.iterdir()] == ["whole-1.dist-info"]


@pytest.mark.parametrize(("argument", "cause"), [("CXX=no-such-compiler", "C++ compiler"), ("PYTHON=false", "3.11")])
def test_a_missing_tool_is_named_before_any_download(install, argument, cause):
    done, steps = install(argument)
    assert cause in done.stderr.splitlines()[0]
    assert steps == []
