# Spanish, for readers in both Latin America and Spain. Model-written.
name: Spanish
locale: es
keep_letters: [Ñ]
spell_as: {}
articles: [el, la, los, las, un, una, unos, unas]
rare_letters: [J, K, Ñ, Q, W, X, Y, Z]
source: "Diccionario de Santiago Bosio y colaboradores (RLA-ES), licencia MPL 1.1"
