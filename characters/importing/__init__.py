"""Reading sheets and tables as people write them."""
