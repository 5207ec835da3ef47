"""The tags of Japanese tokens, and the sets of them that rules use.

A tag is one letter, so that a sentence's tags are a string and a grammar rule is a pattern over it, with nothing to
escape. A set is a string too: it serves after `in`, in `strip` and between a pattern's square brackets. The empty
string is `in` every set, so test a slice that may be empty with `==` or a tuple.
"""

NOUN = "n"
VERBAL_NOUN = "v"  # It takes する: 発表.
ADVERBIAL_NOUN = "d"  # 今年, 当時
NAME = "p"
PRONOUN = "o"
NUMBER = "N"
COUNTER = "c"
PREFIX = "f"
NOUN_SUFFIX = "x"
OTHER_SUFFIX = "z"

VERB = "V"
HELPING_VERB = "W"  # A verb that can be an auxiliary: する, いる.
ADJECTIVE = "A"
HELPING_ADJECTIVE = "B"  # ない, よい
NA_ADJECTIVE = "j"
AUXILIARY = "a"  # た, ます, and the copula

CASE_PARTICLE = "k"  # が, を, に
TOPIC_PARTICLE = "t"  # は, も
CONJUNCTIVE_PARTICLE = "s"  # て, ば
OTHER_PARTICLE = "e"

ADVERB = "r"
ADNOMINAL = "R"  # この, 大きな
CONJUNCTION = "C"
INTERJECTION = "I"

COMMA = "m"
FULL_STOP = "F"
OPENING_BRACKET = "O"  # Quotation marks are brackets too.
CLOSING_BRACKET = "L"
SYMBOL = "S"

COMMON_NOUNS = NOUN + VERBAL_NOUN
NOUNS = COMMON_NOUNS + NAME
# What a noun may end in: 3人, 被害者.
NOUN_ENDINGS = COUNTER + NOUN_SUFFIX
AFFIXES = PREFIX + NOUN_ENDINGS + OTHER_SUFFIX
# The pieces of a compound. A pronoun is never one.
NOMINALS = NOUNS + ADVERBIAL_NOUN + NUMBER + AFFIXES + NA_ADJECTIVE
# These can be a predicate with a light verb, or with none: 解除となった, 原因は不明。
PREDICATE_NOUNS = COMMON_NOUNS + NA_ADJECTIVE + NOUN_SUFFIX

VERBS = VERB + HELPING_VERB
ADJECTIVES = ADJECTIVE + HELPING_ADJECTIVE
INFLECTED = VERBS + ADJECTIVES + AUXILIARY

# These mark a noun's part in its clause.
ARGUMENT_PARTICLES = CASE_PARTICLE + TOPIC_PARTICLE
# These tie a phrase to a later predicate.
LINKING_PARTICLES = ARGUMENT_PARTICLES + CONJUNCTIVE_PARTICLE
PARTICLES = LINKING_PARTICLES + OTHER_PARTICLE

PUNCTUATION = COMMA + FULL_STOP
BRACKETS = OPENING_BRACKET + CLOSING_BRACKET
