"""`travsheet serve`: a party in the browser, on the same jobs as the command line."""
