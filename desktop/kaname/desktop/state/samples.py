"""Fictional articles for each of an editor's three jobs."""

from pathlib import Path

from kaname.core.base.progress import unwatched
from kaname.core.digesting import Digester
from kaname.core.project.project import Project
from kaname.core.readers import read_all
from kaname.desktop.state.arrivals import Arrivals
from kaname.resources import FOLDER

# The jobs, each with the folder that holds a folder for each language.
JOBS = {"story": "", "digest": "morning", "update": "next-day"}


def sample_folder(job: str, language: str) -> Path:
    return FOLDER / "samples" / JOBS[job] / language


def before_the_sample(job: str, language: str, empty: Project) -> Project:
    """What its articles are added to. An update follows the morning's digest, as that was sent."""
    if job != "update":
        return empty
    pile, digester = read_all([sample_folder("digest", language)]).documents, Digester()
    return digester.digest(Arrivals.of(empty, pile).added_to(empty, digester, unwatched)).project.next_edition()
