"""What becomes of articles that have been read: a first story, a digest, or more of either."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from kaname.core.base.messages import Notice
from kaname.core.base.progress import Progress
from kaname.core.digesting import Digester
from kaname.core.model.document import Document
from kaname.core.project.project import Project

# A pile with this much of it in one story is that story, with strays that the list points out.
_SHARE_OF_ONE_STORY = 0.75
# Two articles of one story are too often taken for two stories, with no third to link them.
_SMALLEST_PILE = 3


class Arrivals(NamedTuple):
    new: tuple[Document, ...]
    # Those that the project has already, each with the notices that its copy brought.
    amended: dict[str, Document]
    notices: list[Notice]

    @classmethod
    def of(cls, project: Project, read: Sequence[Document]) -> "Arrivals":
        known = {document.id: document for document in project.articles}
        documents, messages = dict(known), list[Notice]()
        for document in read:
            if (first := documents.setdefault(document.id, document)) is document:
                messages += document.notices
                continue
            # A copy is not listed again, but what its file had to say must not go with it.
            notices = (*first.notices, *document.notices, Notice.of("added_twice", name=document.name))
            if not set(notices) <= set(first.notices):
                documents[document.id] = first.amended(notices=tuple(dict.fromkeys(notices)))
            messages.append(Notice.of("duplicate_article", name=document.name))
        new = tuple(each for key, each in documents.items() if key not in known)
        return cls(new, {key: documents[key] for key in known if documents[key] is not known[key]}, messages)

    def need_sorting(self, project: Project) -> bool:
        """A single story that the editor has worked on stays one."""
        if project.is_digest or not self.new:
            return bool(self.new)
        is_a_pile = len(self.new) >= _SMALLEST_PILE
        return is_a_pile and not (project.documents and project.story.is_worked_on)

    def added_to(self, project: Project, digester: Digester, progress: Progress) -> Project:
        """It is for a worker's thread if they need sorting. The digester keeps their analyses for the summaries."""
        needs_sorting = self.need_sorting(project)
        stories = (
            replace(story, documents=tuple(self.amended.get(each.id, each) for each in story.documents))
            if story.ids & self.amended.keys()
            else story
            for story in project.stories
        )
        project = replace(project, stories=tuple(stories))
        if needs_sorting:
            digester.hold((*project.articles, *self.new), progress)
        project = project.add_articles(self.new, progress) if project.articles else project.with_documents(self.new)
        if project.is_digest and project.story.is_dormant:
            # The first story with news is a better place to be than one that was sent before.
            awake = (place for place, each in enumerate(project.stories) if not (each.is_dormant or each.is_dropped))
            return project.switch_story(next(awake, project.current))
        if project.is_digest or not needs_sorting:
            return project
        digest = project.sort_into_stories(progress)
        largest = max(len(story.documents) for story in digest.stories)
        return project if largest >= _SHARE_OF_ONE_STORY * len(project.documents) else digest
