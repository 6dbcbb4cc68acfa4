"""All that is particular to a language: its catalogues, and its part of the table of spellings."""
