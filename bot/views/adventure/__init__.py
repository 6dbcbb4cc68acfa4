"""A GM's own notes on their screen: importing, running and writing them."""
