import os
import subprocess
import sys

import pytest
from platformdirs import user_cache_path


@pytest.mark.usefixtures("bilingual")
def test_onnx_runtime_keeps_no_device_id_and_queues_no_telemetry(tmp_path):
    own = {name: value for name, value in os.environ.items() if name not in ("ORT_DISABLE_TELEMETRY", "CI")}
    program = (
        "import engine, pathlib, sys; engine.load(languages=['ja'], cache=pathlib.Path(sys.argv[1])).check('猫だ')"
    )
    command = [sys.executable, "-c", program, user_cache_path("hongbi")]
    subprocess.run(command, env=own | {"HOME": str(tmp_path), "XDG_CACHE_HOME": str(tmp_path)}, check=True)
    assert list(tmp_path.iterdir()) == []
