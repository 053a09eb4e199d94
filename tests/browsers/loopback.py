"""What keeps Chromium's direct links on loopback, with no multicast."""

FLAGS = (
    "--allow-loopback-in-peer-connection",
    "--disable-features=WebRtcHideLocalIpsWithMdns",
    "--use-fake-ui-for-media-stream",
    "--use-fake-device-for-media-stream",
)
LOOPBACK_ONLY = """{
  const set = RTCPeerConnection.prototype.setRemoteDescription;
  RTCPeerConnection.prototype.setRemoteDescription = function ({ type, sdp }) {
    const local = (it) => !it.startsWith("a=candidate") || it.includes(" 127.0.0.1 ");
    return set.call(this, { type, sdp: sdp.split("\\r\\n").filter(local).join("\\r\\n") });
  };
  const add = RTCPeerConnection.prototype.addIceCandidate;
  RTCPeerConnection.prototype.addIceCandidate = async function (it) {
    if (it.candidate.includes(" 127.0.0.1 ")) await add.call(this, it);
  };
}"""
