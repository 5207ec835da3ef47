"""What a site puts around an article and within it: menus, captions, teasers for other stories, and prompts."""

import re
from collections import Counter

from lxml import etree

from kaname.core.model.wrapping import columns, unfinished
from kaname.core.readers.dates import find_date
from kaname.core.readers.markup import BLOCKS, is_unseen
from kaname.core.readers.xml_trees import Element, text_in

_TAGS = ("nav", "aside", "footer", "menu", "dialog", "figcaption", "noscript")
_ROLES = ("navigation", "complementary", "contentinfo", "search", "dialog")
_NAME = re.compile(
    r"(?:(?:site|global|page|main|g)[-_]?)?(?:nav|navi|navigation|menu|footer|side-?bar|breadcrumbs?|copyright)"
    r"|(?:related|share|sns|cookie|ranking|recommend|newsletter|comments|ad|ads|advert|advertisement)(?:[-_][\w-]+)?"
    r"|mw-editsection|sr-only|visually-?hidden",
    re.IGNORECASE,
)
_CREDIT_NAME = re.compile(r"credit|caption|copyright", re.IGNORECASE)
_CREDIT = re.compile(
    r"[©ⓒ]|^[(（][cCＣ][)）]|^Copyright |^(?:Photo|Picture|Image|Credit)\w*(?::| by)|(?:提供|撮影)[)）]?$"
)
# Sites give these names to the paid part of the article too.
_PROMPT_NAME = re.compile(
    r"(?<![a-z])(?:paywall|regwall|subscri|sign-?(?:up|in)|log-?in|regist|member|promo|cta\b|bookmark|memo\b|save\b"
    r"|donat|modal|popup|tooltip|banner|upsell|piano|offer\b|meter\b|gate\b)",
    re.IGNORECASE,
)
_PROMPT = re.compile(
    r"""(?:Please\ |Want\ [^.?]{1,40}\?\ )?
        (?: (?:Subscribe|Sign\ (?:up|in)|Log\ ?in|Register)(?:\W*$|\ (?:now|today|here|to|for|or|and)\b)
          | (?:Create|Start)\ (?:an?|your)\ (?:free\ )?(?:account|trial|subscription)
          | (?:Save|Bookmark|Gift|Listen\ to)\ (?:this\ (?:article|story)
              | (?:articles?|story|stories)(?:\W*$|\ for)|for\ later)
          | Already\ (?:an?\ (?:subscriber|member)|have\ an\ account|subscribed|registered) | Follow\ us\ on
          | Download\ our\ .{0,20}app | Become\ a\ (?:member|subscriber|supporter)
          | Support\ (?:our|independent)\ journalism
          | To\ (?:continue|keep)\ reading | Enjoy(?:ing|ed)\ this\ (?:article|story) | Get\ (?:unlimited|full)\ access
          | This\ (?:article|story|content)\ is\ [a-z ]{0,30}(?:subscribers|members)
          | You(?:\ have|['’]ve)\ [^.]{0,40}(?:free\ (?:articles?|stories)|article\ limit) | We\ use\ cookies
        )
      | (?=[^「]*(?:です|ます|ません|ください|よう|限定|必要)[。！!]?(?:[（(]?残り.*)?$)
        [^「]{0,40}?
        (?: (?:この記事|続き|全文)[^。]{0,30}(?:会員|有料|ログイン|登録|購読|保存)
          | (?:会員|有料|ログイン|登録|購読)[^。]{0,40}(?:続き|全文|お読み|読み放題|記事)
          | (?:記事|メモ)を[^。]{0,8}(?:保存|スクラップ|クリップ|ブックマーク|残[すせし]|入力) | 記事に[^。]{0,8}メモ
        )""",
    re.VERBOSE,
)
_ADDRESSES_THE_READER = re.compile(r"\b[Yy]our?\b|ください|できます|いただけ|無料です")
_WITHHOLDS_THE_REST = re.compile(
    r"(?i:rest of (?:this|the)|(?:continue|keep) reading|full (?:article|story))|続き|残り\s?\d"
)
_OTHER_STORIES = re.compile(
    r"\W*(?:related(?: \w+)?|(?:read|see) (?:more|next|also)|also read|more (?:from|on|stories).{0,30}"
    r"|most (?:read|popular)"
    r"|you m\w+ (?:also )?like|(?:関連|おすすめ|新着|人気|注目)の?(?:記事|ニュース)"
    r"|[あ合]わせて読みたい|こちらも\w{2,6})\W*",
    re.IGNORECASE,
)
_READ_ON = re.compile(r"\W*(?:read more|continue reading|full story|続きを(?:読む|[み見]る))\W*", re.IGNORECASE)
_PARTS_OF_A_PROMPT = ("p", "h3", "h4", "h5", "a", "img")
_MOST_PARTS_OF_A_CARD, _MOST_PARTS_OF_A_PROMPT = 8, 4
_LONGEST_OFFER = 80
_WIDEST_BUTTON, _WIDEST_PROMPT, _WIDEST_BOX = 32, 300, 600


def size_of(element: Element) -> int:
    return sum(len(text.strip()) for text in element.itertext())


def _names(element: Element) -> str:
    return f"{element.get('id', '')} {element.get('class', '')}"


def _remove(page: Element, elements: list[Element]) -> None:
    for element in elements:
        element.tag = "unwanted"
    etree.strip_elements(page, "unwanted", with_tail=False)


def is_links(element: Element) -> bool:
    if any(link.get("href") for link in element.iterancestors("a")):
        return True
    linked = [sum(map(str.isalnum, text_in(link))) for link in element.iter("a") if link.get("href")]
    return bool(linked) and sum(linked) > 0.7 * sum(map(str.isalnum, text_in(element)))


def heads_teasers(text: str) -> bool:
    return bool(_OTHER_STORIES.fullmatch(text))


def is_prompt(text: str) -> bool:
    """The site asks its reader to subscribe, to log in or to save the article."""
    return columns(text) <= _WIDEST_PROMPT and bool(_PROMPT.match(text.strip()))


def _is_a_credit(element: Element) -> bool:
    """One that is set within a paragraph, beside its picture."""
    if element.tag not in ("span", "small", "cite", "em", "i") or size_of(element) > _WIDEST_PROMPT:
        return False
    text, above = text_in(element), element.getprevious()
    is_by_a_picture = above is not None and next(above.iter("img"), None) is not None and not (above.tail or "").strip()
    is_marked = text.startswith(("©", "ⓒ")) or (is_by_a_picture and _CREDIT.search(text))
    return bool(_CREDIT_NAME.search(_names(element)) or (is_marked and len(text) < 60))


def _is_a_prompt_box(element: Element) -> bool:
    """Its name says so, or one of its few lines does, and most of it speaks to the reader."""
    if element.tag not in BLOCKS:
        return False
    is_small = 1 < len(element) <= _MOST_PARTS_OF_A_PROMPT and all(each.tag in _PARTS_OF_A_PROMPT for each in element)
    is_small = is_small and not any(
        text.strip() for text in (element.text or "", *(each.tail or "" for each in element))
    )
    says_so = is_small and any(is_prompt(text_in(each)) for each in element) and not find_date(text_in(element)[:300])
    if not (says_so or _PROMPT_NAME.search(_names(element))) or element.find(".//h1") is not None:
        return False
    lines = [
        text for each in element.iter(*BLOCKS) if (text := " ".join(text_in(each).split())) and not _has_blocks(each)
    ]
    sentences = [line for line in lines if not unfinished(line) and line[0] not in '“"「']
    asking = [line for line in sentences if is_prompt(line) or _ADDRESSES_THE_READER.search(line)]
    if columns("".join(lines)) > _WIDEST_BOX:
        return False
    if says_so:
        # A lead that the paywall cuts off has no full stop either.
        others = [line for line in lines if not is_prompt(line) and (line not in asking or len(line) > _LONGEST_OFFER)]
        return all(unfinished(line) and columns(line) <= _WIDEST_BUTTON for line in others)
    return 2 * len(asking) > len(sentences)


def _has_blocks(element: Element) -> bool:
    return next(element.iterdescendants(*BLOCKS), None) is not None


def hidden_prose(page: Element) -> list[str]:
    """Paragraphs beside the article's own that wait for a click on "Read more"."""
    homes = {each.getparent() for each in page.iter("p") if not is_unseen(each) and not unfinished(text_in(each))}
    hidden = (each for each in page.iter("div", "section", "p") if each.getparent() in homes and is_unseen(each))
    boxes = (each for each in hidden if not _NAME.search(_names(each)) and not _PROMPT_NAME.search(_names(each)))
    texts = (text_in(each) for box in boxes for each in box.iter("p"))
    return [text for text in texts if not unfinished(text) and not is_prompt(text)]


def remove_unseen(page: Element) -> None:
    _remove(page, [element for element in page.iterdescendants() if is_unseen(element)])


def remove_furniture(page: Element) -> bool:
    """Whether a prompt said that the article goes on for subscribers."""
    lines = (text_in(each) for each in page.iter("p", "div") if len(each) < 4 and not _has_blocks(each))
    is_cut_short = any(is_prompt(line) and _WITHHOLDS_THE_REST.search(line) for line in lines)
    whole = size_of(page)
    furniture = []
    for element in page.iterdescendants():
        is_named = element.tag != "body" and any(map(_NAME.fullmatch, _names(element).split()))
        if element.tag in _TAGS or element.get("role") in _ROLES or is_named:
            # A wrapper around the whole article may be named for the menu that it also holds.
            holds_article = any(each is not element for each in element.iter("h1", "main")) or is_named
            if not holds_article or 2 * size_of(element) < whole or is_links(element):
                furniture.append(element)
        elif _is_a_credit(element) or _is_a_prompt_box(element):
            furniture.append(element)
    _remove(page, furniture)
    return is_cut_short


def _card_headed_by(link: Element) -> Element | None:
    """The box that opens with this link, as a line of its own, and goes on in a few words."""
    words, head = text_in(link), link
    while (parent := head.getparent()) is not None and len(parent) < 4 and text_in(parent) == words:
        head = parent
    if parent is None or len(parent) > _MOST_PARTS_OF_A_CARD:
        return None
    after = head.getnext()
    is_first = text_in(parent).startswith(words) and not (head.tail or "").strip()
    is_a_line = head.tag in BLOCKS or (is_first and after is not None and after.tag in ("p", "div"))
    card = next(link.iterancestors("li", "article"), None)
    card = card if card is not None and card.find(".//h1") is None else parent
    if not is_a_line or card.tag not in ("li", "article", "div", "section", "dl") or len(card) > _MOST_PARTS_OF_A_CARD:
        return None
    return card if size_of(card) < _WIDEST_BOX and words in text_in(card)[: len(words) + 30] else None


def _line_pointing_by(link: Element, words: str) -> Element | None:
    """One such as "Read more:" with another story's headline."""
    line = next(link.iterancestors(*BLOCKS), None)
    if line is None or len(line) > _MOST_PARTS_OF_A_PROMPT or _has_blocks(line):
        return None
    return line if heads_teasers(text_in(line).replace(words, "")) else None


def _is_in_the_story(card: Element, labels: list[Element]) -> bool:
    """An article may be a list of things with a link each."""
    story = next(card.iterancestors("article"), None)
    if story is None or card.tag == "article" or story.find(".//h1") is None:
        return False
    boxes = (card, *card.iterancestors("ul", "div"))
    return not any(
        label.getparent() is box.getparent() and box in label.itersiblings() for label in labels for box in boxes
    )


def teasers(page: Element) -> set[Element]:
    """The elements of cards that lead to other pages: a link around a card, or a row of cards with linked heads."""
    labels = [each for each in page.iter("h2", "h3", "h4", "p") if heads_teasers(text_in(each))]
    sure, headed = [], set()
    for link in page.iter("a"):
        if link.get("href", "#").startswith("#") or not (words := text_in(link)):
            continue
        item = next(link.iterancestors("li"), None)
        if len(words) < _WIDEST_BOX and (
            _has_blocks(link) or (item is not None and len(item) < 4 and text_in(item) == words)
        ):
            sure.append(link)
        elif (line := _line_pointing_by(link, words)) is not None:
            sure.append(line)
        elif item is not None and _READ_ON.fullmatch(words) and size_of(item) < _WIDEST_BOX:
            sure += [] if _is_in_the_story(item, labels) else [item]
        elif (card := _card_headed_by(link)) is not None and not _is_in_the_story(card, labels):
            headed.add(card)
    for each in page.iter("dl"):
        terms = each.findall("dt")
        is_linked = len(terms) > 1 and all(
            is_links(term) and term.xpath("a[not(starts-with(@href, '#'))]") for term in terms
        )
        if is_linked and size_of(each) < _WIDEST_PROMPT * len(terms) and not _is_in_the_story(each, labels):
            sure.append(each)
    rows = Counter(card.getparent() for card in headed)
    sure += [card for card in headed if card.getprevious() in labels]
    found = [*sure, *(card for card in headed if rows[card.getparent()] > 1 or card.tag in ("li", "article"))]
    return {each for card in found if card.find(".//h1") is None for each in (*card.iter(), *_wrappers(card))}


def _wrappers(card: Element) -> list[Element]:
    return [each for each in card.iterancestors("li") if text_in(each) == text_in(card)][:1]
