words: {list: [llama, ghost, ghoul, need, naan]}
ghost: {depth: 2}
