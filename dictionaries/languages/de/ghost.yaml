# Ghost's pages in German, which has no name of its own for the game. Model-written. The English ghost.yaml explains
# the format.

# Titles
title_ghost: So gewinnst du bei Ghost
title_superghost: So gewinnst du bei Superghost
title_3_players: Ghost zu dritt
title_4_players: Ghost zu viert
title_5_players: Ghost zu fünft
title_6_players: Ghost zu sechst

# The word list
edited_list: "{list}, bearbeitet"
list_and_size: {one: "„{list}“ ({count} Wort)", other: "„{list}“ ({count} Wörter)"}
page_holds_for: >-
  Gilt nur für die Wortliste {list} und Wörter ab {min_length} Buchstaben.
  Mit einer anderen Liste können andere Züge gewinnen.
seats_hold_for: Gilt nur für die Wortliste {list} und Wörter ab {min_length} Buchstaben.
card_holds_for: Für die Wortliste {list} und Wörter ab {min_length} Buchstaben.
letters_kept: Akzente zählen nicht, aber {letters} ist ein eigener Buchstabe.
letters_spelt_out: "Akzente zählen nicht, und manche Buchstaben werden umschrieben: {letters}."

# The page for two
rules_ghost: >-
  Hängt abwechselnd einen Buchstaben an eine Buchstabenfolge an. Du verlierst, wenn du ein Wort mit mindestens
  {min_length} Buchstaben vollendest oder eine Folge bildest, mit der kein solches Wort beginnt.
rules_superghost: >-
  Fügt abwechselnd vorn oder hinten einen Buchstaben an eine Buchstabenfolge an. Du verlierst, wenn du ein Wort mit
  mindestens {min_length} Buchstaben vollendest oder eine Folge bildest, die in keinem solchen Wort vorkommt.
first_wins: Bei fehlerfreiem Spiel gewinnt, wer anfängt.
second_wins: Bei fehlerfreiem Spiel verliert, wer anfängt.
how_to_use: >-
  Steuere auf die Wörter unten zu. Deine Buchstaben sind fett gedruckt. Zweifle nach einem schwarzen Stein jeden
  Buchstaben an, der zu keinem seiner Wörter passt: Dein Gegenüber blufft.
card_key: Deine Buchstaben sind fett. Zweifle nach einem schwarzen Stein an, was zu keinem seiner Wörter passt.
mark_key: Varianten mit {mark} gewinnen mit denselben Wörtern auch bei „{list}“.
first_can_win: "*Wenn du anfängst:* Eröffne mit einem dieser Buchstaben"
first_must_lose: "*Wenn du anfängst:* Gegen fehlerfreies Spiel verliert jede Eröffnung"
going_second: "*Wenn dein Gegenüber anfängt:* Such den ersten Buchstaben"
as_in: wie in {word}
opening_wins: gewinnt
best_try: "*Bester Versuch,*"
no_word: "Anzweifeln: Das führt zu keinem Wort."
already_won: "ist ein Wort: Du hast gewonnen."
lost: "Verloren. Bester Versuch: *{fragment}*"
make_unprinted: "*Bilde {fragment}.* Der Plan dazu ist zu lang zum Drucken."
play: "*Spiel {letter}:*"
play_brief: "*{letter}:*"

# Everyday sheets
everyday_how_to_use: "Steuere auf die Wörter unten zu: Deine Buchstaben sind fett gedruckt, und dein Gegenüber vollendet
  das Wort. Ein schwarzer Stein ist ein sicherer Sieg, gegen wen auch immer.\nEin Ausweg ist ein gültiges Wort, das
  deine Variante nicht abdeckt. Zweifle ihn nicht an, sondern spiel ohne Blatt weiter: Such ein Wort, das dein Gegenüber
  vollenden müsste, oder bluffe. Ebenso, wenn ein Wagnis nicht aufgeht, denn es deckt nur einige Wörter ab.\nWann
  anzweifeln? Wenn ein Buchstabe weder zu deiner Variante noch zu einem Ausweg passt. Dann ist schon ein Wort fertig,
  oder es ist ein Bluff. Wirst du angezweifelt, nenne dein Wort."
everyday_card_key: "Deine Buchstaben sind fett. Schwarze Steine gewinnen sicher. Nach einem Ausweg, oder wenn ein Wagnis
  nicht aufgeht, spiel frei weiter. Zweifle sonst an, was zu keinem deiner Wörter passt."
everyday_mark_key: Varianten mit {mark} gewinnen mit denselben Wörtern auch bei „{list}“ sicher.
learn_first: "*Lerne diese zuerst:* die meisten Siege mit den wenigsten Wörtern"
other_openings: "*Weitere Eröffnungen:* zur Abwechslung"
learn_opening: "*Fängst du an, eröffne mit {letter}:*"
learn_reply: "*Antworte auf {theirs} mit {letter}:*"
open: "*Eröffne mit {letter}:*"
open_brief: "*Eröffne mit {letter}:*"
rare_opening: "Gegen alle *eröffne mit {letter}:*"
rare_reply: "Gegen alle *spiel {letter}:*"
rare_reply_brief: "Gegen alle *{letter}:*"
long_shot: Wagnis, *spiel {letter}:*
long_shot_brief: Wagnis, *{letter}:*
escapes: {one: "Ausweg:", other: "Auswege:"}
escape_beginning: "(ein Wort, das mit {fragment} beginnt)"
two_player_gain: "In simulierten Partien gegen Gelegenheitsspieler verlierst du ohne Blatt {without} von 100 Runden, mit
  den ersten Varianten {first} und mit dem ganzen Blatt {whole}."

# Superghost
super_how_to_use: "Such unter deinem ersten Zug die fett gedruckte Folge deines Gegenübers; die kürzesten stehen vorn.
  Füge den grau hinterlegten Buchstaben an und merk dir das Wort daneben. Fehlt die Folge, buchstabiere dein letztes
  Wort weiter: erst nach hinten und, wenn du am Ende bist, nach vorn.\nWann anzweifeln? Wenn die Folge weder aufgeführt
  ist noch in deinem Wort vorkommt. Dann ist schon ein Wort fertig, oder es ist ein Bluff. Wirst du angezweifelt, nenne
  dein Wort."
super_card_key: >-
  Such die fette Folge und füge den grau hinterlegten Buchstaben an. Fehlt sie, buchstabiere dein letztes Wort weiter:
  erst bis zum Ende, dann bis zum Anfang. Kommt sie auch darin nicht vor, zweifle an.
super_mark_key: Pläne mit {mark} gewinnen mit denselben Schritten auch bei „{list}“.
super_only_opening: "*Wenn du anfängst:* Nur diese Eröffnung gewinnt"
super_best_opening: "*Wenn du anfängst:* Es gewinnen {letters}, und diese Eröffnung lernst du am besten"
super_open: "*Eröffne mit {fragment}*"
super_make: "*Bilde {fragment}*"
steps: {one: "({count} Schritt)", other: "({count} Schritte)"}
steps_on_page: {one: "({count} Schritt: siehe Blatt)", other: "({count} Schritte: siehe Blatt)"}

# Everyday Superghost
lesson_rules_title: "*Faustregeln*"
lesson_count: "*Zähl die Buchstaben.* Hast du angefangen, ziele auf ein Wort gerader Länge, sonst auf eines ungerader
  Länge."
lesson_narrow: "*Lass wenig Auswahl.* Bring Buchstaben zusammen, die in wenigen Wörtern vorkommen, vorn oder hinten."
lesson_ends: "*Achte auf beide Enden.* Ein Buchstabe mehr, etwa in der Mehrzahl, ändert, wer das Wort vollendet."
lesson_lines_title: "*So folgst du einer Variante:* Jede schlägt alle geläufigen Wörter, mit schwarzem Stein alle"
lesson_example: "Ein Beispiel, deine Züge sind fett:"
lesson_how_to_use: "Bilde ihre Folge und merk dir ihr Wort. Buchstabiere es dann weiter: erst nach hinten und, wenn du
  am Ende bist, nach vorn. Nennt die Variante die Folge deines Gegenübers, halte dich stattdessen daran. Wirst du
  angezweifelt, nenne dein Wort."
lesson_left: "Verlässt dein Gegenüber dein Wort, ohne ein anderes zu vollenden, sieh auf den Stein. Schwarz: Zweifle an.
  Weiß: Es kann ein Ausweg sein, ein gültiges Wort, das die Variante nicht abdeckt. Spiel nach den Faustregeln weiter
  und zweifle nur an, wenn dir kein Wort einfällt."
lesson_card_key: "Bilde die Folge und buchstabiere ihr Wort weiter: erst bis zum Ende, dann bis zum Anfang. Passt ein
  Buchstabe nicht, zweifle nach einem schwarzen Stein an. Nach einem weißen spiel frei weiter."
lesson_gain: "In simulierten Partien gegen Gelegenheitsspieler verlierst du ohne Blatt {without} von 100 Runden, mit
  diesen Varianten {whole}."
lesson_first: "*Wenn du anfängst, eröffne mit {letter}* und such dann die Antwort"
lesson_open: "Eröffne mit *{letter}*"
lesson_step: "Nach *{theirs}* bilde *{fragment}* wie in"
lesson_otherwise: "Sonst halte dich an die Faustregeln."
common_tables_title: "Superghost mit geläufigen Wörtern"
common_tables_key: "Diese Pläne schlagen alle, die bei geläufigen Wörtern bleiben, und ein schwarzer Stein gewinnt
  immer. Ein Ausweg ist ein gültiges Wort, das der Plan nicht abdeckt. Zweifle ihn nicht an: Such ein Wort, das dein
  Gegenüber vollenden müsste, oder bluffe."
common_tables_steps: "Such unter deinem ersten Zug die fette Folge, füge den grau hinterlegten Buchstaben an und merk
  dir das Wort daneben. Fehlt sie, buchstabiere dein letztes Wort weiter: erst bis zum Ende, dann bis zum Anfang."
common_tables_first: "*Wenn du anfängst:* Diese Eröffnung hat auf alles eine Antwort"
common_tables_lesson: "*Die Eröffnung {letter}:* die Varianten der ersten Seite mit ihren Auswegen"
common_tables_none: "Kein Plan. Halte dich an die Faustregeln."
escape_within: "(ein Wort mit {fragment} darin)"
more_escapes: "und {count} weitere"
whole_list_title: "Superghost mit der ganzen Wortliste"

# The card for two
card_title: Spickzettel
card_folding: An der durchgezogenen Linie ausschneiden und an den gepunkteten im Zickzack falten.
card_mark_key: Varianten mit {mark} gelten auch bei „{list}“.
card_first: Du fängst an
card_second: Du antwortest
card_second_hint: Erster Buchstabe, dann deiner

# Three or more players
seats_rules: >-
  Du verlierst die Runde, wenn du ein Wort mit mindestens {min_length} Buchstaben vollendest oder eine Buchstabenfolge
  bildest, mit der kein solches Wort beginnt.
seats_how_to_use: "Wer anfängt, hat Platz 1. Bist du dran, such unter deinem Platz ein Wort, das mit den bisherigen
  Buchstaben beginnt, und spiel den nächsten, fett gedruckten. Wirst du angezweifelt, nenne dieses Wort.\nWörter ohne
  Klammern sind sicher, egal, was die anderen tun: Passt keines, hat jemand ein Wort vollendet oder blufft, also zweifle
  an. Wörter in Klammern sind nur der beste Versuch: Passt später keines, ziele auf eine Länge, bei der du nicht
  verlierst. Die Zahlen sind deine Chancen, allein mit diesen Wörtern gegen Computergegner der Stufen 1 bis 5 nicht zu
  verlieren, oder die kleinste der fünf. Für die weiteren sicheren Buchstaben brauchst du andere Wörter."
later_seats_follow: Die hinteren Plätze folgen.
later_seats_title: Die hinteren Plätze
later_seats_how_to_use: >-
  Auf diesen Plätzen sind Tausende von Folgen möglich; hier stehen die, mit denen die bekanntesten Wörter beginnen.
  Passt in deinem ersten Zug kein Wort, ist das kein Grund anzuzweifeln: Ziele auf eine Länge, bei der du nicht
  verlierst.
seat: "*Platz {seat}* verliert bei Wörtern mit {lengths} Buchstaben"
seat_brief: "*Platz {seat}* verliert bei Länge {lengths}"
seat_continued: Platz {seat}, Fortsetzung
seat_has_no_words: Für diesen Platz gibt es keine Wörter.
bluff: "({fragment}: bluffen)"
bluff_any_letter: "(Beliebig: bluffen)"
chances: "{chances}\_%"
safe: "sicher:"
also_safe: "auch sicher:"
seats_card_key: >-
  Platz 1 fängt an. Such unter deinem Platz ein Wort, das mit den bisherigen Buchstaben beginnt, und spiel den fetten.
  Passt keines, zweifle an. In Klammern steht nur der beste Versuch mit seiner kleinsten Chance: Ziele danach, oder auf
  einem Platz ohne Wörter, auf eine Länge, bei der du nicht verlierst.
seats_card_folding: >-
  An der durchgezogenen Linie ausschneiden. Die untere Hälfte nach hinten klappen, dann an den übrigen gepunkteten
  Linien im Zickzack falten.

# Everyday sheets for three or more
table_gain: "*Mit dieser Seite verlierst du etwa {helped} von 100 Runden.* Ohne sie etwa {unhelped}."
table_gain_source: >-
  Die Zahlen stammen aus {rounds} simulierten Runden gegen Leute ohne Spickzettel, die nur geläufige Wörter kennen und
  Fehler machen.
table_thumb_title: "*Vier Faustregeln*"
table_thumb_seat: "*Merk dir deinen Platz.* Wer die Runde anfängt, hat Platz 1, wer folgt, Platz 2, und so weiter."
table_thumb_count: >-
  *Erst zählen.* Denk an ein Wort und zähl die Buchstaben. Meide die Längen, bei denen dein Platz verliert.
table_thumb_short: "*Achte auf kurze Wörter.* Die Runde endet beim ersten Wort, auch auf dem Weg zu einem längeren."
table_thumb_stuck: >-
  *In der Klemme?* Vollendet jeder Buchstabe ein Wort, bluffe mit einem, der gut klingt. Scheint kein Wort so zu
  beginnen, zweifle an: Wer zuletzt dran war, muss eines nennen. Gelingt das, verlierst du, sonst dein Gegenüber.
table_learn_title: "*Die Varianten zum Lernen*"
table_learn_key: >-
  Such unter deinem Platz die bisherigen Buchstaben und häng den auf dem Stein an. Buchstabiere danach ein Wort dieser
  Variante weiter: Deine Buchstaben sind fett. Ein schwarzer Stein ist gegen alle geläufigen Wörter sicher. Bei einem
  weißen steht, wie oft du durchkommst. Passt keine Variante, zähle. Profis können mit selteneren Wörtern entkommen: Die
  stehen in den folgenden Tabellen.
table_open: Beginne
table_count_only: Hier gibt es nichts zu lernen. Denk an ein Wort und zähl die Buchstaben.
table_odds: "{count} von 10"
table_lines_title: Varianten zum Nachschlagen
table_lines_key: >-
  Diese musst du nicht lernen. Lies sie wie die erste Seite. Nach „Auswege“ stehen die selteneren Wörter, mit denen
  Profis einer sicheren Variante entkommen: Zweifle sie nicht an, sondern zähl die Buchstaben. Anfänge ohne gute
  Variante fehlen.
table_lines_later: Ab Platz 4 stehen hier nur die häufigsten Anfänge.
table_escapes: "Auswege:"
table_safe_after: Einen sicheren Zug gibt es nach {safe} der {all} Anfänge geläufiger Wörter.
table_card_key: >-
  Platz 1 fängt an. Such die bisherigen Buchstaben, häng den auf dem Stein an und folge der Variante. Schwarz ist gegen
  geläufige Wörter sicher. Passt nichts, denk an ein Wort und zähl die Buchstaben.

# The pages to look things up in
chart_bookmark: Übersicht
chart_title: Die ersten beiden Buchstaben
chart_key: >-
  Der erste Buchstabe steht links, der zweite oben. Schwarz: Wer mit dieser Folge antwortet, gewinnt. Grau: Sie ist
  erlaubt, aber wer angefangen hat, kann gewinnen. Weiß: Sie führt zu keinem Wort.
chart_ring_key: Ein Ring zeigt einen Zug, der auch bei „{list}“ gewinnt, vielleicht mit anderen Wörtern.
moves_title: Alle Gewinnzüge
moves_key: Ein schwarzer Stein ist eine Eröffnung, die gewinnt. Nach einem weißen stehen alle Antworten, die ihn schlagen.
moves_sheets_key: >-
  Zu jedem Zug gehört der Plan mit den wenigsten Wörtern und, falls er abweicht, der mit den wenigsten seltenen Wörtern.
easiest: "Am leichtesten{mark}:"
is_a_word: ist ein Wort
table_bookmark: Eröffnungstabelle
table_title: {one: "Eröffnungstabelle, {count} Buchstabe", other: "Eröffnungstabelle, bis {count} Buchstaben"}
table_key: >-
  Zu jeder Folge: welcher Platz gewinnt, die Gewinnbuchstaben für den nächsten Zug, ein Wort für den Fall, dass jemand
  anzweifelt, und wie viele Buchstaben bei bestem Spiel noch folgen.
table_ends_key: A_ kommt an den Anfang, _A ans Ende.
table_wins: Sieg
table_with: Mit
table_word: Wort
table_left: Rest
table_first: "1."
table_second: "2."

# ghost.md
md_title_ghost: Eröffnungstabelle für Ghost
md_title_superghost: Eröffnungstabelle für Superghost
md_holds_for: Für die Wortliste „{list}“ und Wörter ab {min_length} Buchstaben.
md_first_wins: Diese Tabelle gilt für das Spiel zu zweit. Wer anfängt, gewinnt.
md_second_wins: Diese Tabelle gilt für das Spiel zu zweit. Wer anfängt, verliert.
md_skills_key: "Jede Stufenspalte nennt die Chance, mit dieser Folge einen Gegner der Stufe zu schlagen,\nwenn danach
  immer der beste Zug folgt. Nicht alle diese Züge stehen in der Tabelle."
md_fragment: Folge
md_winner: Sieg
md_winning_letters: Gewinnbuchstaben
md_challenge_word: Wort bei Zweifel
md_length_of_play: restliche Buchstaben
md_beats_skill: schlägt Stufe {skill}
md_first: Platz 1
md_second: Platz 2
