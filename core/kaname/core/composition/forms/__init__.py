"""The forms that a summary can take."""

from collections.abc import Mapping

from kaname.core.composition.forms.bullets import Bullets
from kaname.core.composition.forms.form import Form
from kaname.core.composition.forms.paragraphs import Paragraphs
from kaname.core.composition.forms.timeline import Timeline

FORMS: Mapping[str, type[Form]] = {"paragraphs": Paragraphs, "bullets": Bullets, "timeline": Timeline}
