"""The roll in the tray: its marked dice, the specials on offer, and what may follow."""

from collections.abc import Iterator
from string import ascii_uppercase

from bedroll.core.audience import GM
from bedroll.core.base.dice import show_faces
from bedroll.core.base.model import HasId
from bedroll.core.base.text import shorten
from bedroll.core.commands.command import Command
from bedroll.core.commands.context import running_fight
from bedroll.core.commands.table_rolls import roll_on_table
from bedroll.core.games.brigand import tray_commands
from bedroll.core.games.brigand.actions import gear, rolls
from bedroll.core.games.brigand.rules import derived, strike, tray, verdicts
from bedroll.core.games.brigand.state import (
    MAX_WAITING,
    AttackRoll,
    Brigand,
    D20Roll,
    HarmRoll,
    PoolRoll,
    Roll,
    SkillRoll,
    SpellRoll,
    TargetedRoll,
)
from bedroll.core.games.brigand.view import forms
from bedroll.core.games.brigand.view.rolls import skill_chance
from bedroll.core.views.house_rules import why_result
from bedroll.core.views.offers import Ask, Offer, OpenMenu
from bedroll.core.views.parts import Die, Mood, Result, Row
from bedroll.core.views.viewer import Viewer

_LOOKS: dict[str, tuple[str, Mood]] = {
    "fumble": ("triangle-alert", "bad"),
    "miss": ("circle-slash", "muted"),
    "failure": ("circle-slash", "muted"),
    "hit": ("sword", "good"),
    "double": ("swords", "good"),
    "kill": ("skull", "good"),
    "cast": ("sparkles", "good"),
    "success": ("circle-check", "good"),
}
_NO_ROLL = Result(
    "One 1 hits · two double · three kill",
    "Ready to roll",
    "muted",
    total="Pick a weapon, spell, skill or attribute.",
    icon="dices",
)


def result(hero: Brigand, viewer: Viewer, *, in_fight: bool = False) -> Result:
    """`total` holds the verdict's reason, and `detail` what the chosen specials do.

    On the fight screen the rows offer the targets, so `in_fight` leaves them out.
    """
    roll, offers = hero.tray, list(_follow_ups(hero, viewer, in_fight))
    if roll is None:
        return _NO_ROLL._replace(offers=offers)
    verdict = verdicts.verdict(roll)
    icon, mood = _LOOKS[verdict.result]
    choices = tray.choices(roll) if isinstance(roll, PoolRoll) else tray.TrayChoices()
    lines = verdicts.effects(roll)
    if len(hero.waiting) == MAX_WAITING and running_fight(viewer.library, hero):
        lines.insert(0, "No more rolls can wait: settle one, or the next takes the oldest’s place.")
    return Result(
        roll.label,
        verdict.headline,
        mood,
        _dice(roll, choices, fumbled=verdict.result == "fumble"),
        verdict.reason,
        " ".join(lines)[:900],
        list(_specials(hero, roll, choices)),
        offers,
        why=why_result(hero, verdicts.rulings(roll)),
        icon=icon,
    )


def open_offers(hero: Brigand, viewer: Viewer) -> list[Offer]:
    """All that can be chosen in the tray now."""
    shown = result(hero, viewer)
    offers = (*(row.offer for row in shown.choices if row.offer), *shown.offers)
    return [one._replace(icon="dices", keywords="special combo tray") for one in offers]


def _dice(roll: Roll, choices: tray.TrayChoices, *, fumbled: bool) -> list[Die]:
    if isinstance(roll, D20Roll):
        return [Die(roll.face, sides=20)]
    if isinstance(roll, HarmRoll):
        return [Die(face) for face in sorted(roll.faces)] or [Die(roll.damage, sides=20)]
    added, spent = (roll.added, roll.spent) if isinstance(roll, AttackRoll) else ((), ())
    dice = []
    for place, face in enumerate(roll.faces + added):
        die = Die(face, added=place >= len(roll.faces))
        if face == 1 and not isinstance(roll, SpellRoll):
            die = die._replace(look="hit")
        dice.append(die._replace(look="fumble") if face == 6 and fumbled else die)
    dice.sort(key=lambda die: die.face)
    used = [Die(face, "spent") for face in spent]
    for choice in choices.offers:
        paid = choice.taken if choice.special.effect != "explode" else ()
        used += [Die(face, "picked", ascii_uppercase[choice.place]) for one in paid for face in one]
    for use in used:
        for place, die in enumerate(dice):
            if die.face == use.face and die.look not in ("spent", "picked"):
                dice[place] = use._replace(added=die.added)
                break
    return dice


def special_rows(roller: HasId, roll: Roll) -> list[Row]:
    return list(_specials(roller, roll, tray.choices(roll))) if isinstance(roll, PoolRoll) else []


def _specials(hero: HasId, roll: Roll, choices: tray.TrayChoices) -> Iterator[Row]:
    """A row's key is the letter that its dice carry. One that can't be chosen has no offer."""
    owners = []
    if isinstance(roll, AttackRoll) and len(roll.weapons) > 1:
        owners = [item.name for _, item in derived.specials_of(roll.weapons)]
    for choice in choices.offers:
        place, special, taken, closed, _ = choice
        about = f"{owners[place]}: {special.full_text}" if owners else special.full_text
        row = Row(
            special.name, _status(choice), about=about, key=ascii_uppercase[place], on=bool(taken)
        )
        pick = Command.of(tray_commands.choose_special, hero, place)
        if special.effect == "explode":
            bursts = [burst for burst in choices.bursts if burst.needs == special.needs]
            yield from [_burst(hero, row, burst) for burst in bursts] or [row]
        elif taken:
            unpick = Command.of(tray_commands.take_back_special, hero, place)
            about, name = "Buy it again with other dice", f"Again: {special.name}"
            again = (
                []
                if closed
                else [
                    Offer("", pick, icon="plus", style="plain", tooltip=about, accessible_name=name)
                ]
            )
            yield row._replace(offer=Offer(f"Take back: {special.name}", unpick), offers=again)
        else:
            yield row if closed else row._replace(offer=Offer(f"Choose: {special.name}", pick))


def _status(choice: tray.SpecialChoice) -> str:
    """The dice that pay for it, or else its set and what stands in the way."""
    needs = derived.set_name(choice.special).lower()
    if choice.taken:
        return " ".join(map(show_faces, choice.taken))
    if not choice.is_held:
        return choice.closed
    return f"{needs}: {choice.closed}" if choice.closed else needs


def _burst(hero: HasId, row: Row, burst: tray.Burst) -> Row:
    title = " ".join((row.title, *map(str, burst.spent)))
    offer = Offer(f"Choose: {title}", Command.of(tray_commands.explode, hero, burst.spent))
    return row._replace(title=title, value=f"adds {derived.dice_words(burst.adds)}", offer=offer)


def _follow_ups(hero: Brigand, viewer: Viewer, in_fight: bool) -> Iterator[Offer]:
    if isinstance(roll := hero.tray, AttackRoll):
        yield from _after_attack(hero, roll)
    elif isinstance(roll, SkillRoll):
        yield from _after_skill(hero, viewer, roll)
    elif isinstance(roll, SpellRoll) and tray.may_choose(roll):
        for outcome in roll.spell.outcomes:
            icon = "check" if outcome == tray.outcome(roll) else ""
            yield Offer(outcome, Command.of(rolls.choose_outcome, hero, outcome), icon=icon)
    if roll and _has_fumbled(roll):
        occasions = ("fumble", "spell_fumble") if isinstance(roll, SpellRoll) else ("fumble",)
        for table in viewer.content(hero.game).roll_tables:
            if table.offered_on in occasions:
                about = "An idea for what goes wrong. The table decides."
                command = Command.of(roll_on_table, hero, table.id)
                yield Offer(f"Roll on {table.name}", command, icon="dices", tooltip=about)
    if not in_fight and hero.campaign and viewer.audience == GM and isinstance(roll, TargetedRoll):
        from bedroll.core.campaign.reader import CampaignReader
        from bedroll.core.games.brigand.campaign.offers import target_offers

        reader = CampaignReader(viewer.library, hero.campaign, cached=True)
        if reader.fighting():
            yield from target_offers(reader, hero)
    fight = running_fight(viewer.library, hero) if hero.waiting else None
    for one in hero.waiting:
        has_foes = (
            fight is not None
            and one.id not in fight.earlier_rolls
            and (viewer.audience == GM or any(foe.revealed for foe in fight.foes))
        )
        if strike.is_pending(one, has_foes=has_foes):
            yield _waiting(hero, one)


def _has_fumbled(roll: Roll) -> bool:
    if isinstance(roll, AttackRoll):
        return tray.has_fumbled(roll)
    return verdicts.verdict(roll).result == "fumble"


def _waiting(hero: Brigand, roll: TargetedRoll) -> Offer:
    headline = verdicts.verdict(roll).headline
    menu = [
        Offer("Bring it back to the tray", Command.of(rolls.recall, hero, roll.id)),
        Offer("Dismiss it", Command.of(rolls.dismiss, hero, roll.id)),
    ]
    return Offer(
        f"Waiting: {shorten(roll.label, 12)} · {headline}",
        OpenMenu(menu.copy),
        icon="hourglass",
        style="brass",
        tooltip=f"{roll.label} is waiting: it has a target to hit, or an extra attack due.",
        accessible_name=f"Waiting: {roll.label}, {headline}",
    )


def _after_attack(hero: Brigand, roll: AttackRoll) -> Iterator[Offer]:
    if owed := tray.extra_attacks(roll):
        label = "Roll the extra attack" if owed == 1 else f"Roll an extra attack ({owed} due)"
        about = "A fresh roll of the whole pool, which buys no specials."
        yield Offer(
            label,
            Command.of(rolls.extra_attack, hero),
            icon="swords",
            style="primary",
            tooltip=about,
        )
    if tray.has_fumbled(roll):
        about = "One way that it could go wrong. The GM decides."
        for item in hero.weapons:
            if not item.broken and any(item.id == used.id for used in roll.weapons):
                snap = Command.of(gear.set_state, hero, item.id, "broken", True)
                yield Offer(f"{item.name} breaks", snap, icon="unlink", tooltip=about)
        hurt = Command.of(rolls.hit_self, hero)
        yield Offer(f"Hit yourself for {roll.damage}", hurt, icon="heart-crack", tooltip=about)


def _after_skill(hero: Brigand, viewer: Viewer, roll: SkillRoll) -> Iterator[Offer]:
    if verdicts.verdict(roll).result == "failure":
        for more, label in ((1, "Retry with +1 die"), (0, "Retry as before")):
            chance = skill_chance(hero, len(roll.faces) + more)
            retry = Command.of(rolls.retry, hero, bool(more))
            yield Offer(f"{label}: {chance}", retry, icon="rotate-cw", style="plain")
    elif verdicts.offers_healing(roll):
        ask = Ask.fixed(forms.treat, hero, viewer, roll.skill.name)
        yield Offer("Heal someone…", ask, icon="heart-plus", style="primary")
