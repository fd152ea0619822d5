"""From a config to its puzzles: plan the sections, reconcile them with earlier editions, draw what is missing."""
