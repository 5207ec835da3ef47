"""Reading an exported file back."""

import docx
import lxml.html
import pypdfium2
from docx.oxml.ns import qn
from markdown_it import MarkdownIt


def page_of(path):
    text = path.read_text(encoding="utf-8")
    return lxml.html.document_fromstring(
        MarkdownIt().enable(["table", "strikethrough"]).render(text) + "<p>" if path.suffix == ".md" else text
    )


def text_of(path):
    if path.suffix == ".txt":
        return path.read_text("utf-8")
    if path.suffix == ".pdf":
        return "\n".join(page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(path))
    if path.suffix == ".docx":
        paragraphs = docx.Document(path).element.iter(qn("w:p"))
        return "\n".join("".join(each.text for each in paragraph.iter(qn("w:t"))) for paragraph in paragraphs)
    return page_of(path).body.text_content()


def lacks(path, *texts):
    shown = "".join(text_of(path).split())
    return [text for text in texts if "".join(text.split()) not in shown]
