import json
import os
import subprocess
import sys

# A process has only one application, and the tests' own is a plain one.
PROGRAM = """
import json
from PySide6.QtCore import QUrl
from PySide6.QtGui import QFileOpenEvent
from kaname.desktop.toolkit.application import Application

application, opened = Application([]), []
application.files_opened.connect(lambda paths: opened.append([path.name for path in paths]))
for files in (["/desk/朝刊 1.docx", "/desk/a.kaname"], [QUrl("about:blank")], ["/desk/b.txt"]):
    for file in files:
        application.sendEvent(application, QFileOpenEvent(file))
    application.processEvents()
print(json.dumps(opened))
"""


def test_files_that_come_together_are_opened_together():
    output = subprocess.check_output([sys.executable, "-c", PROGRAM], env=os.environ | {"QT_QPA_PLATFORM": "offscreen"})
    assert json.loads(output) == [["朝刊 1.docx", "a.kaname"], ["b.txt"]]
