"""Roll Traveller characters and print them."""
