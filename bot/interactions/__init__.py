"""Between Discord and the tables: the router, the replies and the error boundary."""
