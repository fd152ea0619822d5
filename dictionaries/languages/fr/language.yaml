# French: its tiles, articles and credit. Model-written.
name: French
locale: fr
keep_letters: []
spell_as: {Œ: OE, Æ: AE}
articles: [le, la, les, "l'", "l’", un, une, des, du]
colon: "\u00a0:"
rare_letters: [J, K, Q, W, X, Y, Z]
source: "Dictionnaire d’Olivier R. et de ses contributeurs (grammalecte.net), licence MPL 2.0"
