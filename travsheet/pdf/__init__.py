"""From blocks to PDF: measure them as strips, place the strips on pages, and draw the pages."""
