"""Small made-up files of the kinds that are easily misread. The manifest's values are model-labelled."""

import csv
from pathlib import Path

import pytest

from kaname.core import read
from kaname.core.analysis.analysis import analyze

FOLDER = Path(__file__).parent / "misread"
ROWS = list(
    csv.DictReader((FOLDER / "MANIFEST.tsv").read_text("utf-8").splitlines(), delimiter="\t", quoting=csv.QUOTE_NONE)
)


@pytest.mark.parametrize("row", ROWS, ids=lambda row: row["file"])
def test_the_file_reads_as_the_manifest_says(row):
    documents = read(FOLDER / row["file"])
    first, text = documents[0], "\n".join(each.text for each in documents)
    found = {"documents": str(len(documents)), "headline": first.headline, "date": str(first.date)}
    assert {name: found[name] for name in found if row[name]} == {name: row[name] for name in found if row[name]}
    assert row["must_appear"] in " ".join(text.split())
    assert not row["must_not_appear"] or row["must_not_appear"] not in f"{first.headline}\n{text}"
    assert not row["notice"] or row["notice"] in [each.code for each in first.notices]
    if row["file"].startswith("split"):
        assert any(row["must_appear"] in span.of(text) for span in analyze(first).sentences)
