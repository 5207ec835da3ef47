"""What the window and the reports call each kind of edit, check and unit."""

from typing import NamedTuple

from kaname.core.model.edits import Reason


class Explanation(NamedTuple):
    name: str
    why: str


EDITS: dict[Reason, Explanation] = {
    "repetition": Explanation("Repeated clause", "The summary has already said this."),
    "quotation": Explanation("Quotation", "The sentence goes on to sum it up."),
    "dateline": Explanation("Dateline", "It says where the article was filed, not what happened."),
    "aside": Explanation("Aside", "The sentence holds without it."),
    "connective": Explanation("Connective", "The sentence that it joined on to is not before it."),
    "apposition": Explanation("Apposition", "The room is better used by other sentences."),
    "second_mention": Explanation("Second mention", "The summary has already given the name in full."),
    "first_mention": Explanation("First mention", "The name is given in full, from its article."),
    "lead_in": Explanation("Lead-in", "The summary has already told this case."),
    "credit": Explanation("Media credit", "It names the outlet that reported this, which need not be named here."),
    "date": Explanation("Repeated date", "The date before it, or that of its line, already says so."),
    "absolute_date": Explanation("Full date", "It is worked out from the article's date."),
    "detail": Explanation("Minor detail", "The sentence holds without it."),
    "last_clause": Explanation("Last clause", "The sentence is whole without it."),
    "clause": Explanation("Clause", "The sentence is whole without it."),
    "description": Explanation("Description", "The name stands without it."),
    "time": Explanation("Time", "The sentence holds without it."),
    "place": Explanation("Place", "The sentence holds without it."),
    "outdated": Explanation("Out of date", "A later article has overtaken it."),
    "tense": Explanation("Past tense", "It was news only on the day of its article."),
    "speaker": Explanation("Speaker", "The article gives these words under this label."),
    "list_mark": Explanation("List mark", "The article gives these words as an item of a list."),
    "style": Explanation("House style", "It follows the house style."),
    "editor": Explanation("Editor's edit", "The article has it otherwise."),
    "repair": Explanation("Repair", "A cut beside it calls for this."),
}
CHECKS = {
    "figure": "Figure",
    "retraction": "Retraction",
    "outdated": "Out of date",
    "spelling": "Spelling",
    "denial": "Denial",
    "reference": "Reference",
    "relative_date": "Date",
    "rewording": "Rewording",
}
