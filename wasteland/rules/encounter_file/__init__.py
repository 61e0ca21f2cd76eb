"""The encounter file, as docs/encounter-file.md describes it."""
