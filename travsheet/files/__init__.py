"""Reading and writing files, and errors that name the file and line."""
