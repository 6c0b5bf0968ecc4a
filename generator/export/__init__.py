"""A deck in the forms that other programs and services take."""
