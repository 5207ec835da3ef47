"""The button that lists an article's sections, each to switch off or on."""

from functools import partial

from PySide6.QtWidgets import QMenu, QToolButton

from kaname.core.steering.sectioning import Section, sections, switch_section
from kaname.desktop.state.workspace import Workspace
from kaname.desktop.toolkit.appearance import shortened, tooltip
from kaname.desktop.toolkit.wording import tr


class SectionsButton(QToolButton):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self.setText(tr("Sections"))
        self.setToolTip(tooltip(tr("Untick a section to leave it out of the summary.")))
        self.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
        self.setMenu(menu := QMenu(self))
        menu.aboutToShow.connect(self._list)

    @property
    def sections(self) -> list[Section]:
        workspace, article = self._workspace, self._workspace.selection.article
        return [] if article is None else sections(workspace.documents[article], workspace.project.decisions)

    def at(self, offset: int) -> Section | None:
        """The deepest that has this place in the article on show."""
        return next((each for each in reversed(self.sections) if each.place.start <= offset <= each.place.end), None)

    def switch(self, section: Section | None) -> None:
        if section:
            text = tr("Switch a section on") if section.is_off else tr("Switch a section off")
            self._workspace.decide(text, switch_section(section, section.is_off))

    def _list(self) -> None:
        self.menu().clear()
        for section in self.sections:
            title = shortened(" ".join(section.title.split()), 70).replace("&", "&&") or tr("The opening")
            action = self.menu().addAction("    " * (section.level - 1) + title, partial(self.switch, section))
            action.setCheckable(True)
            action.setChecked(not section.is_off)
