"""Parts to pages, as data. It knows no config, and chooses no puzzle."""
