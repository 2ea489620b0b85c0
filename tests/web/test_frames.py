"""Our short cuts, against the websockets library's own framing."""

import json
from random import Random

import pytest
from websockets.frames import Frame, Opcode

from numberplay.web.sockets.frames import WHOLE_TEXT, text_header, whole_frame


def framed(payload, opcode=Opcode.TEXT, fin=True, mask=True):
    return Frame(opcode, payload, fin).serialize(mask=mask)


@pytest.mark.parametrize("length", [0, 1, 125, 126, 127, 65_535, 65_536])
def test_frames_of_every_length_agree(length):
    payload = Random(length).randbytes(length)
    assert text_header(length) + payload == framed(payload, mask=False)
    packet = framed(payload)
    assert whole_frame(packet) == ((WHOLE_TEXT, payload) if length < 65_536 else None)
    for other in (packet[:1], packet[:-1], packet + b"\x81", framed(payload, mask=False)):
        assert whole_frame(other) is None


def test_a_message_is_read_however_it_is_cut_into_frames_and_packets(party, server):
    ping = json.dumps({"type": "Ping"}).encode()
    # A message whose tail, unmasked, looks like a whole frame of its own.
    disguised = b"\x82" + bytes([0x80 + len(framed(ping))]) + bytes(4), framed(ping)
    cuts = [
        ([framed(ping)], ["Pong"]),
        ([framed(ping[:5], fin=False), framed(ping[5:], Opcode.CONT), framed(ping)], ["Pong"] * 2),
        ([framed(ping) + framed(ping), framed(ping)], ["Pong"] * 3),
        ([*disguised, framed(ping)], ["Reply", "Pong"]),
    ]
    party.open("numerus-practice")
    for packets, answers in cuts:
        before = set(server.connections)
        device = party.device()
        [connection] = set(server.connections) - before

        async def arrive(packet, connection=connection):
            connection.data_received(packet)

        for packet in packets:
            server.run(arrive(packet))
        assert [device.receive()["type"] for _ in answers] == answers
