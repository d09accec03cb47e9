"""What is said of a hero's skills, abilities and items, under that hero's house rules."""

from bedroll.core.base.text import capital, sentences
from bedroll.core.content.effects import describe
from bedroll.core.content.rulebook import marked, rulebook
from bedroll.core.games.barrows.content import GAME_ID, Ability, Skill
from bedroll.core.games.barrows.items import Item
from bedroll.core.games.barrows.rules import derived
from bedroll.core.games.barrows.state import Hero


def talent_text(hero: Hero, talent: Skill | Ability) -> str:
    """A skill's or an ability's own text, followed by our rulings on it."""
    table = "skills" if isinstance(talent, Skill) else "abilities"
    text = rulebook(GAME_ID, hero.rules).entry_text(table, talent)
    if text and isinstance(talent, Ability) and (talent.effects or talent.uses):
        return sentences(text, capital(describe(talent.effects, talent.uses, talent.returns)))
    return text or talent.facts()


def item_text(hero: Hero, item: Item) -> str:
    """An item's own text, followed by what it does to this hero's slots and movement."""
    notes = []
    if item.holds and item.kind != "property":
        effects = {
            "no_slots": marked("Adds no slots"),
            "adds_slots": f"Adds {item.holds} slots",
            "required": "Needed for your slots",
        }
        notes.append(effects[hero.rules.backpack])
    if item.heavy:
        ability = derived.armor_lightener(hero)
        notes.append(marked(f"No hindrance, with {ability.name}") if ability else "Hampers you")
    return sentences(item.text, *notes) if notes else item.text


def condition_text(hero: Hero, name: str) -> str:
    """`Poisoned (−1 to any roll)`."""
    effects = describe(one.effect for one in hero.condition_effects if one.condition == name)
    return f"{name} ({effects})" if effects else name
