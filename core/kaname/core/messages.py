"""Errors and notices. Each is a code and its arguments, so that an interface can word it in its own way."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

TEMPLATES = {
    # Reading
    "missing_file": "{name}: there is no such file.",
    "unreadable_file": "{name}: the file cannot be read ({cause}).",
    "unsupported_format": "{name}: Kaname does not read {suffix} files. Save the article as plain text (.txt).",
    "file_too_large": "{name}: the file is larger than {limit} MB. Split it into articles.",
    "text_too_long": "{name}: the file holds more than {limit:,} characters. Split it into articles.",
    "not_text": "{name}: this is not a text file, or its encoding is unknown. Save it as UTF-8 text.",
    "damaged_text": "{name}: the file is damaged at byte {position}, where it stops being {encoding}. "
    "Open it in an editor and save it as UTF-8.",
    "no_text": "{name}: there is no text in it.",
    "web_address": "That is a web address, and Kaname never goes online. Copy the article's text instead.",
    "nothing_to_paste": "There is no text or file there to add.",
    "empty_folder": "{name}: the folder holds no files.",
    "unsupported_script": "{name}: the text is neither Japanese nor English, or its encoding is not one "
    "that Kaname reads.",
    "ambiguous_date": "{name}: the date {date} can be read with the day or the month first, so it is not used. "
    "Write it as year-month-day.",
    # Summarizing
    "not_documents": "Expected Document values, such as read() gives, but got {found}.",
    "bad_field": "A document's {field} must be {expected}, not {found}.",
    "no_articles": "There is no text to summarize.",
    "too_many_articles": "There are more than {limit:,} articles. Summarize fewer at a time.",
    "too_much_text": "The articles hold more than {limit:,} characters. Summarize fewer at a time.",
    "unknown_option": "There is no option called {option}. The options are: {known}.",
    "bad_option": "The option {option} must be {expected}, not {found}.",
    "bad_decision": "Expected decisions, such as Pin and Exclude, but got {found}.",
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
    "unexpected": "Something went wrong inside Kaname ({cause}). Your articles are untouched.",
    "cancelled": "Cancelled.",
    "not_english": "{name} does not look like English, but is read as English.",
    "duplicate_article": "{name} has the same text as another article, and counts once.",
    "empty_article": "{name} has no text.",
    "query_unmatched": "Nothing in the articles matches “{query}”, so the summary has no focus.",
    "not_verb_relations": "{name}: this is not a VerbOcean file. Line {line} should look like: "
    "shout [stronger-than] say :: 12.5",
    "no_verb_relations": "{name}: there is no [stronger-than] line in it, so it is not a VerbOcean file.",
    "no_event_cluster": "The event terms form no cluster, so they are ranked by how often they occur.",
    "no_event_term": "There is no verb or action noun, so sentences are taken in their order.",
    # Checks
    "figure_changed": "A later article changes {figure} to {other}.",
    "figure_disputed": "The articles disagree: {figure} here, {other} in another.",
    "retracted": "Another article takes this back.",
    "denial_missing": "This allegation is denied in the sources, but not in the summary.",
    "two_spellings": "{words} is also spelled {other}.",
    "points_nowhere": "“{words}” points to a sentence that the summary does not have before it.",
    "points_wrong": "“{words}” now follows a sentence that it does not point to.",
    "subject_missing": "This sentence takes its subject from one that is not before it.",
    "surname_unknown": "{words} has not been introduced. The article has {name}.",
    "surname_alone": "{words} has not been introduced.",
    "date_meant": "“{words}” was written on another day. It means {date}.",
    "date_relative": "“{words}” was written on another day.",
    "not_in_sources": "{words} is in your wording, but in none of the articles.",
    # Exporting
    "unsupported_export": "{name}: Kaname cannot write this format. End the name with one of: {known}.",
    "export_over_source": "{name} is one of the articles. Export under another name.",
    "unwritable_file": "{name}: the file cannot be written ({cause}).",
}


class KanameError(Exception):
    """Anything that goes wrong for a reason that the user can mend."""

    def __init__(self, code: str, **arguments: object) -> None:
        super().__init__(code)
        self.code = code
        self.arguments = arguments

    def __reduce__(self) -> tuple[object, ...]:
        return partial(type(self), **self.arguments), (self.code,)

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
        arguments = {name: translate(str(value)) if name == "unit" else value for name, value in self.arguments}
        return translate(TEMPLATES[self.code]).format(**arguments)

    def __str__(self) -> str:
        return self.worded()
