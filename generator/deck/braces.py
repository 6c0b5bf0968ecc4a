"""What braces mean in a card's text: an icon, doubled braces, or a placeholder's `name`. An escaped one is skipped."""

import re

from generator.text.markup import ESCAPE, ICON

BRACES = re.compile(rf"{ESCAPE}|{ICON}|\{{\{{([^{{}}\n]*)\}}\}}|\{{(?P<name>[^{{}}\n]*)\}}")
