"""Runs the real `cardpress edit` on loopback."""

import json
import subprocess
import sys
from http.client import HTTPConnection
from urllib.parse import urlsplit


class Editor:
    def __init__(self, *arguments, port=0):
        command = [sys.executable, "-m", "generator", "edit", *map(str, arguments), "--no-browser", "--port", str(port)]
        self.process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
        self.link = self.process.stdout.readline().strip()
        self.port, self.path = urlsplit(self.link).port, urlsplit(self.link).path

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.terminate()
        self.process.communicate()

    def request(self, path, body=None, **headers):
        """The status, headers and body. A path is taken from the link, unless it starts with a slash."""
        if isinstance(body, dict):
            body, headers = json.dumps(body), headers | {"Content-Type": "application/json"}
        connection = HTTPConnection("127.0.0.1", self.port)
        try:
            connection.request(
                "GET" if body is None else "POST", path if path[:1] == "/" else self.path + path, body, headers
            )
            response = connection.getresponse()
            return response.status, response.headers, response.read()
        finally:
            connection.close()

    def json(self, path, body=None):
        status, _, data = self.request(path, body)
        assert status == 200, data
        return json.loads(data)
