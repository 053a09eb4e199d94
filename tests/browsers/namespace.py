"""Running tests on a network that has an address besides loopback, and leads nowhere."""

import os
import subprocess
import sys

import pytest

ADDRESS = "198.51.100.1"
UNSHARE = ("unshare", "--map-root-user", "--net")
SET_UP = f"""set -e
PATH=$PATH:/usr/sbin
ip link add near type veth peer name far
ip address add {ADDRESS}/24 dev near
for it in lo near far; do ip link set $it up; done
ip route add default dev near
exec "$@"
"""


def run_in_a_namespace(tests):
    start = (*UNSHARE, "sh", "-c", SET_UP, "sh")
    if sys.platform != "linux" or subprocess.run([*start, "true"], check=False).returncode:
        pytest.skip("It needs a network namespace: Linux, with unshare and iproute2.")
    own = {name: it for name, it in os.environ.items() if not name.startswith("PYTEST_")}
    subprocess.run([*start, sys.executable, "-m", "pytest", "-q", tests], env=own, check=True)
