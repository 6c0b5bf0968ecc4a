"""Card lists that are not spreadsheets. Each becomes a Worksheet, and is read like one from there on."""

LIST_ENDINGS = (".txt", ".json", ".jsonl", ".md", ".markdown", ".docx")
