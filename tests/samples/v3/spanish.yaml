language: es
words: {list: [año, araña, casa, gato, luna, niño, perro, sol], family_safe: false}
puzzles:
  - {id: sopa, kind: search, size: 7x7, hide: spanish.csv, message: Feliz año}
