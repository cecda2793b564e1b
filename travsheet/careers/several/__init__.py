"""Lives of several careers, with mishaps and injuries, in the manner of the later 2D rules."""
