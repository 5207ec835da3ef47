"""Where Japanese sentences end."""

import re

from kaname.core.languages.brackets import overwritten, pair
from kaname.core.languages.splitting import spans_between
from kaname.core.model.edits import Span

_JAPANESE = "ぁ-ヿ㐀-鿿ｦ-ﾟ"
_CLOSERS = "」』｣）)】〕］\\]》〉”’〟"
_HIDDEN = "\0"
# The mark comes first, so that the search skips to it. Each choice then looks back at it.
_END = re.compile(
    rf"""[。｡．.!?！？](?:
        (?<=[。｡])[。｡!?！？]*
      | (?<=．)(?<![0-9０-９A-ZＡ-Ｚ．]．)(?!．)(?!(?<=[a-zａ-ｚ]．)[0-9０-９a-zａ-ｚ])
      | (?<=[0-9０-９]{{3}}．)(?![0-9０-９])
      | (?<=[ぁ-ん{_HIDDEN}]\.)(?![.0-9a-z]) | (?<=[{_JAPANESE}]\.)(?=\s)
      | (?<=[a-z]{{3}}[.!?])(?=\s+[A-Z][a-z]*\s+[a-z])
      | (?<=[{_JAPANESE}{_HIDDEN}][!?！？])[!?！？]*(?=\s)
      | (?<=[ぁ-ん][!?！？])[!?！？]*(?![!?！？のにをがはでともやへ])
    )[{_CLOSERS}]*""",
    re.VERBOSE,
)
# The sentence goes on after a full stop: one in a name, or before the と that closes unmarked speech.
_GOES_ON = re.compile(
    r"[、，,を]|\s*(?:など)?と(?:[、，]|[のも][^ぁ-ん]|いう|いっ|し[たて、]|述べ|話し|語っ|語り|答え|発表|説明|コメント|報じ)"
)
_NAME_WITH_STOP = re.compile("。(?:(?<=モーニング娘。)|(?<=モー娘。)|(?<=カントリー娘。))")
_ENDS_WITH_STOP = re.compile(f"[。｡．][{_CLOSERS}]+$")
# What attaches a bracket to the rest of its sentence.
_ATTACHED = re.compile(
    r"\s*(?:[、，,。．.・「『（(とをがはのにもやへだ]|など|で(?!は、|も、)|って|から|まで|より|な[^おぜ]|こと|等)"
)


def sentences(text: str) -> list[Span]:
    pairs, _ = pair(text)
    outside = _NAME_WITH_STOP.sub(_HIDDEN, overwritten(text, pairs, _HIDDEN))
    ends = {found.end() for found in _END.finditer(outside) if not _GOES_ON.match(text, found.end())}
    for span in pairs:
        # A bracket that is a sentence by itself: 「工事は終わった。」市長は胸を張った。
        stands_alone = span.start == 0 or span.start in ends or text[span.start - 1].isspace()
        if stands_alone and _ENDS_WITH_STOP.search(span.of(text)):
            is_attached = _ATTACHED.match(text, span.end) and not text.startswith("「", span.end)
            if not is_attached:
                ends.add(span.end)
    return spans_between(text, ends)
