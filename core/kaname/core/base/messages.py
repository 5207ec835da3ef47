"""Errors and notices. Each is a code and its arguments, so that an interface can word it in its own way."""

from collections.abc import Callable
from dataclasses import dataclass

from kaname.core.base.export_messages import EXPORTING
from kaname.core.base.reading_messages import READING
from kaname.core.base.structure_messages import STRUCTURE

TEMPLATES = {
    **READING,
    **EXPORTING,
    **STRUCTURE,
    # Summarizing
    "not_documents": "Expected Document values, such as read() gives, but got {found}.",
    "bad_field": "A document's {field} must be {expected}, not {found}.",
    "no_articles": "There is no text to summarize.",
    "too_many_articles": "There are more than {limit:,} articles. Summarize fewer at a time.",
    "too_much_text": "The articles hold more than {limit:,} characters. Summarize fewer at a time.",
    "unknown_option": "There is no option called {option}. The options are: {known}.",
    "bad_option": "The option {option} must be {expected}, not {found}.",
    "bad_decision": "Expected decisions, such as Pin and Exclude, but got {found}.",
    "not_wording": "Expected text, but got {found}.",
    "bad_span": "A decision needs two offsets in order, not {start} and {end}.",
    "all_switched_off": "Every article is switched off, so there is nothing to summarize.",
    "unknown_preset": "The house style has no length called {preset}. Its lengths are: {known}.",
    "file_too_large_for_style": "{name}: the file is too large to be a house style.",
    "bad_style_file": "{name}: this is not a house style in TOML: {cause}.",
    "unknown_style_key": "{name}: there is no key called {key}. The keys are: {known}.",
    "bad_style_key": "{name}: {key} must be {expected}.",
    "words_in_japanese": "Japanese has no spaces to count words by. Give the length in characters, "
    "sentences or percent.",
    "nothing_fits": "No sentence fits in {length} {unit}. The shortest needs {needed} {unit}.",
    "all_excluded": "Every sentence is excluded, so there is nothing to summarize.",
    "nothing_new": "There is nothing new.",
    "runs_over": "No sentence fits in {length} {unit}, so the opening one is given whole.",
    "article_untold": "Nothing is told from “{name}”. If that is another story, split it off.",
    "story_as_before": "{name} is in the digest in an earlier version, which may have been sent already.",
    "story_left_out": "{name} is not in the digest: it has no sentence that may be used.",
    "none_accepted": "None of the accepted sentences is left. Bring them back, or turn Accept off for a new summary.",
    "unexpected": "Something went wrong inside Kaname ({cause}). Your work is kept.",
    "cancelled": "Cancelled.",
    "not_english": "{name} does not look like English, but is read as English.",
    "duplicate_article": "{name} has the same text as another article, and counts once.",
    "added_twice": "The same text was added again as {name}, and counts once.",
    "empty_article": "{name} has no text.",
    "query_unmatched": "Nothing in the articles matches “{query}”, so the summary has no focus.",
    "not_verb_relations": "{name}: this is not a VerbOcean file. Line {line} should look like: "
    "shout [stronger-than] say :: 12.5",
    "no_verb_relations": "{name}: there is no [stronger-than] line in it, so it is not a VerbOcean file.",
    "unread_relations": "{name}: some lines are no relations, and are passed over ({count:,}, from line {line}).",
    "no_event_cluster": "The event terms form no cluster, so they are ranked by how often they occur.",
    "no_event_term": "There is no verb or action noun, so sentences are taken in their order.",
    "verb_relations_gone": "{name} can no longer be read, so the event terms are linked by WordNet.",
    # Projects
    "damaged_project": "{name}: this is not a Kaname project, or it is damaged. The file has been left as it is.",
    "one_project": "A window holds one project, so only {name} is opened.",
    "no_recovery": "Kaname cannot keep a copy of your work against a crash ({cause}). Save it as a project.",
    "newer_project": "{name} was saved by a newer Kaname. Update Kaname to open it. The file has been left as it is.",
    # Checks
    "figure_changed": "A later report changes {figure} to {other}.",
    "figure_disputed": "The articles disagree: {figure} here, {other} in another.",
    "forecast_overtaken": "“{words}” looks ahead, and a later article may have overtaken it.",
    "state_overtaken": "“{words}” held on the day of its article, and a later one may have overtaken it.",
    "figure_overtaken": "{words} is the figure on the day of its article, and there are later ones.",
    "cleared": "A later article reports that the suspect was cleared or set free.",
    "retracted": "Another article takes this back.",
    "denial_missing": "This allegation is denied in the sources, but not in the summary.",
    "two_spellings": "{words} is also spelled {other}.",
    "points_nowhere": "“{words}” points to a sentence that the summary does not have before it.",
    "points_wrong": "“{words}” now follows a sentence that it does not point to.",
    "subject_missing": "This sentence takes its subject from one that is not before it.",
    "surname_unknown": "{words} has not been introduced. The article has {name}.",
    "surname_alone": "{words} has not been introduced.",
    "date_meant": "“{words}” counts from the article's date. It means {date}.",
    "date_relative": "“{words}” counts from the article's date.",
    "not_in_sources": "{words} is in your wording, but in none of the articles.",
    "figure_moved": "Your wording gives {words} where the article has {other} for this.",
    # Exporting
    "unsupported_export": "{name}: Kaname cannot write this format. End the name with one of: {known}.",
    "export_over_source": "{name} is one of the articles. Choose another name.",
    "export_over_decisions": "{name} is left as it is: it holds an editor's decisions that the new project lacks. "
    "Choose another name, or delete the file first.",
    "export_over_versions": "{name} is left as it is: it holds other versions or stories, which this summary would "
    "replace. Choose another name.",
    "not_exported": "{name} was not exported, because no summary was made.",
    "unwritable_file": "{name}: the file cannot be written ({cause}).",
    "over_length": "The editor's decisions take the summary over its length by {overflow} {unit}.",
    "lacking_characters": "The font lacks these characters, so their codes stand in their place: {codes}. "
    "The text, Word and HTML files have the characters themselves.",
    # Batch
    "several_projects": "Give one project at a time.",
    "not_a_folder": "{name}: there is no such folder.",
    "no_stories": "{name}: it has no subfolders. Put each story's articles in a folder of their own.",
    "loose_files": "These files are in no story's folder, and are not summarized: {files}.",
    "story_is_output": "{name} is where the reports go, so its other files are not summarized: {files}.",
    "report_over_file": "{name} is left as it is: batch did not write it, or it has been changed since. "
    "Move it, or choose another output folder.",
    "worker_stopped": "The process that worked on it stopped (exit code {status}).",
    "no_report": "No report is written.",
    "batch_done": "Reports written: {written} of {stories}.",
}


class KanameError(Exception):
    """Anything that goes wrong for a reason that the user can mend."""

    def __init__(self, code: str, **arguments: object) -> None:
        super().__init__(code)
        self.code = code
        self.arguments = arguments

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (self.code,), vars(self)

    def detached(self) -> "KanameError":
        """This error, fit to be kept: a traceback holds its frames, and so all that they were working on."""
        self.__traceback__ = self.__cause__ = self.__context__ = None
        self.arguments = {
            name: str(value) if isinstance(value, BaseException) else value for name, value in self.arguments.items()
        }
        return self

    def worded(self, translate: Callable[[str], str] = str) -> str:
        return Notice.of(self.code, **self.arguments).worded(translate)

    def __str__(self) -> str:
        return self.worded()


@dataclass(frozen=True)
class Notice:
    """Something worth saying that is no error."""

    code: str
    arguments: tuple[tuple[str, object], ...] = ()

    @classmethod
    def of(cls, code: str, **arguments: object) -> "Notice":
        return cls(code, tuple(arguments.items()))

    def worded(self, translate: Callable[[str], str] = str) -> str:
        arguments, template = dict(self.arguments), translate(TEMPLATES[self.code])
        if "unit" in arguments:
            unit = str(arguments["unit"])
            # In English, one of a unit loses its plural.
            for name in (name for name, value in arguments.items() if value == 1 and translate(unit) == unit):
                template = template.replace(f"{{{name}}} {{unit}}", f"1 {unit.removesuffix('s')}")
            arguments["unit"] = translate(unit)
        return template.format(**arguments)

    def __str__(self) -> str:
        return self.worded()
