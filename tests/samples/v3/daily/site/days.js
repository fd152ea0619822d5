window.FEED = {"stamp":"1e96abb584","zone":"UTC","isAhead":false,"gap":1,"days":{"2024-01":3},"late":{"2024-01":1}};
/* puzzlemill 54be4f0d0af5aa5f */
