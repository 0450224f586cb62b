"""HTTP by hand, for what a client library would never send."""

import json
import socket
from http.client import HTTPResponse


def connect(server):
    return socket.create_connection(("127.0.0.1", server.port), timeout=60)


def head(path, length):
    return f"POST {path} HTTP/1.1\r\nHost: x\r\nContent-Length: {length}\r\n\r\n".encode()


def answer_on(connection):
    """The status, the JSON document and the headers."""
    response = HTTPResponse(connection)
    response.begin()
    return response.status, json.load(response), response.headers


def exchange(server, sent):
    with connect(server) as connection:
        connection.sendall(sent)
        connection.shutdown(socket.SHUT_WR)
        return answer_on(connection)
