"""Where the frozen kaname-cli starts."""

import sys

from kaname.core.cli import main

sys.exit(main())
