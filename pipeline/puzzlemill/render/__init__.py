"""The pens, fonts, blocks and pages that every product is drawn with."""
