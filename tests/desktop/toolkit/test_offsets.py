from hypothesis import given
from hypothesis import strategies as st

from kaname.desktop.toolkit.offsets import OffsetMap


@given(st.text("a𠮷😀あ", max_size=8))
def test_offsets_convert_both_ways(text):
    offsets = OffsetMap(text)
    for offset in range(len(text) + 1):
        position = len(text[:offset].encode("utf-16-le")) // 2
        assert (offsets.to_qt(offset), offsets.from_qt(position)) == (position, offset)
