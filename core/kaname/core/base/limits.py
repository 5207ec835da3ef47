"""How much Kaname takes on at once."""

from kaname.core.base.messages import KanameError

MOST_MEGABYTES = 100
MOST_BYTES = MOST_MEGABYTES * 1_000_000
MOST_ARTICLES = 5_000
MOST_CHARACTERS = 5_000_000


def check_size(articles: int, characters: int) -> None:
    if articles > MOST_ARTICLES:
        raise KanameError("too_many_articles", limit=MOST_ARTICLES)
    if characters > MOST_CHARACTERS:
        raise KanameError("too_much_text", limit=MOST_CHARACTERS)
