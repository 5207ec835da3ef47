import pytest

from kaname.core import Document
from kaname.core.analysis.copies import copies_of
from kaname.core.analysis.story import Story

ARREST = "Police arrested the captain of the Sarn ferry at his home in Halden."
TAIHO = "青葉県警は、転覆した連絡船の船長を朝凪市の自宅で逮捕した。"


@pytest.mark.parametrize(
    ("one", "other", "is_copy"),
    [
        (ARREST, ARREST.replace("Halden.", "Halden on Monday."), True),
        (ARREST, ARREST.replace("arrested", "apprehended"), True),
        (ARREST, ARREST.replace("arrested", "released"), False),
        (TAIHO, TAIHO.replace("は、", "は3日、"), True),
        (TAIHO, TAIHO.replace("逮捕", "釈放"), False),
    ],
)
def test_a_sentence_with_another_deed_is_no_copy(one, other, is_copy):
    assert (1 in copies_of(Story([Document(one), Document(other)]), 0, 0)) == is_copy
