import ast
import json
import re
from pathlib import Path
from xml.etree import ElementTree

import jsonschema

from kaname.core import exporters
from kaname.core.base import messages
from kaname.core.base.translation import TRANSLATIONS


def test_every_string_of_the_reports_has_its_japanese():
    trees = [ast.parse(path.read_text("utf-8")) for path in Path(exporters.__file__).parent.glob("*.py")]
    calls = [node for tree in trees for node in ast.walk(tree) if isinstance(node, ast.Call)]
    said = {call.args[0].value for call in calls if getattr(call.func, "attr", "") == "say"}
    said |= {each.label for each in exporters.EXPORTERS.values()}
    said |= set(exporters.FORMATS["copy"].values())
    japanese = {
        each.findtext("source"): each.findtext("translation")
        for name in ("reports.ja.ts", "exporting.ja.ts")
        for each in ElementTree.parse(TRANSLATIONS / name).iter("message")
    }
    assert japanese.keys() - set(messages.TEMPLATES.values()) == said
    for source, translation in japanese.items():
        assert translation
        assert set(re.findall("{.*?}", source)) == set(re.findall("{.*?}", translation))


def test_json_follows_the_schema_in_the_docs(edited, hostile, written):
    page = (Path(__file__).parents[3] / "docs" / "formats.md").read_text("utf-8")
    schema = json.loads(re.search("```json\n(.*?)```", page, re.DOTALL)[1])
    for summary in (edited, hostile):
        record = json.loads(written(summary, ".json").read_text("utf-8"))
        jsonschema.validate(record, schema)
        assert list(record) == schema["required"]
        assert "".join(each["separator"] + each["text"] for each in record["sentences"]) == summary.text
