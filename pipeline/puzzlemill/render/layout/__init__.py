"""The pen, fonts, blocks and pages that every PDF is made of."""
