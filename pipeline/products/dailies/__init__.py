"""Daily feeds: their issues, the changes to those, and the annuals that collect them."""
