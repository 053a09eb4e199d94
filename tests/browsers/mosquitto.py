"""A real MQTT broker, set up as the manual says, but on loopback."""

import os
import re
import shutil
import socket
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

HOW_TO_INSTALL = "The relay's tests need Mosquitto. Run `sudo apt-get install mosquitto` (Debian)."
MANUAL = Path(__file__).parents[2] / "docs/links.md"
CERTS = "/etc/mosquitto/certs"
SELF_SIGNED = (
    "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=127.0.0.1 "
    "-addext subjectAltName=IP:127.0.0.1 -keyout privkey.pem -out fullchain.pem"
)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def from_manual(language):
    return re.search(rf"```{language}\n(.*?)```", MANUAL.read_text("utf-8"), re.DOTALL)[1]


class Mosquitto:
    def __init__(self, folder, tls=False):
        self.program = shutil.which("mosquitto") or shutil.which("mosquitto", path="/usr/sbin")
        assert self.program, HOW_TO_INSTALL
        port, self.settings = free_port(), folder / "standoff.conf"
        self.url = f"{'wss' if tls else 'ws'}://127.0.0.1:{port}"
        text = from_manual("conf").replace("listener 9002", f"listener {free_port()}")
        assert "listener 9001\n" in text
        text = text.replace("listener 9001\n", f"listener {port} 127.0.0.1\nsocket_domain ipv4\n")
        if tls:
            self.text = text.replace(CERTS, self._install_certificate(folder))
        else:
            self.text = "".join(text.splitlines(keepends=True)[:-2])
        self.start()

    def _install_certificate(self, folder):
        self._certs = TemporaryDirectory()  # pytest's folders are closed to Mosquitto's user
        Path(self._certs.name).chmod(0o755)
        install = from_manual("sh").removeprefix("sudo ").replace(CERTS, self._certs.name)
        if os.geteuid():
            install = install.replace("-o mosquitto", "")
        for command in (SELF_SIGNED, install):
            subprocess.run(command.split(), cwd=folder, check=True, capture_output=True)
        return self._certs.name

    def start(self, refusing=False):
        closed = self.text.replace("allow_anonymous true", "allow_anonymous false")
        self.settings.write_text(closed if refusing else self.text)
        command = [self.program, "-c", self.settings]
        self.process = subprocess.Popen(command, stderr=subprocess.PIPE, text=True)
        assert any(line.endswith("running\n") for line in self.process.stderr)

    def stop(self):
        self.process.kill()  # with a WebSocket open, it may never heed a request to stop
        self.process.communicate()
