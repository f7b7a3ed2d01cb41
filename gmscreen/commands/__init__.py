"""The command language: parsing, completion, and checking the `do:` lines of packs."""
