"""Japanese: the functions of `Language`, on fugashi and UniDic."""

from kaname.core.edits import Span
from kaname.core.languages.folding import fold
from kaname.core.languages.japanese.clauses import clauses
from kaname.core.languages.japanese.cues import is_fragment, points_back, qualifiers
from kaname.core.languages.japanese.nouns import find_nouns
from kaname.core.languages.japanese.phrases import parse
from kaname.core.languages.japanese.quotations import quotations
from kaname.core.languages.japanese.sentences import sentences
from kaname.core.languages.japanese.tokens import tokenize
from kaname.core.languages.structure import Structure, Term

__all__ = ["CODE", "SPACE", "is_fragment", "nouns", "points_back", "qualifiers", "sentences", "structure"]

CODE = "ja"
SPACE = ""


def nouns(sentence: str) -> tuple[str, ...]:
    return tuple([lemma for _, _, lemma in find_nouns(tokenize(fold(sentence)))])


def structure(text: str, sentence: Span) -> Structure:
    parsed = parse(text, sentence)
    spans = parsed.token_spans
    terms = (Term(Span(spans[a].start, spans[b - 1].end), lemma) for a, b, lemma in find_nouns(parsed.tokens))
    return Structure(tuple(terms), clauses(parsed), quotations(text, sentence, parsed))
