"""Who the players are: their profiles, their seats on the page, and erasing one of them."""
