"""Who took a step, what it changed, and finding an old copy by its mark."""

from dataclasses import replace

from bedroll.core.base.record import Step, edit
from bedroll.core.storage import past_steps

from support.library import add, delete


def act(library, actor, id, continues=False, reverses=None, **fields):
    step = Step.of(edit(library.get(id), "Sheet", **fields))
    step = replace(step, continues=continues, reverses=reverses)
    library.commit(lambda: step, actor=actor, role="undo" if reverses else "")


def test_a_line_leads_to_its_step_and_the_records_before_and_after(library):
    hero = add(library, hp=4)
    act(library, "seat", hero.id, hp=2)
    delete(library, hero.id)
    hurt, made = (past_steps.step_of_line(library, line.id) for line in library.journal())
    assert (hurt.actor, made.actor) == ("seat", "")
    assert past_steps.transitions(library, made.id) == [(hero.id, None, hero)]
    assert past_steps.transitions(library, hurt.id) == [(hero.id, hero, hero.but(hp=2))]
    deleted = past_steps.last_step_by(library, "")
    assert past_steps.transitions(library, deleted.id) == [(hero.id, hero.but(hp=2), None)]


def test_an_actor_s_last_step_passes_over_others_and_those_reversed(library):
    hero = add(library, hp=4)
    for actor, hp in (("seat", 3), ("seat", 2), ("", 1)):
        act(library, actor, hero.id, hp=hp)
    last = past_steps.last_step_by(library, "seat")
    assert last.label.endswith("3 → 2")
    act(library, "seat", hero.id, reverses=last.id, hp=2)
    assert past_steps.last_step_by(library, "seat").label.endswith("4 → 3")
    library.undo()
    assert past_steps.last_step_by(library, "seat") == last
    assert past_steps.last_step_by(library, "stranger") is None


def test_typing_on_never_swallows_another_actor_s_step(library):
    hero = add(library)
    act(library, "seat", hero.id, notes="Theirs")
    act(library, "", hero.id, continues=True, notes="Mine")
    library.undo()
    assert library.get(hero.id).notes == "Theirs"
