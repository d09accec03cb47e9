"""The commands and their options."""

import os
from argparse import ArgumentParser, ArgumentTypeError, Namespace, _MutuallyExclusiveGroup
from collections.abc import Sequence
from pathlib import Path
from typing import NoReturn

from bedroll import __version__
from bedroll.core.base.errors import Refused
from bedroll.core.base.games import GAMES
from bedroll.core.base.text import fold, listed, one_line, whole_number

_GAME = listed(dict.fromkeys(listing.short_name for listing in GAMES.values()), "or")


class Misused(Refused):
    """The command line itself is wrong."""


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        problem = one_line(message).removeprefix("argument ").rstrip(".")
        raise Misused(f"{problem}. See “{self.prog} --help”.")


def parse(arguments: Sequence[str]) -> Namespace:
    top = _parser(arguments[0] if arguments[0] in _COMMANDS else None)
    options, rest = top.parse_known_args(arguments)
    # argparse takes no more names once an option has come between them.
    if getattr(options, "names", None) and not any(word.startswith("-") for word in rest):
        options.names += map(_text, rest)
    elif options.command == "do" and not any(word.startswith("--") for word in rest):
        options.words += map(_text, rest)  # `-d6` too
    elif rest:
        top.error(f"unrecognized arguments: {' '.join(rest)}")
    if options.command == "export":
        _check_export(top, options)
    return options


def _check_export(top: ArgumentParser, options: Namespace) -> None:
    if options.markdown and (options.campaign is None or options.output == "-"):
        top.error("--markdown needs --campaign NAME, and -o FOLDER")
    if options.adventure is not None and not options.markdown:
        top.error("--adventure needs --markdown")
    try:
        options.output = (_path if options.markdown else _file)(options.output)
    except ArgumentTypeError as error:
        top.error(f"-o/--output: {error}")


def _parser(only: str | None) -> ArgumentParser:
    """With one command's options or, for help and mistakes, with all."""
    top = _Parser(
        prog="bedroll",
        usage="bedroll [FILE...]\n       bedroll COMMAND ...",
        description=f"A character manager for {listed(one.title for one in GAMES.values())}. "
        "With no command it opens the window, and imports any files named.",
        epilog="BEDROLL_HOME names the folder for the library, backups, packs, settings and logs.",
    )
    top.add_argument("--version", action="version", version=f"Bedroll {__version__}")
    commands = top.add_subparsers(dest="command", title="commands", metavar="", prog="bedroll")
    for name, (purpose, add_options) in _COMMANDS.items():
        if only in (name, None):
            add_options(commands.add_parser(name, help=purpose, description=purpose))
    return top


def _odds(command: ArgumentParser) -> None:
    _whom(command)
    _flag(command, "--json", "print JSON")


def _show(command: ArgumentParser) -> None:
    _odds(command)
    _flag(command, "--secrets", "include True Names and GM notes")


def _check_pack(command: ArgumentParser) -> None:
    command.add_argument("file", type=_file, metavar="FILE")


def _backup(command: ArgumentParser) -> None:
    _flag(command, "--list", "list the backups instead, newest first")


def _restore(command: ArgumentParser) -> None:
    which = command.add_mutually_exclusive_group(required=True)
    which.add_argument("file", nargs="?", type=_file, metavar="FILE", help="a backup")
    _flag(which, "--latest", "the newest backup that is sound")


def _serve(command: ArgumentParser) -> None:
    command.add_argument("--campaign", type=_text, required=True, metavar="NAME")
    command.add_argument("--host", metavar="ADDRESS", help="one of this computer's addresses")
    command.add_argument("--port", type=_port, metavar="N", help="0 takes any that is free")
    _flag(command, "--json", "print the links as one line of JSON")


def _port(text: str) -> int:
    if not 0 <= (port := _number(text)) <= 65_535:
        raise ArgumentTypeError("A port is from 0 to 65535.")
    return port


def _number(text: str) -> int:
    try:
        return whole_number(text)
    except Refused as error:
        raise ArgumentTypeError(str(error)) from error


def _text(typed: str) -> str:
    """In an ASCII locale, Python hands on the bytes of other letters undecoded."""
    try:
        return typed.encode(errors="surrogateescape").decode()
    except UnicodeError as error:
        raise Misused(f"Names must be UTF-8 text, and {typed!a} is not.") from error


def _file(typed: str) -> Path:
    if typed.endswith(("/", os.sep)):
        raise ArgumentTypeError(f"{typed} is a folder, not a file")
    return _path(typed)


def _path(typed: str) -> Path:
    return Path(os.path.expanduser(typed))  # noqa: PTH111 (pathlib's can raise)


def _flag(command: ArgumentParser | _MutuallyExclusiveGroup, name: str, help: str) -> None:
    command.add_argument(name, action="store_true", help=help)


def _whom(command: ArgumentParser, everything: str = "every character") -> _MutuallyExclusiveGroup:
    group = command.add_mutually_exclusive_group(required=True)
    group.add_argument(
        "names", nargs="*", default=[], type=_text, metavar="NAME", help="a name or an id"
    )
    _flag(group, "--all", everything)
    group.add_argument("--campaign", type=_text, metavar="NAME", help="a campaign, by name or id")
    return group


def _output(command: ArgumentParser) -> None:
    command.add_argument(
        "-o",
        "--output",
        type=_file,
        required=True,
        metavar="FILE",
        help="the file to write, or - for standard output",
    )


def _new(command: ArgumentParser) -> None:
    command.add_argument("game", metavar="GAME", help=_GAME)
    command.add_argument("--name", type=_text, metavar="TEXT", help="in place of a random name")
    command.add_argument(
        "--campaign", type=_text, metavar="NAME", help="put them in this one, made if there is none"
    )
    for option, default, help in (
        ("--level", 1, "the level to start at; in a game without levels, N-1 advances"),
        ("--count", 1, "how many to make"),
        ("--seed", None, "the same seed gives the same characters"),
    ):
        command.add_argument(option, type=_number, default=default, metavar="N", help=help)


def _list(command: ArgumentParser) -> None:
    which = command.add_mutually_exclusive_group()
    which.add_argument("--campaign", type=_text, metavar="NAME", help="only this campaign's party")
    _flag(which, "--campaigns", "list the campaigns instead")


def _do(command: ArgumentParser) -> None:
    command.usage = "bedroll do (NAME | --campaign NAME) [WORDS...] [OPTIONS]"
    command.add_argument(
        "words",
        nargs="*",
        type=_text,
        metavar="NAME WORDS",
        help="a character's name or id, then words such as dmg d6+1, add rope or a weapon's name",
    )
    command.add_argument("--campaign", type=_text, metavar="NAME", help="act on a campaign instead")
    command.add_argument(
        "--dice",
        action="append",
        default=[],
        type=_text,
        metavar="THROW",
        help='one throw rolled by hand, such as "3 5"; without any, Bedroll rolls',
    )
    command.add_argument(
        "--answer",
        action="append",
        default=[],
        type=_text,
        metavar="QUESTION=ANSWER",
        help="one answer, for words that ask something",
    )
    command.add_argument("--press", type=_text, metavar="BUTTON", help="in place of the main one")
    _flag(command, "--questions", "list what the words ask, and do nothing")


def _pdf(command: ArgumentParser) -> None:
    _whom(command).add_argument("--blank", metavar="GAME", help=f"a blank sheet: {_GAME}")
    _output(command)
    command.add_argument(
        "--paper", type=fold, choices=("a4", "letter"), help="by default, as is usual where you are"
    )
    _flag(command, "--fillable", "add form fields")
    _flag(command, "--cards", "add cut-out cards")
    _flag(command, "--no-reference", "leave out the page of rules")
    _flag(command, "--one-sided", "add no empty pages between characters")
    _flag(command, "--secrets", "include True Names and GM notes")
    _flag(command, "--journal", "include each character's journal")
    _flag(command, "--notebook", "include each character's notebook")
    instead = command.add_mutually_exclusive_group()
    _flag(instead, "--party-sheet", "with --campaign: the party on one page")
    _flag(instead, "--chronicle", "with --campaign: its story, as Markdown if FILE ends in .md")


def _export(command: ArgumentParser) -> None:
    _whom(command, "every character, campaign and pack")
    command.add_argument(
        "-o",
        "--output",
        required=True,
        metavar="FILE",
        help="where to write it; - is standard output. With --markdown, a new or empty folder",
    )
    _flag(command, "--markdown", "with --campaign: its writing and pictures, as a folder")
    command.add_argument(
        "--adventure", type=_text, metavar="NAME", help="with --markdown: only this one"
    )
    whom = command.add_mutually_exclusive_group()
    _flag(whom, "--players", "the players' copy: no notebooks, GM notes or other secrets")
    whom.add_argument(
        "--for",
        dest="reader",
        metavar="NAME",
        help="the players' copy, with this one character's notebook and True Name",
    )
    _flag(whom, "--secrets", "the whole copy; where there are secrets, give this or --players")
    _flag(command, "--journal", "include each character's journal (a campaign always has its own)")


def _import(command: ArgumentParser) -> None:
    command.add_argument("files", nargs="+", type=_path, metavar="PATH")
    command.add_argument(
        "--campaign",
        type=_text,
        metavar="NAME",
        help="bring Markdown files, or folders of them with their pictures, into this campaign",
    )
    command.add_argument(
        "--keep",
        type=fold,
        choices=("theirs", "mine", "combined", "both"),
        help="how to settle conflicts; both adds a second copy of whatever has changed here",
    )
    command.add_argument(
        "--refuse",
        action="append",
        default=[],
        metavar="WORDS",
        help='leave out the parts that have these words, such as "Fen money"; it can be repeated',
    )
    _flag(command, "--dry-run", "say what would change, and change nothing")


_COMMANDS = {
    "new": ("Add random characters, and print their names.", _new),
    "list": ("List the characters, one a line.", _list),
    "show": ("Print character sheets as text.", _show),
    "odds": ("Print the exact odds of every roll on a sheet.", _odds),
    "do": ("Do one thing, as Ctrl+K would. With no words, list what is on offer.", _do),
    "pdf": ("Write sheets to one PDF.", _pdf),
    "export": ("Write characters or a campaign to one file that import reads.", _export),
    "import": ("Read exported files, Bedroll's PDFs and TOML packs.", _import),
    "check-pack": ("Say whether a homebrew pack is valid and, if not, why.", _check_pack),
    "serve": ("Open a campaign's table to phones, until interrupted.", _serve),
    "backup": ("Back up the library now, and print the backup's path.", _backup),
    "restore": ("Go back to a backup. The library that it replaces is kept.", _restore),
}
