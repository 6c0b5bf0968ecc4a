"""The endings of files that people hand in, but that hold no cards that can be read."""

PICTURE_ENDINGS = (".png", ".jpg", ".jpeg", ".gif", ".webp", ".svg", ".bmp", ".tif", ".tiff", ".heic")
ARCHIVE_ENDINGS = (".zip", ".7z", ".rar", ".tar", ".gz", ".tgz")
HANDED_IN_WRONGLY = (
    *ARCHIVE_ENDINGS,
    *(".pdf", ".doc", ".odt", ".rtf", ".pages", ".numbers", ".key", ".ppt", ".pptx", ".odp", ".pub", ".xlsb", ".apkg"),
    *(".gdoc", ".gsheet", ".gslides", ".url", ".webloc"),
)
