"""Serves an app to this machine alone."""

import os
import socket

import uvicorn
from starlette.types import ASGIApp

from pipeline.errors import refuse

HOST = "127.0.0.1"
MAX_CONNECTIONS = 200


def listen(port: int) -> socket.socket:
    try:
        return socket.create_server((HOST, port))
    except OSError as error:
        reason = os.strerror(error.errno or 0)
        raise refuse(
            f"Port {port} cannot be used: {reason}.", "Choose another with --port."
        ) from None


def address_of(listener: socket.socket) -> str:
    return f"http://{HOST}:{listener.getsockname()[1]}/"


def serve(app: ASGIApp, listener: socket.socket) -> None:
    """Until Ctrl-C. No request is logged."""
    settings = uvicorn.Config(
        app, log_level="warning", limit_concurrency=MAX_CONNECTIONS, timeout_graceful_shutdown=1
    )
    uvicorn.Server(settings).run([listener])
