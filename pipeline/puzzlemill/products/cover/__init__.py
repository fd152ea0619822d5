"""A book's cover: back, spine and front."""
