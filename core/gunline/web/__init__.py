"""The club table: a server for any number of games, and the page that plays them."""
