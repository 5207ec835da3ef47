"""Reading, summarizing and exporting open no connection, whatever the files point to."""

import io
import json
import socket
import subprocess
import sys
import zipfile

import pytest
from reportlab.pdfgen.canvas import Canvas

from kaname.core.readers import READERS
from kaname.resources import FOLDER

# In a process of its own, since a hook cannot be taken off, and so that the libraries' imports are watched too.
WATCHED = """
import json, socket, sys
from pathlib import Path

attempts = []

def refuse(event, arguments):
    if event.startswith(("socket.", "urllib.", "http.", "ftplib.")) and event not in HARMLESS:
        attempts.append(event)
        raise OSError("refused by the test")

# urllib3 makes and binds a socket as it is imported, to learn whether there is IPv6. That sends nothing.
HARMLESS = ("socket.__new__", "socket.bind")
sys.addaudithook(refuse)

from kaname.core import export, summarize
from kaname.core.exporters import EXPORTERS
from kaname.core.model.options import METHODS
from kaname.core.readers import read_all

folder, port = Path(sys.argv[1]), int(sys.argv[2])
documents, errors = read_all([folder])
for method in METHODS:
    summary = summarize(documents, method=method)
for suffix in EXPORTERS:
    export(summary, folder / f"report{suffix}")
by_kaname = attempts.copy()
try:
    socket.create_connection(("127.0.0.1", port))
except OSError:
    pass
read = sorted({Path(document.source).name for document in documents})
print(json.dumps([by_kaname, len(attempts) > len(by_kaname), read, list(map(str, errors))]))
"""


def linked_pdf(url):
    page = Canvas(data := io.BytesIO())
    page.drawString(50, 700, f"The dam held, as {url} says.")
    page.linkURL(url, (50, 690, 300, 720))
    page.save()
    return data.getvalue()


def with_links(data, url):
    """A copy of a sample that points outside in each way that its format has."""
    if data.startswith(b"%PDF"):
        return linked_pdf(url)
    if data.startswith(b"PK"):
        with zipfile.ZipFile(io.BytesIO(data)) as plain, zipfile.ZipFile(packed := io.BytesIO(), "w") as linked:
            for name in plain.namelist():
                linked.writestr(name, plain.read(name).replace(b"?>", f'?><!DOCTYPE x SYSTEM "{url}">'.encode(), 1))
            relation = f'<Relationship Id="r9" Type="x/image" Target="{url}" TargetMode="External"/>'
            linked.writestr("word/_rels/document.xml.rels", f"<Relationships>{relation}</Relationships>")
        return packed.getvalue()
    if data.startswith(b"<?xml"):
        entities = f'<!ENTITY far SYSTEM "{url}"><!ENTITY % more SYSTEM "{url}">%more;'
        data = data.replace(
            b"?>", f'?><?xml-stylesheet href="{url}"?><!DOCTYPE x SYSTEM "{url}" [{entities}]>'.encode()
        )
        data = data.replace(b"</title>", b"&far;</title>").replace(b"</text:p>", b"&far;</text:p>")
        return data.replace(b"</p>", f'&far;<a href="{url}"><img src="{url}"/></a></p>'.encode())
    if b"<html" in data:
        head = f'<link rel="canonical" href="{url}"><script src="{url}"></script><meta http-equiv="refresh" content="0;{url}">'
        data = data.replace(b"</head>", f"{head}</head>".encode())
        return data.replace(b"</p>", f'<a href="{url}"><img src="{url}"></a></p><iframe src="{url}"></iframe>'.encode())
    if data.startswith(b"{\\rtf"):
        return data.rstrip()[:-1] + rb'{\field{\*\fldinst INCLUDEPICTURE "%b" \\d}{\fldrslt}}}' % url.encode()
    return data + f"\n{url}\n\n[More]({url}) ![A picture]({url})\n".encode()


def test_no_connection_is_opened(tmp_path):
    # The hook cannot see a C library connect, but this listener, which every link names, would.
    with socket.create_server(("127.0.0.1", 0)) as listener:
        port = listener.getsockname()[1]
        url = f"http://127.0.0.1:{port}/a"
        for path in (FOLDER / "self_test").iterdir():
            (tmp_path / path.name).write_bytes(with_links(path.read_bytes(), url))
        (tmp_path / "english.txt").write_text(f"{url}\n\nThe lighthouse was painted. It had stood for a century.")
        inputs = sorted(tmp_path.iterdir())
        assert {READERS[path.suffix] for path in inputs} == set(READERS.values())

        output = subprocess.check_output([sys.executable, "-c", WATCHED, tmp_path, str(port)], timeout=120)

        attempts, hook_works, read, errors = json.loads(output)
        assert (attempts, hook_works, errors) == ([], True, [])
        assert read == [path.name for path in inputs]
        listener.setblocking(False)
        with pytest.raises(BlockingIOError):
            listener.accept()
