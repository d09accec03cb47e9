import asyncio
import socket

import pytest

from bedroll.gui.web.limits import Connections, Limits


@pytest.mark.parametrize("sweep", [Connections.drop_idle, Connections.drop_all])
def test_a_connection_that_closed_with_bytes_still_to_send_is_let_go(sweep):
    async def received():
        loop, connections = asyncio.get_running_loop(), Connections(Limits())
        with socket.create_server(("127.0.0.1", 0)) as listener:
            reader, writer = await asyncio.open_connection(*listener.getsockname())
            accepted, _ = listener.accept()
        transport, _ = await loop.connect_accepted_socket(asyncio.Protocol, accepted)
        assert connections.admit(transport)
        transport.write(bytes(30_000_000))
        transport.close()
        data = await reader.read()
        writer.close()
        sweep(connections)
        return len(data)

    with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
        assert runner.run(received()) == 30_000_000
