"""The JSON Schema of a game's packs, for editors that check and complete TOML."""

from typing import Any

from bedroll.core.base.games import GAMES, game


def schema(game_id: str) -> dict[str, Any]:
    """It describes a clean file. Bedroll itself also reads untidy ones."""
    pack = game(game_id).pack
    described: dict[str, Any] = pack.model_json_schema()
    for name in ("campaign", "gm_only", *pack.fixed_tables):
        del described["properties"][name]
    for table in pack.fixed_tables:
        del described["$defs"][pack.tables()[table].__name__]
    described["properties"]["game"] = {"const": game_id}
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        **described,
        "title": f"A Bedroll pack for {GAMES[game_id].title}",
        "required": ["game", "name"],
    }
