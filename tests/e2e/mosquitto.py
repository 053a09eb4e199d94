"""A real MQTT broker, on loopback."""

import shutil
import socket
import subprocess

HOW_TO_INSTALL = "The relay's tests need Mosquitto. Run `sudo apt-get install mosquitto` (Debian)."


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


class Mosquitto:
    def __init__(self, folder):
        self.program = shutil.which("mosquitto") or shutil.which("mosquitto", path="/usr/sbin")
        assert self.program, HOW_TO_INSTALL
        port, self.settings = free_port(), folder / "mosquitto.conf"
        self.url = f"ws://127.0.0.1:{port}"
        # Version 2.0 will not start with a WebSocket listener alone.
        self.settings.write_text(
            f"allow_anonymous true\nlistener {free_port()} 127.0.0.1\n"
            f"listener {port} 127.0.0.1\nprotocol websockets\nsocket_domain ipv4\n"
        )
        self.start()

    def start(self):
        command = [self.program, "-c", self.settings]
        self.process = subprocess.Popen(command, stderr=subprocess.PIPE, text=True)
        assert any(line.endswith("running\n") for line in self.process.stderr)

    def stop(self):
        self.process.terminate()
        self.process.communicate()
