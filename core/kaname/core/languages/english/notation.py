"""The matters of notation that a house style settles in English."""

from collections.abc import Mapping

from kaname.core.languages.english import date_order, numerals, quotation_marks
from kaname.core.languages.notation import Notation

NOTATIONS: Mapping[str, Notation] = {
    "date_order": Notation(date_order.rewrites, date_order.is_mixed, date_order.usual),
    "english_numerals": Notation(numerals.rewrites),
    "quotation_marks": Notation(quotation_marks.rewrites, quotation_marks.is_mixed, quotation_marks.usual),
}
