"""The sizes past which a deck is refused, so that no deck can hang a build or fill the memory."""

MEGABYTE = 1_000_000

TEXT_FILE_BYTES = 5 * MEGABYTE
WORKBOOK_BYTES = 20 * MEGABYTE
WORKBOOK_UNPACKED_BYTES = 200 * MEGABYTE
COLUMNS = 256
CELLS = 500_000
UPLOAD_BYTES = 25 * MEGABYTE
HISTORY_FILE_BYTES = 100 * MEGABYTE
HISTORY_BYTES = 300 * MEGABYTE  # unpacked
ZIP_FILES = 5_000
ZIP_DEPTH = 12  # folders inside one another
ZIP_UNPACKED_BYTES = 200 * MEGABYTE
ZIP_GROWTH = 100  # times its packed size, once it is larger than an upload may be
UPLOADED_PICTURES = 500
PICTURE_FILE_BYTES = 100 * MEGABYTE
PICTURE_PIXELS = 100_000_000
SVG_SECONDS = 4
ART_FILE_BYTES = 1 * MEGABYTE
ART_SHAPES = 5_000  # a `use` counts as all that it stands for
ART_POINTS = 50_000
ART_NUMBER = 1_000_000
ART_TILES = 10_000  # in one box
FONT_FILE_BYTES = 60 * MEGABYTE

NESTING = 64
ALIAS_NODES = 1_000_000
FIELD_CHARACTERS = 20_000
DECK_CHARACTERS = 20_000_000  # after aliases, `like` and placeholders have been filled in
DIFFERENT_CARDS = 25_000
PRINTED_CARDS = 200_000
PLAYERS = 100
SETS = 500
STUDENTS = 5_000

# A step is one turn of a loop, one element of a template, or a hundred characters made by an expression.
WORK_STEPS = 200_000
WORK_STEPS_PER_FACE = 300
FACE_ELEMENTS = 5_000

FORMULA_CHARACTERS = 1_000
FORMULA_NESTING = 12  # fractions, powers, roots and brackets inside one another
