import json

from websockets.frames import Frame, Opcode


def framed(payload, opcode=Opcode.TEXT, fin=True):
    return Frame(opcode, payload, fin).serialize(mask=True)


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
