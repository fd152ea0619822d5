words: {list: [llama, ghost, ghoul, need, naan], common: [llama, ghost, need]}
ghost: {depth: 2, sheets: everyday, players: 3}
