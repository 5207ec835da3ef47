"""What is found in one article. It is kept for as long as the article is."""

from weakref import WeakKeyDictionary

from kaname.core.document import Document
from kaname.core.languages import is_doubtful, language_of
from kaname.core.languages.structure import Language, Structure
from kaname.core.messages import KanameError, Notice
from kaname.core.progress import Progress, unwatched

_SENTENCES_PER_CHECKPOINT = 200


def language_for(document: Document) -> Language:
    language = language_of(document.text)
    if language is None:
        raise KanameError("unsupported_script", name=document.name)
    return language


class Analysis:
    """Sentences and their nouns at once; clauses and quotations when a sentence is first asked for."""

    def __init__(self, document: Document, progress: Progress) -> None:
        self.text = text = document.text
        self.language = language = language_for(document)
        self.sentences = tuple(language.sentences(text))
        nouns = []
        for number, (start, end) in enumerate(self.sentences, 1):
            nouns.append(language.nouns(text[start:end]))
            if number % _SENTENCES_PER_CHECKPOINT == 0:
                progress("analyzing", number, len(self.sentences))
        self.nouns = tuple(nouns)
        self.headline_nouns = language.nouns(document.headline or "")
        self.notices = (Notice.of("not_english", name=document.name),) * is_doubtful(language, text)
        self._structures: dict[int, Structure] = {}

    def structure(self, sentence: int) -> Structure:
        if sentence not in self._structures:
            self._structures[sentence] = self.language.structure(self.text, self.sentences[sentence])
        return self._structures[sentence]


_ANALYSES: WeakKeyDictionary[Document, Analysis] = WeakKeyDictionary()


def analyze(document: Document, progress: Progress = unwatched) -> Analysis:
    analysis = _ANALYSES.get(document)
    if analysis is None:
        analysis = _ANALYSES[document] = Analysis(document, progress)
    return analysis
