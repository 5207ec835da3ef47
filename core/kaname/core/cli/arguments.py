"""The commands and their arguments."""

import argparse
import datetime
from dataclasses import replace
from pathlib import Path
from typing import Any

from kaname.core.base.translation import LANGUAGES
from kaname.core.exporters import DIGEST_FORMATS, EXPORTERS, FORMATS
from kaname.core.model.house_style import HouseStyle
from kaname.core.model.options import OPTIONS, Option

_FILES = "an article, a folder of them, a .kaname project, or - for standard input"
_STORY_LENGTH = "Each story's greatest length. By default 100 words, or 300 characters in Japanese."


class _Version(argparse.Action):
    """argparse's own needs the version at once, and looking it up would slow every command."""

    def __call__(self, parser: argparse.ArgumentParser, *_: object, **__: object) -> None:
        from importlib.metadata import version

        print(parser.prog, version("kaname"))
        parser.exit()


def _jobs(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"must be a whole number from 1 up, not {text!r}")
    return int(text)


def _date(text: str) -> datetime.date:
    try:
        return datetime.date.fromisoformat(text)
    except ValueError:
        raise argparse.ArgumentTypeError(f"must be a date such as 2031-04-11, not {text!r}") from None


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


def parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="kaname-cli", description="Summarize Japanese and English articles.")
    parser.add_argument("--version", action=_Version, nargs=0, help="print the version and exit")
    commands = parser.add_subparsers(dest="command", required=True)

    summarize = commands.add_parser("summarize", help="print the summary of some articles, or write it to a file")
    digest = commands.add_parser("digest", help="sort articles into stories, and summarize them all as one piece")
    for command, suffixes in ((summarize, EXPORTERS), (digest, (*DIGEST_FORMATS["copy"], ".kaname"))):
        command.add_argument("files", nargs="+", metavar="FILE", help=_FILES)
        command.add_argument(
            "-o",
            "--output",
            type=Path,
            metavar="OUT",
            help=f"write here; the suffix sets the format: {' '.join(suffixes)}",
        )
        command.add_argument("--checks", action="store_true", help="print the open checks to standard error")
        command.add_argument(
            "--background",
            nargs="+",
            action="extend",
            default=[],
            metavar="FILE",
            help="what the reader has had already, as articles, folders or projects; only what is new is told",
        )
    digest.add_argument("--title", metavar="TEXT", help="The digest's title.")
    digest.add_argument("--date", type=_date, metavar="YYYY-MM-DD", help="Its date. By default the newest article's.")

    batch = commands.add_parser("batch", help="write a report for each subfolder of a folder")
    batch.add_argument("folder", type=Path, metavar="FOLDER", help="a folder with a subfolder for each story")
    batch.add_argument("-o", "--output", type=Path, metavar="OUT", required=True, help="the folder for the reports")
    batch.add_argument(
        "--format",
        type=lambda text: text.lower().removeprefix("."),
        choices=[suffix[1:] for suffix in EXPORTERS],
        default="html",
        help="Default: html.",
    )
    batch.add_argument("-j", "--jobs", type=_jobs, metavar="N", help="How many stories at once. Default: one a core.")

    for command, content in ((summarize, "report"), (digest, "copy"), (batch, "report")):
        command.add_argument(
            "--content",
            type=str.lower,
            choices=list(FORMATS),
            default=content,
            help=f"copy is the headline, the summary and its sources, fit to send. Default: {content}.",
        )
        command.add_argument(
            "--report-language",
            type=str.lower,
            choices=LANGUAGES,
            help="The language of a report's own words. By default the summary's.",
        )
        for option in OPTIONS.values():
            is_for_each_story = command is digest and option.name == "length"
            _add_option(command, replace(option, help=_STORY_LENGTH) if is_for_each_story else option)

    extract = commands.add_parser("extract", help="print the text of some files as Kaname reads it")
    extract.add_argument("files", nargs="+", metavar="FILE", help=_FILES)
    return parser


def given_options(arguments: argparse.Namespace) -> dict[str, Any]:
    return {name: value for name in OPTIONS if (value := getattr(arguments, name)) is not None}
