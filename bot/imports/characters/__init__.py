"""Characters, from other programs' sheets and from a party's spreadsheet."""
