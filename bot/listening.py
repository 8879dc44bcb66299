"""Taking the web server's port."""

import errno
import os
import socket

from bot.settings import ConfigError, WebSettings


class PortInUseError(ConfigError):
    """Perhaps by Hongbi itself."""


def listen(settings: WebSettings) -> socket.socket:
    host, port = settings.host, settings.port
    try:
        return socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise PortInUseError(
                f"Port {port} is already in use; stop the program that has it, "
                "or choose another with HONGBI_WEB__PORT or web.port in config.toml."
            ) from error
        reason = os.strerror(error.errno) if error.errno and error.errno in errno.errorcode else "no such host"
        raise ConfigError(f"Cannot listen on {host}, port {port} ({reason}); change web.host or web.port.") from error
