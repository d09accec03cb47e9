"""Python, defining one pydantic model."""

from pydantic import BaseModel


class Character(BaseModel):
    name: str
    hp: int


print(Character(name="Wren", hp=4).name)
