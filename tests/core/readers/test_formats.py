import subprocess
import sys

import pytest

from kaname.core import KanameError, read, summarize
from kaname.core.readers import READERS, read_all


@pytest.mark.parametrize("suffix", READERS)
def test_an_empty_file_and_a_picture_are_refused_under_any_suffix(refusal, suffix):
    assert refusal(f"a{suffix}", b"") == "no_text"
    assert refusal(f"a{suffix}", b"\xff\xd8\xff\xe0" + bytes(100)) == "picture"


@pytest.mark.parametrize(
    "text",
    [
        "From: the harbour\nSubject: rain\n\nIt fell all day.",
        "<Name withheld> said that it fell.",
        "BMW said that it fell.",
    ],
)
def test_text_that_opens_like_another_format_is_text(article, text):
    assert article("a.txt", text).text.endswith(text.rpartition("\n")[2])


def test_one_article_in_two_formats_counts_once(saved, tmp_path):
    saved("a.txt", "The dam held.\nThe roads opened.")
    saved("b.rtf", r"{\rtf1 The dam held.\par The roads opened.}")
    first, second = documents = read(tmp_path)
    assert first.id == second.id
    assert [str(notice)[:5] for notice in summarize(documents).notices] == ["b.rtf"]


def test_the_folder_that_a_browser_saves_beside_a_page_is_passed_over(saved, tmp_path):
    saved("news.html", "<p>The dam held.</p>")
    saved("news_files/advert.html", "<p>Buy it now.</p>")
    saved("old_files/a.txt", "It rained.")
    assert [document.text for document in read(tmp_path)] == ["The dam held.", "It rained."]


def test_too_many_files_are_refused_before_any_is_read(tmp_path):
    with pytest.raises(KanameError, match="5,000 articles"):
        read_all([tmp_path / f"{number}.txt" for number in range(5001)])


def test_plain_text_loads_no_format_library(saved):
    script = "import sys; from kaname.core import read; read(sys.argv[1]); print(*sys.modules)"
    loaded = subprocess.run(
        [sys.executable, "-c", script, saved("a.txt", "It fell.")], capture_output=True, text=True, check=True
    )
    assert not {"lxml", "pypdfium2", "trafilatura", "feedparser", "markdown_it"} & set(loaded.stdout.split())
