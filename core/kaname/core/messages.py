"""Errors and notices. Each is a code and its arguments, so that an interface can word it in its own way."""

from dataclasses import dataclass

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
    "bad_decision": "A decision must be a Pin, an Exclude or a Restore, not {found}.",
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

    def __str__(self) -> str:
        return TEMPLATES[self.code].format(**self.arguments)


@dataclass(frozen=True)
class Notice:
    """Something worth saying that is no error."""

    code: str
    arguments: tuple[tuple[str, object], ...] = ()

    @classmethod
    def of(cls, code: str, **arguments: object) -> "Notice":
        return cls(code, tuple(arguments.items()))

    def __str__(self) -> str:
        return TEMPLATES[self.code].format(**dict(self.arguments))
