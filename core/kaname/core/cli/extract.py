"""kaname-cli extract: the text as it is read."""

import argparse

from kaname.core.cli.console import say, show
from kaname.core.cli.inputs import expanded, read_files
from kaname.core.exporters.characters import legible


def run(arguments: argparse.Namespace) -> int:
    documents, errors = read_files(expanded(arguments.files))
    for message in (*errors, *(notice for document in documents for notice in document.notices)):
        say(message)
    for number, document in enumerate(documents):
        if len(documents) > 1:
            show("\n" * bool(number) + f"==> {legible(document.name)} <==")
        heading = "\n".join(str(part) for part in (document.headline, document.date) if part)
        show(f"{heading}\n\n{document.text}" if heading else document.text)
    return 1 if errors else 0
