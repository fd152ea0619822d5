# Ghost's pages in Spanish, where the game is El Fantasma. Model-written. The English ghost.yaml explains the format.

# Titles
title_ghost: Cómo ganar al Fantasma
title_superghost: Cómo ganar al Superfantasma
title_3_players: El Fantasma para tres
title_4_players: El Fantasma para cuatro
title_5_players: El Fantasma para cinco
title_6_players: El Fantasma para seis

# The word list
edited_list: "{list}, con cambios"
list_and_size: {one: "«{list}» ({count} palabra)", other: "«{list}» ({count} palabras)"}
page_holds_for: >-
  Solo vale para la lista {list}, con palabras de {min_length} o más letras.
  Con otra lista, las jugadas ganadoras pueden ser otras.
seats_hold_for: Solo vale para la lista {list}, con palabras de {min_length} o más letras.
card_holds_for: Para la lista {list}, con palabras de {min_length} o más letras.
letters_kept: Las tildes no cuentan, pero la {letters} es una letra aparte.
letters_spelt_out: "Los acentos no cuentan, y algunas letras se desdoblan: {letters}."

# The page for two
rules_ghost: >-
  Por turnos, cada cual añade una letra al final de un fragmento. Pierdes si completas una palabra de {min_length} o más
  letras, o si ninguna palabra así empieza por el fragmento que dejas.
rules_superghost: >-
  Por turnos, cada cual añade una letra al principio o al final de un fragmento. Pierdes si completas una palabra de
  {min_length} o más letras, o si ninguna palabra así contiene el fragmento que dejas.
first_wins: Si nadie se equivoca, gana quien empieza.
second_wins: Si nadie se equivoca, pierde quien empieza.
how_to_use: >-
  Lleva el juego hacia las palabras de abajo. Tus letras van en negrita. Tras una ficha negra, desafía cualquier letra
  que no encaje en sus palabras: tu rival intenta engañarte.
card_key: Tus letras van en negrita. Tras una ficha negra, desafía la letra que no encaje en sus palabras.
mark_key: Las líneas con {mark} ganan también con «{list}», con las mismas palabras.
first_can_win: "*Si empiezas tú:* abre con una de estas letras"
first_must_lose: "*Si empiezas tú:* toda apertura pierde si tu rival no se equivoca"
going_second: "*Si empieza tu rival:* busca su letra"
as_in: como en {word}
opening_wins: gana
best_try: "*Mejor intento,*"
no_word: "Desafía: no lleva a ninguna palabra."
already_won: "es una palabra: ya ganaste."
lost: "Pierdes. Mejor intento: *{fragment}*"
make_unprinted: "*Forma {fragment}.* Su guía es demasiado larga para imprimirla."
play: "*Juega {letter}:*"
play_brief: "*{letter}:*"

# Everyday sheets
everyday_how_to_use: "Lleva el juego hacia las palabras de abajo: tus letras van en negrita, y tu rival completa la
  palabra. Una ficha negra es victoria segura, sepa lo que sepa.\nUn escape es una palabra válida que tu línea no cubre.
  Si tu rival va hacia uno, no desafíes. Sigue sin la hoja: busca una palabra que le toque completar, o intenta
  engañarle. Haz lo mismo si se sale de una apuesta, que solo cubre algunas palabras.\nCuándo desafiar: si su letra no
  encaja ni en tu línea ni en un escape. O ya formó una palabra, o intenta engañarte. Si te desafían, di tu palabra."
everyday_card_key: "Tus letras van en negrita. Ficha negra: victoria segura. Si va hacia un escape o se sale de una
  apuesta, sigue por tu cuenta. Desafía cualquier otra letra que no encaje."
everyday_mark_key: Las líneas con {mark} son victoria segura también con «{list}», con las mismas palabras.
learn_first: "*Aprende primero estas:* más victorias con menos palabras"
other_openings: "*Otras aperturas:* para variar"
learn_opening: "*Si empiezas tú, abre con {letter}:*"
learn_reply: "*Si tu rival abre con {theirs}, juega {letter}:*"
open: "*Abre con {letter}:*"
open_brief: "*Abre con {letter}:*"
rare_opening: "Contra cualquiera, *abre con {letter}:*"
rare_reply: "Contra cualquiera, *juega {letter}:*"
rare_reply_brief: "Contra cualquiera, *{letter}:*"
long_shot: Apuesta, *juega {letter}:*
long_shot_brief: Apuesta, *{letter}:*
escapes: {one: "escape:", other: "escapes:"}
escape_beginning: "(una palabra que empieza por {fragment})"
two_player_gain: "En partidas simuladas contra alguien aficionado, pierdes {without} rondas de cada 100 sin hoja,
  {first} con las primeras líneas y {whole} con toda la hoja."

# Superghost
super_how_to_use: "Bajo tu primera jugada, busca en negrita el fragmento de tu rival; los más cortos van primero. Añade
  la letra sombreada y recuerda la palabra de al lado. Si el fragmento no aparece, sigue deletreando tu última palabra:
  añade la letra siguiente al final o, si ya llegaste al final, al principio.\nCuándo desafiar: si su fragmento no
  aparece ni forma parte de tu palabra. O ya formó una palabra, o intenta engañarte. Si te desafían, di tu palabra."
super_card_key: >-
  Busca su fragmento en negrita y añade la letra sombreada. Si no aparece, sigue con tu última palabra: primero hasta el
  final, luego hasta el principio. Si tampoco está en ella, desafía.
super_mark_key: Las guías con {mark} ganan también con «{list}», con los mismos pasos.
super_only_opening: "*Si empiezas tú:* solo gana esta apertura"
super_best_opening: "*Si empiezas tú:* de las aperturas ganadoras, {letters}, conviene aprender esta"
super_open: "*Abre con {fragment}*"
super_make: "*Forma {fragment}*"
steps: {one: "({count} paso)", other: "({count} pasos)"}
steps_on_page: {one: "({count} paso: mira la hoja)", other: "({count} pasos: mira la hoja)"}

# Everyday Superghost
lesson_rules_title: "*Reglas prácticas*"
lesson_count: "*Cuenta las letras.* Si empezaste tú, busca una palabra con un número par de letras. Si no, impar."
lesson_narrow: "*Deja pocas opciones.* Junta letras que aparezcan en pocas palabras, por el lado que sea."
lesson_ends: "*Mira los dos extremos.* Una letra más, como la de un plural, cambia quién completa la palabra."
lesson_lines_title: "*Cómo seguir una línea:* gana a toda palabra común y, con ficha negra, a cualquiera"
lesson_example: "Por ejemplo, con tus turnos en negrita:"
lesson_how_to_use: "Forma su fragmento y recuerda su palabra. Luego sigue deletreándola: añade la letra siguiente al
  final o, si ya llegaste al final, al principio. Si la línea trae el fragmento de tu rival, haz lo que dice. Si te
  desafían, di tu palabra."
lesson_left: "Si se sale de tu palabra sin completar otra, mira la ficha. Negra: desafía. Blanca: quizá tenga un escape,
  una palabra válida que la línea no cubre. Sigue con las reglas prácticas, y desafía solo si no se te ocurre ninguna
  palabra."
lesson_card_key: "Forma el fragmento y sigue con su palabra: primero hasta el final, luego hasta el principio. Si tu
  rival se sale de la línea, desafía si la ficha es negra. Si es blanca, sigue por tu cuenta."
lesson_gain: "En partidas simuladas contra alguien aficionado, pierdes {without} rondas de cada 100 sin hoja, y {whole}
  con estas líneas."
lesson_first: "*Si empiezas tú, abre con {letter}* y busca su respuesta"
lesson_open: "Abre con *{letter}*"
lesson_step: "Tras *{theirs},* forma *{fragment},* como en"
lesson_otherwise: "En los demás casos, sigue las reglas prácticas."
common_tables_title: "El Superfantasma con palabras comunes"
common_tables_key: "Estas guías ganan a quien solo use palabras comunes y, con ficha negra, a cualquiera. Un escape es
  una palabra válida que la guía no cubre. Si tu rival va hacia uno, no desafíes: busca una palabra que le toque
  completar, o intenta engañarle."
common_tables_steps: "Bajo tu primera jugada, busca su fragmento en negrita, añade la letra sombreada y recuerda la
  palabra de al lado. Si no aparece, sigue con tu última palabra: primero hasta el final, luego hasta el principio."
common_tables_first: "*Si empiezas tú:* esta apertura tiene respuesta para todo"
common_tables_lesson: "*La apertura {letter}:* las líneas de la primera página, con sus escapes"
common_tables_none: "No hay guía. Sigue las reglas prácticas."
escape_within: "(una palabra que contiene {fragment})"
more_escapes: "y {count} más"
whole_list_title: "El Superfantasma con toda la lista"

# The card for two
card_title: Tarjeta de bolsillo
card_folding: Recorta por la línea continua y dobla en acordeón por las de puntos.
card_mark_key: Las líneas con {mark} valen también con «{list}».
card_first: Si empiezas tú
card_second: Si empieza tu rival
card_second_hint: Su letra, y luego la tuya

# Three or more players
seats_rules: >-
  Pierdes la ronda si completas una palabra de {min_length} o más letras, o si ninguna palabra así empieza por el
  fragmento que dejas.
seats_how_to_use: "Quien empieza ocupa el puesto 1. En tu turno, busca bajo tu puesto una palabra que empiece por las
  letras ya jugadas y juega la siguiente, que va en negrita. Si te desafían, di esa palabra.\nLas palabras sin
  paréntesis son seguras, hagan lo que hagan los demás: si ninguna encaja, alguien terminó una palabra o intenta
  engañarte, así que desafía. Las que van entre paréntesis son el mejor intento: si luego ninguna encaja, busca una
  longitud con la que no pierdas. Sus cifras son tus probabilidades de no perder, solo con esas palabras, contra rivales
  automáticos de nivel 1 a 5, o la menor de las cinco. Las otras letras seguras piden otras palabras."
later_seats_follow: Los demás puestos vienen después.
later_seats_title: Los demás puestos
later_seats_how_to_use: >-
  A estos puestos les pueden llegar miles de fragmentos; aquí están los que inician las palabras más conocidas. Que
  ninguna encaje en tu primer turno no es motivo para desafiar: busca una longitud con la que no pierdas.
seat: "*Puesto {seat}* pierde con palabras de {lengths} letras"
seat_brief: "*Puesto {seat}* pierde con {lengths} letras"
seat_continued: Puesto {seat} (sigue)
seat_has_no_words: No hay palabras para este puesto.
bluff: "({fragment}: engaña)"
bluff_any_letter: "(Cualquier letra: engaña)"
chances: "{chances}\_%"
safe: "seguras:"
also_safe: "otras seguras:"
seats_card_key: >-
  Empieza el puesto 1. Busca bajo tu puesto una palabra que empiece por las letras ya jugadas y juega su letra en
  negrita. Si ninguna encaja, desafía. Entre paréntesis va solo el mejor intento, con su probabilidad mínima: tras
  jugarlo, o en un puesto sin palabras, busca una longitud con la que no pierdas.
seats_card_folding: >-
  Recorta por la línea continua. Dobla hacia atrás la mitad de abajo, y luego en acordeón por las otras líneas de puntos.

# Everyday sheets for three or more
table_gain: "*Con esta página pierdes unas {helped} rondas de cada 100.* Sin ella, unas {unhelped}."
table_gain_source: >-
  Las cifras salen de {rounds} rondas simuladas, contra rivales sin guía, que solo saben palabras corrientes y cometen
  errores.
table_thumb_title: "*Cuatro consejos*"
table_thumb_seat: "*Fíjate en tu puesto.* Quien empieza la ronda tiene el puesto 1; quien sigue, el 2, y así los demás."
table_thumb_count: >-
  *Cuenta antes.* Piensa una palabra y cuenta sus letras. Evita las longitudes con las que pierde tu puesto.
table_thumb_short: >-
  *Ojo con la palabra corta.* La ronda acaba en la primera palabra, aunque vayas hacia otra más larga.
table_thumb_stuck: >-
  *¿Sin salida?* Si toda letra completa una palabra, engaña con una que suene bien. Si crees que ninguna palabra empieza
  así, desafía a quien acaba de jugar: si dice una, pierdes tú; si no, ganas el desafío.
table_learn_title: "*Las líneas que conviene aprender*"
table_learn_key: >-
  Busca bajo tu puesto las letras ya jugadas y añade la de la ficha. Después, sigue deletreando una palabra de esa
  línea: tus letras van en negrita. Una ficha negra es segura contra toda palabra corriente. Una blanca dice cuántas
  veces te salvas. Si ninguna línea encaja, cuenta. Alguien experto aún puede escapar con una palabra menos común: están
  en las tablas que siguen.
table_open: Abre
table_count_only: Aquí no hay líneas que aprender. Piensa una palabra y cuenta sus letras.
table_odds: "{count} de 10"
table_lines_title: Líneas de consulta
table_lines_key: >-
  No hace falta aprenderlas. Se leen como la primera página. Tras «escapes» vienen las palabras menos comunes con las
  que alguien experto puede escapar de una línea segura: no las desafíes, y cuenta las letras. Faltan los comienzos sin
  una buena línea.
table_lines_later: Desde el puesto 4, solo están los comienzos más frecuentes.
table_escapes: "escapes:"
table_safe_after: Hay jugada segura tras {safe} de los {all} comienzos de palabras corrientes.
table_card_key: >-
  Empieza el puesto 1. Busca las letras ya jugadas, añade la de la ficha y sigue esa línea. La negra es segura contra
  palabras corrientes. Si nada encaja, piensa una palabra y cuenta sus letras.

# The pages to look things up in
chart_bookmark: Cuadro
chart_title: Las dos primeras letras
chart_key: >-
  Busca la primera letra a la izquierda y la segunda arriba. Negro: quien responde gana si forma este fragmento. Gris:
  es válido, pero puede ganar quien empezó. Blanco: no lleva a ninguna palabra.
chart_ring_key: Un círculo señala una jugada que también gana con «{list}», quizá con otras palabras.
moves_title: Todas las jugadas ganadoras
moves_key: Una ficha negra es una apertura ganadora. Tras una blanca vienen todas las respuestas que la vencen.
moves_sheets_key: Cada una lleva la guía con menos palabras y, si es distinta, la que tiene menos palabras raras.
easiest: "Más fácil{mark}:"
is_a_word: es una palabra
table_bookmark: Tabla de aperturas
table_title: {one: "Tabla de aperturas, hasta {count} letra", other: "Tabla de aperturas, hasta {count} letras"}
table_key: >-
  Para cada fragmento: quién gana, las letras ganadoras para quien tiene el turno, una palabra con la que responder a un
  desafío y cuántas letras faltan si nadie se equivoca.
table_ends_key: A_ va al principio, y _A al final.
table_wins: Gana
table_with: Con
table_word: Palabra
table_left: Faltan
table_first: 1.º
table_second: 2.º

# ghost.md
md_title_ghost: Tabla de aperturas del Fantasma
md_title_superghost: Tabla de aperturas del Superfantasma
md_holds_for: Para la lista «{list}», con palabras de {min_length} o más letras.
md_first_wins: Esta tabla es para dos. Gana quien empieza.
md_second_wins: Esta tabla es para dos. Pierde quien empieza.
md_skills_key: "Cada columna de nivel da la probabilidad de que quien formó el fragmento venza a un rival de ese
  nivel,\nsi después hace siempre la mejor jugada. Esta tabla no recoge todas esas jugadas."
md_fragment: fragmento
md_winner: gana
md_winning_letters: letras ganadoras
md_challenge_word: palabra ante un desafío
md_length_of_play: letras que faltan
md_beats_skill: vence al nivel {skill}
md_first: primero
md_second: segundo
