# English, whose data is this folder's own. Each other language has a folder in languages/.
name: English
locale: en
articles: []  # `a lot` and `The Hobbit` are hidden whole
rare_letters: [J, Q, X, Z]
