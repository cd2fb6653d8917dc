import copy
import re

import pytest
from helpers import FINISHED, OPENING, SOUTH_WINS, clones, played_out, score, vectors

import baawa
from baawa import IllegalMoveError, Match

RECORD = '[South "Ɔ"]\n[North "Zoë"]\n[Event "Class"]\n\n1. A {the only win} (B) a+4 2. A *\n'


def test_every_match_of_the_vectors():
    for row in vectors("matches"):
        seats = "SN" if row["players"] == "2" else "SEN"
        match = Match(players=len(seats), goal=int(row["goal"]), first=seats.index(row["first"]), rules=row["rules"])
        for letter in row["moves"].replace(" ", ""):
            match.play(letter)
        assert [game.score for game in match.rounds] == [score(text) for text in row["scores"].split()]
        assert (match.is_over, match.winner) == (True, seats.index(row["winner"]))
        assert match.round_number == len(match.rounds)
        assert clones(match)[-1] == match


def test_the_next_round_is_laid_out_at_once_and_can_be_taken_back():
    match = Match.from_record(SOUTH_WINS)
    assert (match.round_number, match.standing, match.to_move, match.winner) == (2, (7, 5), 1, None)
    assert repr(match) == "<Match to 10 pits: round 2, pits 7-5, North to move>"
    assert match.undo().end == "last-eight"
    assert (match.round_number, match.standing) == (1, (6, 6))


@pytest.mark.parametrize("record", [f'[Goal "7"] {SOUTH_WINS}', '[Resigned "N"] A'])
def test_a_finished_match_has_no_moves(record):
    match = Match.from_record(record)
    assert (match.is_over, match.winner, match.to_move, match.legal_moves()) == (True, 0, None, [])
    with pytest.raises(IllegalMoveError, match="the match is over"):
        match.play("a")
    with pytest.raises(ValueError, match="the game is over"):
        baawa.choose(match, "easy")


@pytest.mark.parametrize(
    "match",
    [
        Match(),
        Match(OPENING),
        Match(OPENING.replace("/S/S", "/N/N"), goal=12, rules="no-seeds=end"),
        played_out(Match(players=3, max_rounds=4, first=2), seed=1),
        Match.from_record(RECORD),
    ],
)
def test_a_copy_of_a_match_is_equal_and_apart(match):
    for other in [*clones(match), match.copy(), copy.copy(match)]:
        assert other == match
        other.set_tag("Site", "Kumasi")
        assert other != match


def test_tags_comments_and_variations_survive():
    match = Match.from_record(RECORD)
    match.set_tag("Event", None)
    match.set_tag("north", 'a "quoted"\nname')
    again = Match.from_record(match.to_record())
    assert (again.tags["South"], again.tags["North"], "Event" in again.tags) == ("Ɔ", 'a "quoted" name', False)
    assert "{the only win} (B)" in again.to_record()
    with pytest.raises(TypeError):
        again.tags["South"] = "lost"
    with pytest.raises(ValueError, match="comes from the match itself"):
        again.set_tag("Goal", "7")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_of_many_matches_is_read_in_any_encoding(tmp_path, encoding):
    text = RECORD.replace("Ɔ", "Player 1")
    path = tmp_path / "class.ogn"
    path.write_text(f"{text}\n{text}", encoding=encoding, newline="\r\n")
    assert baawa.read_records(path) == [Match.from_record(text)] * 2
    with pytest.raises(ValueError, match="a second match begins here"):
        Match.from_record(path.read_bytes())


def test_a_file_that_is_read_as_windows_1252_warns(tmp_path):
    path = tmp_path / "old.ogn"
    path.write_text('[South "Renée"] A a', encoding="cp1252")
    with pytest.warns(UserWarning, match="line 1, column 12: .*read as Windows-1252"):
        assert baawa.read_records(path)[0].tags["South"] == "Renée"


def test_faults_in_a_record_are_placed(tmp_path):
    path = tmp_path / "bad.ogn"
    path.write_text("A a\n  a")
    with pytest.raises(ValueError, match=r"bad\.ogn: line 2, column 3: .*belongs to North"):
        baawa.read_records(path)
    with path.open("wb") as file:
        file.truncate(1 << 30)
    with pytest.raises(ValueError, match="at most 16 MiB"):
        baawa.read_records(path)
    with pytest.raises(FileNotFoundError):
        baawa.read_records(tmp_path / "missing.ogn")
    with pytest.raises(TypeError, match=r"a record is a str or bytes, not .*Path"):
        Match.from_record(path)


def test_a_doubtful_record_warns_at_the_callers_line(tmp_path):
    path = tmp_path / "lower.ogn"
    path.write_text(SOUTH_WINS.lower())
    with pytest.warns(UserWarning, match="case") as caught:
        assert baawa.read_records(path) == [Match.from_record(path.read_text())]
    assert [warning.filename for warning in caught] == [__file__] * 2


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"goal": 6}, "goal must be from 7 to 12, not 6"),
        ({"goal": 263}, "goal must be from 7 to 12, not 263"),
        ({"max_rounds": 0}, "max_rounds must be from 1"),
        ({"first": 2}, "first must be from 0 to 1, not 2"),
        ({"position": OPENING, "first": 1}, "contradicts the position"),
        ({"position": FINISHED}, "already over"),
    ],
)
def test_bad_settings_name_their_cause(options, cause):
    with pytest.raises(ValueError, match=re.escape(cause)):
        Match(**options)
