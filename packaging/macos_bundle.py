"""What macOS is told about Kaname.app."""

from importlib.metadata import version

from kaname.core.base.translation import LANGUAGES
from kaname.core.project.project_file import SUFFIX
from kaname.core.readers.formats import READERS

NAME = "Kaname.app"
IDENTIFIER = "app.kaname.Kaname"
_PROJECT = f"{IDENTIFIER}.project"


def _document_types() -> list[dict[str, object]]:
    # "Alternate" puts Kaname under Open With, and leaves a double click to Word or the browser.
    reads = {"CFBundleTypeRole": "Viewer", "LSHandlerRank": "Alternate"}
    return [
        {
            "CFBundleTypeName": "Kaname project",
            "LSItemContentTypes": [_PROJECT],
            "CFBundleTypeRole": "Editor",
            "LSHandlerRank": "Owner",
        },
        {"CFBundleTypeName": "Article", "CFBundleTypeExtensions": [each[1:] for each in READERS if each], **reads},
        {"CFBundleTypeName": "Folder of articles", "LSItemContentTypes": ["public.folder"], **reads},
    ]


def info_plist() -> dict[str, object]:
    return {
        "CFBundleIdentifier": IDENTIFIER,
        "CFBundleShortVersionString": version("kaname"),
        "CFBundleVersion": version("kaname"),
        # The bundle has the command line too, for whose sake PyInstaller would keep the app out of the Dock.
        "CFBundleExecutable": "kaname",
        "LSBackgroundOnly": False,
        "NSHighResolutionCapable": True,
        "LSApplicationCategoryType": "public.app-category.productivity",
        # The system's own dialogs speak only the languages that an app declares.
        "CFBundleDevelopmentRegion": "en",
        "CFBundleLocalizations": list(LANGUAGES),
        "CFBundleDocumentTypes": _document_types(),
        "UTExportedTypeDeclarations": [
            {
                "UTTypeIdentifier": _PROJECT,
                "UTTypeDescription": "Kaname project",
                "UTTypeConformsTo": ["public.data", "public.content"],
                "UTTypeTagSpecification": {"public.filename-extension": [SUFFIX[1:]]},
            }
        ],
    }
