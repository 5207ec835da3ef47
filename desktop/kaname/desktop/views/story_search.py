"""Finding a story in a digest by any words of its headline or its articles."""

from functools import partial

from kaname.core.base.progress import Progress
from kaname.core.project.project_story import ProjectStory
from kaname.desktop.state.stories import Stories
from kaname.desktop.state.workspace import Workspace
from kaname.desktop.toolkit.line_field import LineField
from kaname.desktop.toolkit.wording import tr
from kaname.desktop.views.search import pattern_of


def _having(words: str, stories: list[tuple[ProjectStory, str]], progress: Progress) -> list[ProjectStory]:
    pattern = pattern_of(words)
    return [
        story
        for story, name in stories
        if any(pattern.search(text) for each in story.documents for text in (name, each.title, each.text))
    ]


class StorySearch(LineField):
    """Enter goes to the next story that has the words."""

    def __init__(self, workspace: Workspace, stories: Stories) -> None:
        super().__init__(placeholderText=tr("Find a story"), clearButtonEnabled=True)
        self.setAccessibleName(tr("Find a story"))
        self.setMaximumWidth(170)
        self._workspace, self._stories = workspace, stories
        self.returnPressed.connect(self.find_next)

    def start(self) -> None:
        self.setFocus()
        self.selectAll()

    def find_next(self) -> None:
        stories = self._stories
        if words := self.text().strip():
            named = [(stories.all[place], stories.name(stories.all[place])) for place in stories.listed]
            self._workspace.run(partial(_having, words, named), self._go)

    def _go(self, found: list[ProjectStory]) -> None:
        stories, keys = self._stories, {each.ids for each in found}
        places = [place for place in stories.listed if stories.all[place].ids in keys]
        if not places:
            self._workspace.announced.emit(tr("No story has these words"))
            return
        number = (places.index(stories.current) + 1) % len(places) if stories.current in places else 0
        stories.switch(places[number])
        said = tr("Story {number} of {count} with these words")
        self._workspace.announced.emit(said.format(number=f"{number + 1:,}", count=f"{len(places):,}"))
