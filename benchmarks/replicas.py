"""Two replicas of `hongbi run` on PostgreSQL, behind nginx with deploy/nginx.conf, take Telegram's updates over TLS.

Halfway, one is killed and stays dead. The engine is scripted, and Telegram is the loopback stand-in.
"""

import argparse
import asyncio
import os
import shutil
import ssl
import subprocess
import sys
import tempfile
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path

from tests.databases import VARIABLE, Postgres
from tests.stand_in.process import ROOT
from tests.stand_in.server import TOKEN, Telegram
from tests.stand_in.stage import free_port, until
from tests.stand_in.storm import storm

NGINX = shutil.which("nginx", path=f"{os.defpath}:/usr/sbin:/usr/local/bin:/opt/homebrew/bin")
_SCRIPTED = "import engine, bot.cli, tests.scripted as s; engine.load = lambda *_, **__: s.Scripted(); bot.cli.main()"


@asynccontextmanager
async def running(*command: object, **options: object) -> AsyncIterator[asyncio.subprocess.Process]:
    process = await asyncio.create_subprocess_exec(*map(str, command), **options)
    try:
        yield process
    finally:
        if process.returncode is None:
            process.terminate()
        await process.wait()


def configure_nginx(folder: Path, port: int, replicas: list[int]) -> ssl.SSLContext:
    """Only the ports and the certificate differ from the shipped file. Returns what trusts that certificate."""
    request = "req -x509 -newkey rsa:2048 -nodes -subj /CN=bot -addext subjectAltName=IP:127.0.0.1"
    files = ["-keyout", "privkey.pem", "-out", "fullchain.pem"]
    subprocess.run(["openssl", *request.split(), *files], cwd=folder, check=True, capture_output=True)
    site = (ROOT / "deploy/nginx.conf").read_text()
    changes = {"listen 443": f"listen 127.0.0.1:{port}", "/etc/letsencrypt/live/bot.example.org": str(folder)}
    for shipped, own in (changes | {":8081 ": f":{replicas[0]} ", ":8082 ": f":{replicas[1]} "}).items():
        assert shipped in site
        site = site.replace(shipped, own)
    scratch = "".join(f"{name}_temp_path {name};" for name in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
    (folder / "nginx.conf").write_text(f"daemon off; pid pid; events {{}} http {{ access_log off; {scratch} {site} }}")
    return ssl.create_default_context(cafile=folder / "fullchain.pem")


async def measure(folder: Path, messages: int) -> dict[str, int]:
    """On the database that the environment names."""
    async with AsyncExitStack() as stack:
        telegram = await stack.enter_async_context(Telegram())
        port, *ports = (free_port() for _ in range(3))
        telegram.trusted = configure_nginx(folder, port, ports)
        await stack.enter_async_context(running(NGINX, "-p", folder, "-c", "nginx.conf", "-e", "error.log"))
        same = {key: value for key, value in os.environ.items() if key == VARIABLE or not key.startswith("HONGBI_")} | {
            "HONGBI_CONFIG": os.devnull,
            "HONGBI_TELEGRAM__TOKEN": TOKEN,
            "HONGBI_TELEGRAM__BASE_URL": telegram.url,
            "HONGBI_TELEGRAM__WEBHOOK_URL": f"https://127.0.0.1:{port}/telegram",
        }
        replicas = []
        for each in ports:
            own = same | {"HONGBI_DATA_DIR": str(folder / str(each)), "HONGBI_WEB__PORT": str(each)}
            replica = running(sys.executable, "-c", _SCRIPTED, "run", cwd=ROOT, env=own)
            replicas.append(await stack.enter_async_context(replica))
        await until(lambda: len(telegram.called("setWebhook")) == len(replicas), 120, every=0.1)

        async def kill() -> None:
            replicas[0].kill()

        counts = await storm(telegram, folder, kill, messages=messages, chats=messages // 10, kills=1)
        statuses = telegram.webhook.statuses
        counts |= {"updates": statuses[200], "sent again by Telegram": statuses.total() - statuses[200]}
    return counts | {"survivor's status on SIGTERM": replicas[1].returncode}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--messages", type=int, default=2500, help="each is followed by a press, or by two")
    messages = parser.parse_args().messages
    with tempfile.TemporaryDirectory() as folder, Postgres(durable=True) as server:
        os.environ[VARIABLE] = server.url
        for name, figure in asyncio.run(measure(Path(folder), messages)).items():
            print(f"{name:32}{figure:>8,}")


if __name__ == "__main__":
    main()
