"""What each part of the view is made from: the hero, who is looking, and the switches."""

from collections.abc import Iterable
from contextlib import suppress

from bedroll.core.audience import GM
from bedroll.core.base.errors import Refused
from bedroll.core.base.games import GAMES
from bedroll.core.commands.command import Command
from bedroll.core.content.effects import EffectKind
from bedroll.core.games.barrows.actions import fighting, magic
from bedroll.core.games.barrows.content import GAME_ID, Spell
from bedroll.core.games.barrows.items import Item
from bedroll.core.games.barrows.rules import bonuses, derived, kit, risks
from bedroll.core.games.barrows.rules.derived import Stance
from bedroll.core.games.barrows.rules.moves import Situation, Source
from bedroll.core.games.barrows.state import Hero
from bedroll.core.games.barrows.view.icons import gear_icon
from bedroll.core.storage.listing import Listed
from bedroll.core.views.circumstances import circumstances, one_offs, when_offers, whens_of
from bedroll.core.views.forms import Form
from bedroll.core.views.offers import Ask, Offer, Switches
from bedroll.core.views.viewer import Viewer

_LARGEST_PARTY = 12
_SOURCES: tuple[Source, ...] = ("skill", "load", "pain")
_STANCES = frozenset({"concealed", "moving"})
_FOR_ONE_MOVE = frozenset(
    {"advantage", "disadvantage", "true_name", *(f"ignore_{one}" for one in _SOURCES)}
)


class Scene:
    def __init__(self, hero: Hero, viewer: Viewer) -> None:
        self.hero, self.viewer, self.switches = hero, viewer, viewer.switches
        self.is_gm = viewer.audience == GM
        on = viewer.switches
        ignored = frozenset(source for source in _SOURCES if f"ignore_{source}" in on)
        self.situation = Situation(
            "advantage" in on, "disadvantage" in on, ignored, circumstances(on, "roll")
        )
        self.stance = Stance(False, "concealed" in on, "moving" in on, circumstances(on, "damage"))
        weapons = (one for item in kit.weapons(hero.items) for one in bonuses.of_weapon(item))
        self.effects = [*bonuses.of_hero(hero), *weapons]
        added = {f"add_{one.id}" for one in hero.spells}
        self._for_move = (on & (_FOR_ONE_MOVE | added)) | one_offs(on, "roll")
        self._for_move |= self.whens_set("roll", "attribute")
        self.for_damage = (on & _STANCES) | one_offs(on, "damage") | self.whens_set("damage")
        """The switches that a roll of damage uses up, or the attack that will deal it."""
        self.enhancements = [one.id for one in derived.enhancements(hero) if f"add_{one.id}" in on]

    def condition_offers(self, *kinds: EffectKind) -> list[Offer]:
        """A chip for each circumstance in which an effect of these kinds counts."""
        return when_offers(self.switches, (one for one in self.effects if one.effect.kind in kinds))

    def whens_set(self, *kinds: EffectKind) -> Switches:
        return whens_of(self.switches, (one for one in self.effects if one.effect.kind in kinds))

    def move(self, label: str, command: Command, icon: str = "", *names: str) -> Offer:
        """An offer of a move, which uses up the switches that were set for it."""
        command = command.using(command.used_switches | self._for_move)
        return Offer(label, command, icon=icon, accessible_name=label, short_names=names)

    def harming(self, command: Command, thrown: bool = False) -> Command:
        """A move whose damage is rolled later. It keeps what is set for that."""
        return command.given(stance=self.stance._replace(thrown=thrown)).using(self.for_damage)

    def strike(self, label: str, weapon: Item, thrown: bool = False) -> Offer:
        """An offer of a weapon's damage."""
        stance = self.stance._replace(thrown=thrown)
        command = Command.of(fighting.weapon_damage, self.hero, weapon.id, stance)
        return Offer(label, command.using(self.for_damage), icon=gear_icon(weapon))

    def spell_damage(self, label: str, id: str | None) -> Offer:
        command = Command.of(magic.spell_damage, self.hero, id, self.stance.now)
        return Offer(label, command.using(self.for_damage), icon="flame")

    def cast(self, label: str, source: Spell | Item) -> Offer:
        """A phone may have the warning out of sight, so there a deadly overcast shows it first."""
        offer = self._casting(label, source)
        cost = 1 + len(self.enhancements)
        if self.is_gm or offer.command is None or not risks.drop_chance(self.hero, cost):
            return offer
        warning = risks.overcast_warning(self.hero, cost)
        return offer._replace(action=Ask.fixed(_overcast_form, label, offer.command, warning))

    def _casting(self, label: str, source: Spell | Item) -> Offer:
        """An offer to cast a spell or read a scroll, with the enhancements that are ticked."""
        how = source.id, self.enhancements, self.situation
        if isinstance(source, Item):
            read = Command.of(magic.read_scroll, self.hero, *how)
            return self.move(label, self.harming(read), "scroll", source.name)
        cast = Command.of(magic.cast, self.hero, *how)
        return self.move(
            label, self.harming(cast) if source.harms else cast, "sparkles", source.name
        )

    def allowed(self, offers: Iterable[Offer]) -> list[Offer]:
        """Those that the viewer may take."""
        return [
            one for one in offers if self.is_gm or not (one.command and one.command.type.gm_only)
        ]

    def others(self) -> list[Listed]:
        """Those in reach who are not dead, of any game, with the hero's own party first."""
        hero, library = self.hero, self.viewer.library
        reach = library.listed("character")
        if not self.is_gm:
            reach = [one for one in reach if hero.campaign and one.campaign == hero.campaign]
        living = (one for one in reach if one.status != "dead" and one.game in GAMES)
        return sorted(living, key=lambda one: (one.game, one.campaign) != (GAME_ID, hero.campaign))

    def other_heroes(self) -> list[Listed]:
        return [one for one in self.others() if one.game == GAME_ID and one.id != self.hero.id]

    def party(self) -> list[Hero]:
        """The others in the hero's campaign or, with none, in no campaign, if they are few."""
        campaign = self.hero.campaign
        near = [one for one in self.viewer.others(self.hero.id) if one.campaign == campaign]
        if campaign is None and (len(near) > _LARGEST_PARTY or not self.is_gm):
            return []
        readable = []
        for one in near:
            with suppress(Refused):
                readable.append(self.viewer.record(one.id))
        return readable


def edit_link(name: str, ask: Ask) -> Offer:
    return Offer("Edit", ask, style="link", tooltip=name, accessible_name=name)


def choose_more(places: int, what: str, ask: Ask) -> list[Offer]:
    """A prompt to finish choices that were left for later, if any were."""
    if places <= 0:
        return []
    name = f"Choose more {what}"
    return [Offer(f"Choose {places} more…", ask, icon="plus", style="link", accessible_name=name)]


def _overcast_form(label: str, command: Command, warning: str) -> Form:
    return Form(label, command, (), "Overcast", warnings=[f"{warning}."])
