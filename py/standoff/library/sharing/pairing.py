"""The codes by which two devices find each other."""

import re
from typing import Annotated

from msgspec import Meta

from standoff.engine.state.data import Data, Refusal
from standoff.library.format import Uid, decoded
from standoff.library.sharing.links import INVITATION, REPLY, find_link
from standoff.library.storage.seats import Relay

MOST_ADDRESSES = 8
LONGEST_CODE = 4000

Ice = Annotated[str, Meta(pattern=r"^[\w+/]{4,256}\Z")]
Address = Annotated[str, Meta(pattern=r"^[0-9A-Za-z.:-]{2,64} [0-9]{1,5}\Z")]


class End(Data, frozen=True):
    """The little of a WebRTC description that differs between devices."""

    name: Ice
    password: Ice
    fingerprint: Annotated[str, Meta(pattern=r"^[0-9A-F]{64}\Z")]
    addresses: Annotated[tuple[Address, ...], Meta(max_length=MOST_ADDRESSES)]

    def candidates(self, attempt: int = 0) -> list[str]:
        """Each attempt has its own foundations, since a browser ignores one that it has had."""
        return [
            f"candidate:{attempt * MOST_ADDRESSES + at} 1 udp {2_000_000_000 - at} {it} typ host"
            for at, it in enumerate(self.addresses, 1)
        ]

    def description(self, offering: bool) -> str:
        lines = (
            *("v=0", "o=- 1 2 IN IP4 127.0.0.1", "s=-", "t=0 0", "a=group:BUNDLE 0"),
            "m=application 9 UDP/DTLS/SCTP webrtc-datachannel",
            "c=IN IP4 0.0.0.0",
            *(f"a={it}" for it in self.candidates()),
            f"a=ice-ufrag:{self.name}",
            f"a=ice-pwd:{self.password}",
            f"a=fingerprint:sha-256 {bytes.fromhex(self.fingerprint).hex(':').upper()}",
            # The offerer starts DTLS. An answerer would back off while its reply awaits the scan.
            f"a=setup:{'active' if offering else 'passive'}",
            *("a=mid:0", "a=sctp-port:5000", "a=max-message-size:262144"),
        )
        return "".join(f"{line}\r\n" for line in lines)


def end_of(description: str) -> End:
    def after(label: str) -> str:
        return str(re.findall(rf"a={label}(\S+)", description)[0])

    addresses = re.findall(
        r"a=candidate:\S+ 1 udp \d+ (\S+ \d+) typ host", description, re.IGNORECASE
    )
    if not addresses:
        raise Refusal("This device is on no network. Join the room's Wi-Fi, or a phone's hotspot.")
    fingerprint = after("fingerprint:sha-256 ").replace(":", "").upper()
    return End(
        after("ice-ufrag:"), after("ice-pwd:"), fingerprint, tuple(addresses[:MOST_ADDRESSES])
    )


class Code(Data, frozen=True):
    """An invitation, or the reply to a direct one."""

    pairing: Uid = "relay"
    end: End | None = None
    relay: Relay | None = None


def is_invitation(text: str) -> bool:
    return len(text) <= LONGEST_CODE and find_link(text, INVITATION) is not None


def read_code(text: str, mark: str) -> Code:
    link = find_link(text, mark) if len(text) <= LONGEST_CODE else None
    if link is None:
        wanted = "the reply on the player's screen" if mark == REPLY else "the referee's invitation"
        raise Refusal(f"That is the wrong code. Use {wanted}.")
    code = decoded(link.envelope().data, Code)
    if not (code.end or (code.relay and mark == INVITATION)):
        raise Refusal("It is damaged: it leads nowhere.")
    return code
