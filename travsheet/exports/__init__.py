"""Characters as data and as plain text, for other programs and for pasting."""

# The keys of `formats.FORMATS`. `--help` lists them, and should not have to load every writer.
FORMAT_NAMES = ("text", "yaml", "json", "jsonl", "csv", "cepheus", "foundry")
