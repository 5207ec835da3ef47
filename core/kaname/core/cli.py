"""kaname-cli."""

import argparse
import io
import sys
from collections.abc import Sequence
from pathlib import Path

from kaname.core.house_style import HouseStyle
from kaname.core.messages import KanameError
from kaname.core.options import OPTIONS, Option, Options


def _add_option(parser: argparse.ArgumentParser, option: Option) -> None:
    flag = "--" + option.name.replace("_", "-")
    default = {True: "on", False: "off"}[option.default] if isinstance(option.default, bool) else option.default
    is_file = option.kind in (Path, HouseStyle)
    described = option.help if default is None or is_file else f"{option.help} Default: {default}."
    if option.kind is bool:
        parser.add_argument(flag, action=argparse.BooleanOptionalAction, help=described)
    else:
        metavar = None if option.choices else "N" if option.range else "FILE" if is_file else "TEXT"
        parser.add_argument(
            flag,
            type=str.lower if option.choices else Path if is_file else option.kind,
            choices=option.choices or None,
            metavar=metavar,
            help=described,
        )


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="kaname-cli", description="Summarize Japanese and English articles.")
    commands = parser.add_subparsers(dest="command", required=True)
    summarize = commands.add_parser("summarize", help="print the summary of some articles, or write it to a file")
    summarize.add_argument("files", nargs="+", type=Path, metavar="FILE", help="a text file, or a folder of them")
    summarize.add_argument("-o", "--output", type=Path, metavar="OUT", help="write here; the suffix sets the format")
    for option in OPTIONS.values():
        _add_option(summarize, option)
    return parser


def _say(message: object) -> None:
    print(f"kaname-cli: {message}", file=sys.stderr)


def _summarize(arguments: argparse.Namespace) -> int:
    from kaname.core.exporters import check_target, export
    from kaname.core.pipeline import summarize
    from kaname.core.readers import read_all

    options = {name: getattr(arguments, name) for name in OPTIONS}
    Options.of(options)
    if arguments.output:
        # Before any work, and against the files that turn out unreadable as well.
        check_target(arguments.output, arguments.files)
    documents, errors = read_all(arguments.files)
    for error in errors:
        _say(error)
    if not documents:
        return 1
    summary = summarize(documents, **options)
    for notice in summary.notices:
        _say(notice)
    if arguments.output:
        export(summary, arguments.output)
    else:
        print(summary.text)
    return 1 if errors else 0


def main(arguments: Sequence[str] | None = None) -> int:
    # A pipe on Windows, or a bare locale, would otherwise refuse Japanese.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    try:
        return _summarize(_parser().parse_args(arguments))
    except KanameError as error:
        _say(error)
        return 1
    except KeyboardInterrupt:
        return 130
