# German: its tiles, articles and credit. Model-written.
name: German
locale: de
keep_letters: []
spell_as: {Ä: AE, Ö: OE, Ü: UE, ß: SS, ẞ: SS}
articles: [der, die, das, ein, eine]  # those that a list of nouns has
capital_nouns: true
rare_letters: [J, Q, X, Y]
source: "Wortliste: german-wordlist (github.com/enz/german-wordlist), CC0 1.0"
