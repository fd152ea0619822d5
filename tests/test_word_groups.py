from puzzlemill.runs.own_words import own_words


def read(tmp_path, data, name="words.txt"):
    path = tmp_path / name
    path.write_bytes(data if isinstance(data, bytes) else data.encode())
    return own_words(path, "hide", "fold", lambda warning: None)


def grouped(own):
    return [(title, list(group.typed.values())) for title, group in own.groups]


def test_a_word_may_be_in_two_groups_and_keeps_its_case(tmp_path):
    own = read(tmp_path, "Week 1\notter\nMonday\nWeek 2\ndon't\notter\n")
    assert own.words == ("DONT", "MONDAY", "OTTER")
    assert list(own.typed.items()) == [("OTTER", "otter"), ("MONDAY", "Monday"), ("DONT", "don't")]
    assert grouped(own) == [("Week 1", ["otter", "Monday"]), ("Week 2", ["don't", "otter"])]


def test_one_title_makes_no_group(tmp_path):
    assert read(tmp_path, "Week 1\notter\nmaple\n").groups == ()
