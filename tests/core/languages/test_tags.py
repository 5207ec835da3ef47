import ast
import inspect

import pytest

from kaname.core.languages.english import tags as english
from kaname.core.languages.japanese import tags as japanese

pytestmark = pytest.mark.parametrize("tags", [english, japanese], ids=["en", "ja"])


def codes_of(tags):
    assignments = (node for node in ast.parse(inspect.getsource(tags)).body if isinstance(node, ast.Assign))
    return [node.value.value for node in assignments if isinstance(node.value, ast.Constant)]


def test_each_tag_is_one_letter_so_that_patterns_need_no_escapes(tags):
    assert [code for code in codes_of(tags) if len(code) != 1 or not code.isalpha()] == []


def test_no_two_tags_share_a_code(tags):
    codes = codes_of(tags)
    assert len(set(codes)) == len(codes) > 0
