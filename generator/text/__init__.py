"""From typed text to placed glyphs: markup, fonts, shaping, direction, line breaks and fitting."""
