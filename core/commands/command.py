"""A command is a marked function's name, a record's id and the function's arguments.

The function is pure. Its first parameter is the record, a `CampaignReader`, or a `Context` if it is
about no record yet. Its second may be `Dice` or a `Context`. The rest are plain data, and are
validated against their annotations.
"""

from collections.abc import Callable, Mapping
from functools import cached_property
from inspect import Parameter, signature
from types import ModuleType
from typing import Any, Concatenate, NamedTuple, ParamSpec, TypeVar, overload

from pydantic import create_model

from bedroll.core.base.dice import Dice
from bedroll.core.base.model import HasId, Model
from bedroll.core.base.record import Change, Record, Step
from bedroll.core.commands.context import Context

Outcome = Change[Record] | tuple[Change[Record], ...] | Step
"""Most commands change their own record. Several changes are one step, named after the last."""

Arguments = ParamSpec("Arguments")
Function = TypeVar("Function", bound=Callable[..., Outcome])


class CommandType:
    """Its signature is read when it is first needed, since launch needs few of them."""

    def __init__(self, function: Callable[..., Outcome], gm_only: bool) -> None:
        self.function, self.gm_only = function, gm_only

    @cached_property
    def name(self) -> str:
        """Such as `barrows.health.take_damage`."""
        folders = self.function.__module__.split(".")[2:]
        path = (one for one in folders if one not in ("games", "actions"))
        return ".".join((*path, self.function.__name__))

    @cached_property
    def _signature(self) -> list[Parameter]:
        return list(signature(self.function).parameters.values())

    @property
    def target(self) -> Any:
        annotation = self._signature[0].annotation
        return getattr(annotation, "__bound__", annotation)

    @property
    def service(self) -> Any:
        """`Dice`, `Context` or None."""
        second = (one.annotation for one in self._signature[1:2])
        return next((kind for kind in second if kind in (Dice, Context)), None)

    @cached_property
    def parameters(self) -> dict[str, Parameter]:
        return {one.name: one for one in self._signature[2 if self.service else 1 :]}

    @cached_property
    def arguments(self) -> type[Model]:
        fields: dict[str, Any] = {
            name: (one.annotation, ... if one.default is Parameter.empty else one.default)
            for name, one in self.parameters.items()
        }
        return create_model(self.name, __base__=Model, **fields)


_TYPES: dict[object, CommandType] = {}


def command(function: Function) -> Function:
    """Mark what a player may do with their own character, and the GM with any record."""
    _TYPES[function] = CommandType(function, gm_only=False)
    return function


def gm_command(function: Function) -> Function:
    """Mark what only the GM may do."""
    _TYPES[function] = CommandType(function, gm_only=True)
    return function


def commands_in(*modules: ModuleType) -> dict[str, CommandType]:
    """The commands that these modules define, by name."""
    names = {module.__name__ for module in modules}
    return {one.name: one for one in _TYPES.values() if one.function.__module__ in names}


class Command(NamedTuple):
    """It holds its record's id from the moment that it is offered, so it can't land on another."""

    type: CommandType
    record: str
    arguments: Mapping[str, Any]
    used_switches: frozenset[str] = frozenset()
    """Those of its record's switches that are cleared when it is saved."""

    @overload
    @staticmethod
    def of(
        function: Callable[Concatenate[Any, Dice, Arguments], Outcome],
        record: HasId | str,
        /,
        *values: Arguments.args,
        **named: Arguments.kwargs,
    ) -> "Command": ...

    @overload
    @staticmethod
    def of(
        function: Callable[Concatenate[Any, Context, Arguments], Outcome],
        record: HasId | str,
        /,
        *values: Arguments.args,
        **named: Arguments.kwargs,
    ) -> "Command": ...

    @overload
    @staticmethod
    def of(
        function: Callable[Concatenate[Any, Arguments], Outcome],
        record: HasId | str,
        /,
        *values: Arguments.args,
        **named: Arguments.kwargs,
    ) -> "Command": ...

    @staticmethod
    def of(
        function: Callable[..., Outcome], record: HasId | str, /, *values: Any, **named: Any
    ) -> "Command":
        """`Command.of(take_damage, hero, 6)`. mypy checks the arguments against the function."""
        kind = _TYPES[function]
        arguments = dict(zip(kind.parameters, values, strict=False)) | named if values else named
        return Command(kind, record if isinstance(record, str) else record.id, arguments)

    def given(self, **answers: Any) -> "Command":
        """The same command with some arguments replaced, as by what was typed in a form."""
        return self._replace(arguments={**self.arguments, **answers})

    def using(self, switches: frozenset[str]) -> "Command":
        """The same command, which uses up these switches."""
        return self._replace(used_switches=switches)

    def value(self, argument: str) -> Any:
        """The argument as it stands, or None if it is still to be given."""
        default = self.type.parameters[argument].default
        return self.arguments.get(argument, None if default is Parameter.empty else default)
