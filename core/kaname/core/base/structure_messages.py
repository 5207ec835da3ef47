"""Errors and notices about an article's blocks and sections, and about mending its text."""

STRUCTURE = {
    "no_prose": "{name} has no prose, so its captions, tables, notes and the like are taken as sentences.",
    "all_sections_off": "Every section is switched off, so there is nothing to summarize.",
    "speaker_missing": "These words are from {speaker}, and the summary does not say so.",
    "head_missing": "This belongs under “{words}”, which is not above it.",
    "not_in_project": "{name} is not in the project.",
    "sentence_not_carried": "“{words}” is no longer in the article, and has left the summary.",
    "decision_not_carried": "“{words}” has changed in the article, so the decision on it is dropped.",
    "wording_not_carried": "“{words}” has changed in the article, so your “{typed}” in its place is dropped.",
}
