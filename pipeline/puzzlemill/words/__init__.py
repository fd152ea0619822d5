"""Word files, tiers, the family filter and the trie."""
