"""The pages of a book, of worksheets and of one day."""
