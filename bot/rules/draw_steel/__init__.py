"""The Draw Steel test and the ledger, in a montage or outside one."""
