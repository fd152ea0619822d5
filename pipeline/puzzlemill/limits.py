"""The stated limits on input, all well above real use."""

MEGABYTE = 1 << 20

WORD_FILE_BYTES = 64 * MEGABYTE  # after unpacking, too
WORDS_IN_FILE = 3_000_000
ENTRIES_IN_OWN_FILE = 100_000  # words, clues and titles, in a file of topics, of clues or of one list to hide
PARAGRAPHS_IN_DOCUMENT = 10_000  # counting those in tables
LETTERS_IN_WORD = 64
LETTERS_IN_ALPHABET = 64
CHARACTERS_IN_CLUE = 10_000  # or in a heading among words
CELLS_IN_WORKBOOK = 3 * WORDS_IN_FILE
WORDS_TO_HIDE = 2_000
WORDS_IN_THEME = 20_000
WORDS_IN_TOPIC = 500
TOPICS = 5_000  # of the user's, in one section
CHARACTERS_IN_TOPIC_TEXT = 600
FRAGMENTS = 20_000_000  # the nodes of one trie
GHOST_PLAYERS = 6

CHARACTERS_IN_GRID = 10_000  # as typed
GRID_FILE_BYTES = 256 * MEGABYTE
MANIFEST_BYTES = 256 * MEGABYTE  # of a folder that `from` names
CONFIG_BYTES = MEGABYTE
REQUEST_BYTES = 2 * MEGABYTE  # one change in the editor, other than a dropped file
CHARACTERS_IN_LINE = 500  # a title or a label
CHARACTERS_IN_ID = 60
CHARACTERS_IN_PROSE = 50_000
YAML_DEPTH = 20
YAML_ALIASES = 200
YAML_VALUES = 200_000  # with aliases expanded

PUZZLES_IN_BOOK = 5_000
PUZZLES_AS_FILES = 100_000  # for exports that write a file a puzzle
PUZZLES_GIVEN = 100_000  # in all, by `grids` and `from`
PUZZLES_IN_BATCH = 5_000_000
DAYS = 36_600
JOBS = 256
DATES = 1_000  # entries under one key
PICKS = 5_000
PICTURES = 100  # under one key
PICTURE_FILES = 300  # in all
PIXELS = 89_478_485  # Pillow's own
PICTURE_BYTES = FONT_BYTES = 64 * MEGABYTE
BACK_PAGES = 50
OTHER_VOLUMES = 500
SLOT_INCHES = 30
SLOTS_IN_DAY = 10
PREVIEWED_DAYS = 366
PREVIEWED_IN_DAY = 50
SECTIONS = 1_000  # counting each group and version
VERSIONS = 26  # A to Z
LEVELS = 3
SUPERGHOST_LETTERS = 7_000_000  # in all of a list; the longest bundled one fits
SUPERGHOST_STEPS = 5_000  # roughly, in the sheet for one opening
