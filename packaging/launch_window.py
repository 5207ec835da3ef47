"""Where the frozen kaname starts."""

import os
import sys

from kaname.desktop.app import main

# The system's Fcitx plugin fits only the system's Qt. Fcitx 5 answers as IBus too, whose plugin is bundled.
if os.environ.get("QT_IM_MODULE", "").startswith("fcitx"):
    os.environ.update(QT_IM_MODULE="ibus", IBUS_USE_PORTAL="1")

sys.exit(main())
