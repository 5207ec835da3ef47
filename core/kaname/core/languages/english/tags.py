"""The tags of English tokens, and the sets of them that rules use.

A tag is one letter, so that a sentence's tags are a string and a grammar rule is a pattern over it, with nothing to
escape. A set is a string too: it serves after `in`, in `strip` and between a pattern's square brackets. The empty
string is `in` every set, so test a slice that may be empty with `==` or a tuple.
"""

NOUN = "n"
PLURAL_NOUN = "s"
NAME = "p"
PRONOUN = "u"
NUMBER = "D"

BASE_FORM = "v"  # take
S_FORM = "z"  # takes
PAST_TENSE = "d"  # took
PARTICIPLE = "e"  # taken
ING_FORM = "g"  # taking
BE_HAVE_DO = "x"  # Only their finite forms: is, had, didn't.
MODAL = "m"

ADJECTIVE = "j"
ADVERB = "r"
DETERMINER = "t"
PREPOSITION = "i"  # Or a subordinator: because, that.
TO = "o"
CONJUNCTION = "c"  # and, or, but
WH_WORD = "w"
POSSESSIVE = "P"  # 's
COMMA = "C"
OTHER = "O"  # Mostly punctuation. It also stands for what lies beyond the sentence's ends.
SUBORDINATOR = "b"  # In an `Outline` only: because, that, and "after" before a clause.
ENCLOSED = "q"  # In `outer_tags` only: any token of a bracket or a quotation.

# A word that can be either noun or verb starts as the commoner of the two, until its neighbours decide.
LIKELY_NOUN = "N"
LIKELY_PLURAL_NOUN = "S"
LIKELY_BASE_FORM = "V"
LIKELY_S_FORM = "Z"
LIKELY_ING_FORM = "G"

SINGULAR_NOUNS = NOUN + LIKELY_NOUN
PLURAL_NOUNS = PLURAL_NOUN + LIKELY_PLURAL_NOUN
COMMON_NOUNS = SINGULAR_NOUNS + PLURAL_NOUNS
NOUNS = COMMON_NOUNS + NAME
NOMINALS = NOUNS + PRONOUN
# What a verb in -s follows, and what a base form follows: "Iran says", "they say".
SINGULAR_SUBJECTS = SINGULAR_NOUNS + NAME
PLURAL_SUBJECTS = PLURAL_NOUNS + PRONOUN
# Nouns that may turn out to be verbs: "strike", "talks".
LIKELY_NOUNS = LIKELY_NOUN + LIKELY_PLURAL_NOUN
# What follows one of these is within a noun phrase: "the increase", "a sharp increase", "May's increase".
NOUN_MODIFIERS = DETERMINER + ADJECTIVE + POSSESSIVE
NOUN_PHRASE_OPENERS = DETERMINER + ADJECTIVE + NOMINALS + NUMBER

BASE_FORMS = BASE_FORM + LIKELY_BASE_FORM
S_FORMS = S_FORM + LIKELY_S_FORM
ING_FORMS = ING_FORM + LIKELY_ING_FORM
PRESENT_FORMS = BASE_FORMS + S_FORMS
# The lexicon lists only the commoner of the two, and the context does not always decide.
PAST_FORMS = PAST_TENSE + PARTICIPLE
MAIN_VERBS = PRESENT_FORMS + PAST_FORMS + ING_FORMS
AUXILIARIES = BE_HAVE_DO + MODAL
# Those that are finite whatever stands before them.
FINITE_VERBS = AUXILIARIES + PAST_TENSE + S_FORMS

PREPOSITIONS = PREPOSITION + TO
BEFORE_AN_INFINITIVE = MODAL + TO
# "Left, taking…", "left and took…".
JOINERS = COMMA + CONJUNCTION
CLAUSE_OPENERS = JOINERS + WH_WORD
