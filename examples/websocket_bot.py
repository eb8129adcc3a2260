"""A Connect Four bot on a server's ladder, with nothing of Parlour's. It comes back after outages.

pip install websockets
python3 examples/websocket_bot.py ws://127.0.0.1:4000/ws my-name
"""

import asyncio
import json
import random
import sys
from pathlib import Path

import websockets


async def play(socket: websockets.ClientConnection, name: str, token_file: Path) -> None:
    async def send(**request: object) -> None:
        await socket.send(json.dumps(request))

    hello = {"type": "hello", "protocol": 1, "name": name}
    # It only picks from `legal`, so any board will do. Without `boards` it would get only 7x6.
    bot = {"games": ["connect_four"], "boards": "any", "version": "1"}
    await send(**hello, bot=bot, token=token_file.read_text() if token_file.exists() else None)
    answered: dict[str, int] = {}
    async for text in socket:
        match json.loads(text):
            case {"type": "welcome", "token": token}:
                token_file.touch(mode=0o600)
                token_file.write_text(token)
                await send(type="ladder", game="connect_four")
            case {"type": "error", "code": "bad_credentials"}:
                await send(**hello, bot=bot)
            case {"type": "error", "code": "unavailable"}:
                return  # A new connection brings every state again.
            case {"type": "error", "code": "name_taken", "message": message}:
                sys.exit(message)
            case {"type": "error" | "benched", "message": message}:
                print(message, file=sys.stderr)
            case {"type": "invited", "lobby": lobby, "game": game}:
                await send(type="join" if game == "connect_four" else "decline", lobby=lobby)
            case {"type": "state", "lobby": lobby, "seat": seat, "outcome": {"winners": winners}}:
                answered.pop(lobby, None)
                print("won" if seat in winners else "lost" if winners else "drew", flush=True)
            case {"type": "state", "lobby": lobby, "step": step, "view": {"legal": legal}}:
                if legal and answered.get(lobby) != step:
                    answered[lobby] = step
                    action = {"type": "drop", "column": random.choice(legal)}
                    await send(type="act", lobby=lobby, step=step, action=action)


async def main(url: str, name: str) -> None:
    async for socket in websockets.connect(url):
        try:
            await play(socket, name, Path(f"{name}.token"))
        except websockets.ConnectionClosed:
            print("lost the server; trying again", file=sys.stderr)
        await asyncio.sleep(1)


asyncio.run(main(sys.argv[1], sys.argv[2]))
