"""An encounter remembers those of its foes who left the fight alive."""

from collections.abc import Sequence

from bedroll.core.base.model import MAX_ENTRIES, by_id, new_id
from bedroll.core.base.record import Change, Record
from bedroll.core.campaign.reader import CampaignReader, quietly
from bedroll.core.campaign.records import Encounter, Foe, Plan, Survivor


def remembered(reader: CampaignReader, leaving: Sequence[Foe]) -> list[Change[Record]]:
    """The plans that these foes came from, each with its survivors."""
    alive = [
        Survivor(planned=foe.planned, name=foe.name, hp=foe.hp, max_hp=foe.max_hp, fate=foe.fate)
        for foe in leaving
        if foe.planned and foe.hp
    ]

    def with_its_own(encounter: Encounter) -> Encounter:
        own = [one for one in alive if by_id(encounter.foes, one.planned)]
        survivors = (*encounter.survivors, *own)[:MAX_ENTRIES]
        return encounter.but(survivors=survivors) if own else encounter

    plans: list[Plan] = reader.readable(reader.listed("plan")) if alive else []
    return [
        quietly(plan.but(encounters=after))
        for plan in plans
        if (after := tuple(map(with_its_own, plan.encounters))) != plan.encounters
    ]


def as_foes(encounter: Encounter) -> list[Foe]:
    """Ready to fight again, with the HP that they had left."""
    return [
        foe.but(
            id=new_id(),
            name=one.name,
            hp=one.hp,
            max_hp=one.max_hp,
            planned=foe.id,
            count=1,
            count_dice=None,
        )
        for one in encounter.survivors
        if (foe := by_id(encounter.foes, one.planned))
    ]
