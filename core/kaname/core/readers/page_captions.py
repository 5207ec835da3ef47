"""A page's captions are left out, unless they tell its story."""

import re

from kaname.core.model.wrapping import FULL_STOP, unfinished
from kaname.core.readers.page_furniture import is_links, size_of
from kaname.core.readers.xml_trees import Element, text_in

_CAPTION_NAME = re.compile(r"(?<![a-z])(?<!has-)(?<!with-)(?<!no-)caption(?!ed|\S*credit)", re.IGNORECASE)
_LONGEST = 600


def _tells_something(caption: Element) -> bool:
    return any(FULL_STOP.search(text) for text in caption.itertext()) and not is_links(caption)


def _keep(caption: Element) -> None:
    for element in (caption, *caption.iterancestors("figure")):
        element.tag = "div"
        element.attrib.clear()
    for element in caption.iter("figcaption"):
        element.tag = "div"
        element.attrib.clear()


def sort_captions(page: Element) -> list[str]:
    """Those that tell the story become its text, and the others are marked as furniture. Gives the others' words."""
    for each in page.iter("p", "span", "div"):
        is_named = _CAPTION_NAME.search(each.get("class", "")) and size_of(each) <= _LONGEST
        if is_named and next(each.iterdescendants("p", "img", "h1"), None) is None:
            each.tag = "figcaption"
    captions = [
        each
        for each in page.iter("figcaption")
        if _tells_something(each) and next(each.iterancestors("figcaption", "aside", "nav", "footer"), None) is None
    ]
    if not captions:
        return []
    home = next(captions[0].iterancestors("article", "main"), page)
    others = (each for each in home.iter("p") if next(each.iterancestors("figcaption"), None) is None)
    prose = sum(size_of(each) for each in others if not unfinished(text_in(each)) and not is_links(each))
    is_most = len(captions) > 1 and sum(map(size_of, captions)) > max(1.5 * prose, 0.4 * size_of(home))
    for caption in captions:
        if is_most or sum(not unfinished(text_in(each)) for each in caption.iter("p")) > 1:
            _keep(caption)
    return [text_in(each) for each in captions if each.tag == "figcaption"]
