import pytest

from benchmarks import replicas
from tests.stand_in.storm import FAULTS


@pytest.mark.skipif(not replicas.NGINX, reason="needs nginx")
async def test_two_replicas_behind_the_shipped_nginx_file_outlive_a_kill(postgres, tmp_path):
    counts = await replicas.measure(tmp_path, messages=40)
    assert (counts["kills"], counts["pairs"], counts["survivor's status on SIGTERM"]) == (1, 40, 0)
    assert not any(counts[key] for key in FAULTS)
