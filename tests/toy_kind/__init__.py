"""A kind that exists only to show that the seam holds: one word lies on a grid with a hole."""
