# Ghost's pages in French, where the game is le quart de singe. Model-written. The English ghost.yaml explains the
# format. The spaces inside guillemets, and before a colon, a semicolon or a percent sign, are no-break spaces.

# Titles
title_ghost: Comment gagner au quart de singe
title_superghost: Comment gagner au super quart de singe
title_3_players: Le quart de singe à trois
title_4_players: Le quart de singe à quatre
title_5_players: Le quart de singe à cinq
title_6_players: Le quart de singe à six

# The word list
edited_list: "{list}, modifiée"
list_and_size: {one: "« {list} » ({count} mot)", other: "« {list} » ({count} mots)"}
page_holds_for:
  one: >-
    Valable uniquement pour la liste {list}, avec les mots d’au moins {min_length} lettre.
    Avec une autre liste, les coups gagnants peuvent changer.
  other: >-
    Valable uniquement pour la liste {list}, avec les mots d’au moins {min_length} lettres.
    Avec une autre liste, les coups gagnants peuvent changer.
seats_hold_for:
  one: Valable uniquement pour la liste {list}, avec les mots d’au moins {min_length} lettre.
  other: Valable uniquement pour la liste {list}, avec les mots d’au moins {min_length} lettres.
card_holds_for:
  one: Pour la liste {list}, avec les mots d’au moins {min_length} lettre.
  other: Pour la liste {list}, avec les mots d’au moins {min_length} lettres.
letters_kept: Les accents ne comptent pas, mais {letters} est une lettre à part.
letters_spelt_out: "Les accents ne comptent pas, et certaines lettres se dédoublent : {letters}."

# The page for two
rules_ghost:
  one: >-
    À tour de rôle, ajoutez une lettre à la fin d’une suite de lettres. Vous perdez si vous terminez un mot d’au moins
    {min_length} lettre, ou si aucun mot de ce genre ne commence par votre suite.
  other: >-
    À tour de rôle, ajoutez une lettre à la fin d’une suite de lettres. Vous perdez si vous terminez un mot d’au moins
    {min_length} lettres, ou si aucun mot de ce genre ne commence par votre suite.
rules_superghost:
  one: >-
    À tour de rôle, ajoutez une lettre au début ou à la fin d’une suite de lettres. Vous perdez si vous terminez un mot
    d’au moins {min_length} lettre, ou si aucun mot de ce genre ne contient votre suite.
  other: >-
    À tour de rôle, ajoutez une lettre au début ou à la fin d’une suite de lettres. Vous perdez si vous terminez un mot
    d’au moins {min_length} lettres, ou si aucun mot de ce genre ne contient votre suite.
first_wins: Si personne ne se trompe, qui commence gagne.
second_wins: Si personne ne se trompe, qui commence perd.
how_to_use: >-
  Visez les mots ci-dessous. Vos lettres sont en gras. Après un jeton noir, contestez toute lettre qui ne convient à
  aucun de ses mots : votre adversaire bluffe.
card_key: Vos lettres sont en gras. Après un jeton noir, contestez toute lettre qui ne convient à aucun de ses mots.
mark_key: Une ligne marquée {mark} gagne aussi avec « {list} », par les mêmes mots.
first_can_win: "*Si vous commencez :* ouvrez par l’une de ces lettres"
first_must_lose: "*Si vous commencez :* toute ouverture perd contre un jeu parfait"
going_second: "*Si votre adversaire commence :* cherchez sa lettre"
as_in: comme dans {word}
opening_wins: gagne
best_try: "*Meilleur essai,*"
no_word: "Contestez : cela ne mène à aucun mot."
already_won: "est un mot : vous avez gagné."
lost: "Perdu. Meilleur essai : *{fragment}*"
make_unprinted: "*Formez {fragment}.* Son plan est trop long pour être imprimé."
play: "*Jouez {letter} :*"
play_brief: "*{letter} :*"

# Everyday sheets
everyday_how_to_use: "Visez les mots ci-dessous : vos lettres sont en gras, et c’est votre adversaire qui termine le
  mot. Un jeton noir gagne à coup sûr, contre n’importe qui.\nUne échappatoire est un vrai mot que votre ligne ne couvre
  pas. Si l’on s’y dirige, ne contestez pas. Continuez sans la fiche : cherchez un mot que l’autre terminerait, ou
  bluffez. De même si l’on sort d’un pari, qui ne couvre que certains mots.\nQuand contester : si sa lettre ne convient
  ni à votre ligne ni à une échappatoire. Soit un mot est déjà formé, soit c’est du bluff. Si l’on conteste votre
  lettre, annoncez votre mot."
everyday_card_key: "Vos lettres sont en gras. Un jeton noir gagne à coup sûr. Si l’on prend une échappatoire ou sort
  d’un pari, continuez sans la carte. Contestez toute autre lettre qui ne convient pas."
everyday_mark_key: Une ligne marquée {mark} gagne aussi à coup sûr avec « {list} », par les mêmes mots.
learn_first: "*À apprendre d’abord :* le plus de victoires pour le moins de mots"
other_openings: "*Autres ouvertures :* pour changer"
learn_opening: "*Si vous commencez, ouvrez par {letter} :*"
learn_reply: "*Si l’on ouvre par {theirs}, jouez {letter} :*"
open: "*Ouvrez par {letter} :*"
open_brief: "*Ouvrez par {letter} :*"
rare_opening: "Contre tous, *ouvrez par {letter} :*"
rare_reply: "Contre tous, *jouez {letter} :*"
rare_reply_brief: "Contre tous, *{letter} :*"
long_shot: Pari, *jouez {letter} :*
long_shot_brief: Pari, *{letter} :*
escapes: {one: "échappatoire :", other: "échappatoires :"}
escape_beginning: "(un mot qui commence par {fragment})"
two_player_gain: "Dans des parties simulées contre un amateur, vous perdez {without} manches sur 100 sans fiche, {first}
  avec les lignes à apprendre d’abord et {whole} avec toute la fiche."

# Superghost
super_how_to_use: "Sous votre premier coup, cherchez en gras la suite de votre adversaire ; les plus courtes viennent
  d’abord. Ajoutez la lettre grisée et retenez le mot voisin. Si la suite n’y figure pas, continuez d’épeler votre
  dernier mot : ajoutez sa lettre suivante à la fin ou, une fois la fin atteinte, au début.\nQuand contester : si sa
  suite ne figure ni dans la liste ni dans votre mot. Soit un mot est déjà formé, soit c’est du bluff. Si l’on conteste
  votre lettre, annoncez votre mot."
super_card_key: >-
  Cherchez sa suite en gras et ajoutez la lettre grisée. Si elle n’y figure pas, continuez votre dernier mot : jusqu’à
  la fin, puis jusqu’au début. Si elle n’est pas non plus dans ce mot, contestez.
super_mark_key: Un plan marqué {mark} gagne aussi avec « {list} », par les mêmes étapes.
super_only_opening: "*Si vous commencez :* seule cette ouverture gagne"
super_best_opening: "*Si vous commencez :* parmi les ouvertures gagnantes, {letters}, voici celle à apprendre"
super_open: "*Ouvrez par {fragment}*"
super_make: "*Formez {fragment}*"
steps: {one: "({count} étape)", other: "({count} étapes)"}
steps_on_page: {one: "({count} étape : voir la fiche)", other: "({count} étapes : voir la fiche)"}

# Everyday Superghost
lesson_rules_title: "*Règles pratiques*"
lesson_count: "*Comptez les lettres.* Si vous avez commencé, visez un mot de longueur paire. Sinon, de longueur
  impaire."
lesson_narrow: "*Laissez peu de choix.* Réunissez des lettres que peu de mots contiennent, d’un côté ou de l’autre."
lesson_ends: "*Regardez les deux bouts.* Une lettre de plus, celle d’un pluriel par exemple, change qui termine le mot."
lesson_lines_title: "*Suivre une ligne :* chacune bat tous les mots courants, et un jeton noir bat n’importe qui"
lesson_example: "Par exemple, avec vos coups en gras :"
lesson_how_to_use: "Formez sa suite et retenez son mot. Puis continuez de l’épeler : ajoutez sa lettre suivante à la fin
  ou, une fois la fin atteinte, au début. Si la ligne donne la suite de votre adversaire, faites plutôt ce qu’elle dit.
  Si l’on conteste, annoncez votre mot."
lesson_left: "Si l’on quitte votre mot sans en terminer un autre, regardez le jeton. Noir : contestez. Blanc : c’est
  peut-être une échappatoire, un vrai mot que la ligne ne couvre pas. Suivez les règles pratiques, et ne contestez que
  si aucun mot ne vous vient."
lesson_card_key: "Formez la suite, puis continuez son mot : jusqu’à la fin, puis jusqu’au début. Si l’on sort de votre
  ligne, contestez après un jeton noir. Après un blanc, continuez sans la carte."
lesson_gain: "Dans des parties simulées contre un amateur, vous perdez {without} manches sur 100 sans fiche, et {whole}
  avec ces lignes."
lesson_first: "*Si vous commencez, ouvrez par {letter},* puis cherchez sa réponse"
lesson_open: "Ouvrez par *{letter}*"
lesson_step: "Après *{theirs},* formez *{fragment},* pour"
lesson_otherwise: "Dans les autres cas, suivez les règles pratiques."
common_tables_title: "Le super quart de singe en mots courants"
common_tables_key: "Ces plans battent quiconque s’en tient aux mots courants, et un jeton noir bat n’importe qui. Une
  échappatoire est un vrai mot que le plan ne couvre pas. Si l’on s’y dirige, ne contestez pas : cherchez un mot que
  l’autre terminerait, ou bluffez."
common_tables_steps: "Sous votre premier coup, cherchez sa suite en gras, ajoutez la lettre grisée et retenez le mot
  voisin. Si elle n’y figure pas, continuez votre dernier mot : jusqu’à la fin, puis jusqu’au début."
common_tables_first: "*Si vous commencez :* cette ouverture a réponse à tout"
common_tables_lesson: "*L’ouverture {letter} :* les lignes du début de la fiche, avec leurs échappatoires"
common_tables_none: "Pas de plan ici. Suivez les règles pratiques."
escape_within: "(un mot qui contient {fragment})"
more_escapes: "et {count} de plus"
whole_list_title: "Le super quart de singe sur toute la liste"

# The card for two
card_title: Carte de poche
card_folding: Découpez le long du trait plein, puis pliez en accordéon sur les pointillés.
card_mark_key: Les lignes marquées {mark} valent aussi avec « {list} ».
card_first: Vous commencez
card_second: Vous répondez
card_second_hint: Sa lettre, puis la vôtre

# Three or more players
seats_rules:
  one: >-
    Vous perdez la manche si vous terminez un mot d’au moins {min_length} lettre, ou si aucun mot de ce genre ne
    commence par votre suite de lettres.
  other: >-
    Vous perdez la manche si vous terminez un mot d’au moins {min_length} lettres, ou si aucun mot de ce genre ne
    commence par votre suite de lettres.
seats_how_to_use: "Qui commence occupe la place 1. À votre tour, cherchez sous votre place un mot qui commence par les
  lettres déjà jouées, et jouez la suivante, en gras. Si l’on conteste, annoncez ce mot.\nLes mots sans parenthèses sont
  sûrs, quoi que fassent les autres : si aucun ne convient, quelqu’un a terminé un mot ou bluffe, alors contestez. Les
  mots entre parenthèses sont un meilleur essai : si aucun ne convient ensuite, visez une longueur qui ne vous fait pas
  perdre. Leurs chiffres sont vos chances de ne pas perdre, avec ces seuls mots, contre l’ordinateur aux niveaux 1 à 5,
  ou la plus faible des cinq. Les autres lettres sûres demandent d’autres mots."
later_seats_follow: Les dernières places viennent ensuite.
later_seats_title: Les dernières places
later_seats_how_to_use: >-
  À ces places, des milliers de suites sont possibles ; voici celles qui commencent les mots les plus connus. Si aucun
  mot ne convient à votre premier tour, ce n’est pas une raison de contester : visez une longueur qui ne vous fait pas
  perdre.
seat: "*Place {seat}* perd sur les mots de {lengths} lettres"
seat_brief: "*Place {seat}* perd à {lengths} lettres"
seat_continued: Place {seat} (suite)
seat_has_no_words: Il n’y a aucun mot pour cette place.
bluff: "({fragment} : bluffez)"
bluff_any_letter: "(Toute lettre : bluffez)"
chances: "{chances} %"
safe: "sûres :"
also_safe: "sûres aussi :"
seats_card_key: >-
  La place 1 commence. Sous votre place, cherchez un mot qui commence par les lettres déjà jouées, et jouez sa lettre en
  gras. Si aucun ne convient, contestez. Entre parenthèses, ce n’est qu’un meilleur essai, avec sa chance la plus
  faible : ensuite, ou à une place sans mots, visez une longueur qui ne vous fait pas perdre.
seats_card_folding: >-
  Découpez le long du trait plein. Rabattez la moitié du bas vers l’arrière, puis pliez en accordéon sur les autres
  pointillés.

# Everyday sheets for three or more
table_gain: "*Avec cette page, vous perdez environ {helped} manches sur 100.* Sans elle, environ {unhelped}."
table_gain_source: >-
  Ces chiffres viennent de {rounds} manches simulées, contre des adversaires sans fiche, qui ne connaissent que les mots
  courants et font des erreurs.
table_thumb_title: "*Quatre conseils*"
table_thumb_seat: "*Repérez votre place.* Qui commence la manche a la place 1, qui suit la place 2, et ainsi de suite."
table_thumb_count: >-
  *Comptez d’abord.* Pensez à un mot et comptez ses lettres. Évitez les longueurs où votre place perd.
table_thumb_short: "*Gare au mot court.* La manche s’arrête au premier mot, même en route vers un plus long."
table_thumb_stuck: >-
  *Pas d’issue ?* Si toute lettre termine un mot, bluffez avec une lettre plausible. Si aucun mot ne semble commencer
  ainsi, contestez : qui vient de jouer doit en citer un. S’il existe, vous perdez ; sinon, c’est l’autre.
table_learn_title: "*Les lignes à apprendre*"
table_learn_key: >-
  Sous votre place, cherchez les lettres déjà jouées, et ajoutez celle du jeton. Ensuite, continuez d’épeler un mot de
  cette ligne : vos lettres sont en gras. Un jeton noir est sûr contre tous les mots courants. Un blanc dit combien de
  fois vous vous en tirez. Si aucune ligne ne convient, comptez. Un mot moins courant permet encore de s’échapper : les
  tableaux qui suivent les donnent.
table_open: Ouvrez
table_count_only: Rien à apprendre ici. Pensez à un mot et comptez ses lettres.
table_odds: "{count} sur 10"
table_lines_title: Lignes à consulter
table_lines_key: >-
  Inutile de les apprendre. Elles se lisent comme la première page. Après « issues » viennent les mots moins courants
  qui permettent de s’échapper d’une ligne sûre : ne les contestez pas, et comptez les lettres. Les débuts sans bonne
  ligne sont omis.
table_lines_later: À partir de la place 4, seuls les débuts les plus fréquents sont donnés.
table_escapes: "issues :"
table_safe_after: Il y a un coup sûr après {safe} des {all} débuts de mots courants.
table_card_key: >-
  La place 1 commence. Cherchez les lettres déjà jouées, ajoutez celle du jeton et suivez cette ligne. Le noir est sûr
  contre les mots courants. Si rien ne convient, pensez à un mot et comptez ses lettres.

# The pages to look things up in
chart_bookmark: Grille
chart_title: Les deux premières lettres
chart_key: >-
  Cherchez la première lettre à gauche et la deuxième en haut. Noir : qui répond par cette suite gagne. Gris : elle est
  permise, mais qui a commencé peut gagner. Blanc : elle ne mène à aucun mot.
chart_ring_key: Un cercle signale un coup qui gagne aussi avec « {list} », peut-être par d’autres mots.
moves_title: Tous les coups gagnants
moves_key: Un jeton noir est une ouverture gagnante. Un jeton blanc est suivi de toutes les réponses qui le battent.
moves_sheets_key: Chaque coup a le plan qui compte le moins de mots et, s’il diffère, celui qui a le moins de mots rares.
easiest: "Plus facile{mark} :"
is_a_word: est un mot
table_bookmark: Table des ouvertures
table_title:
  one: Table des ouvertures, jusqu’à {count} lettre
  other: Table des ouvertures, jusqu’à {count} lettres
table_key: >-
  Pour chaque suite : qui gagne, les lettres gagnantes pour qui doit jouer, un mot à annoncer si l’on conteste, et
  combien de lettres il reste si personne ne se trompe.
table_ends_key: A_ se place au début, et _A à la fin.
table_wins: Qui
table_with: Avec
table_word: Mot
table_left: Reste
table_first: 1er
table_second: 2e

# ghost.md
md_title_ghost: Table des ouvertures du quart de singe
md_title_superghost: Table des ouvertures du super quart de singe
md_holds_for:
  one: Pour la liste « {list} », avec les mots d’au moins {min_length} lettre.
  other: Pour la liste « {list} », avec les mots d’au moins {min_length} lettres.
md_first_wins: Cette table vaut pour le jeu à deux. Qui commence gagne.
md_second_wins: Cette table vaut pour le jeu à deux. Qui commence perd.
md_skills_key: "Chaque colonne de niveau donne la chance, pour qui a formé la suite, de battre un adversaire de ce
  niveau,\nen jouant ensuite toujours le meilleur coup. Cette table ne contient pas tous ces coups."
md_fragment: suite
md_winner: gagnant
md_winning_letters: lettres gagnantes
md_challenge_word: mot à annoncer
md_length_of_play: lettres restantes
md_beats_skill: bat le niveau {skill}
md_first: premier
md_second: second
