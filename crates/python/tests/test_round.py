import copy
import re
from xml.etree import ElementTree

import numpy as np
import pytest
from helpers import FINISHED, OPENING, OPENING_FOR_THREE, SOUTH_WINS, clones, score, vectors

import baawa
from baawa import IllegalMoveError, Position, Round

MIDDLE = "0-0-0-2-1-0-3-2-0-3-0-1/NSSSSSNNNNNN/16-20/N/S"


def test_a_position_shows_its_parts():
    position = Position(MIDDLE)
    assert position.pits == (0, 0, 0, 2, 1, 0, 3, 2, 0, 3, 0, 1)
    assert position.owners == (1, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1)
    assert (position.players, position.stores, position.to_move, position.starter) == (2, (16, 20), 1, 0)
    assert position.legal_moves() == [6, 7, 9, 11]
    assert str(position) == MIDDLE
    assert Position(OPENING_FOR_THREE).owners == (0, 0, 0, 0, 1, 1, 1, 1, 2, 2, 2, 2)
    assert (Position(FINISHED).to_move, Position(FINISHED).legal_moves()) == (None, [])


def test_positions_and_turns_are_values():
    turn = Round(moves="A").play("a")
    assert (turn.player, turn.pit, turn.captured, turn.end) == (1, 6, (8, 4), None)
    for value in [Position(MIDDLE), turn, Round(moves=SOUTH_WINS).turns[-1]]:
        assert {value} == {*clones(value), copy.copy(value), eval(repr(value), vars(baawa))}
        assert value not in (Position(), None, str(value))
    with pytest.raises(AttributeError):
        turn.after.pits = ()


def test_owares_form_is_read_with_a_warning():
    with pytest.warns(UserWarning, match="South is taken"):
        assert Round("4-4-4-4-4-4-4-4-4-4-4-4-0-0-S") == Round(OPENING) == Round()


def test_an_observation_counts_players_on_from_the_observer():
    seeds, north, south = list(Position(MIDDLE).pits), [1, 0, 0, 0, 0, 0] + [1] * 6, [0, 1, 1, 1, 1, 1] + [0] * 6
    assert Position(MIDDLE).observation().tolist() == [*seeds, *north, *south, 20, 16, 1, 0, 0, 1]
    assert Position(MIDDLE).observation(0).tolist() == [*seeds, *south, *north, 16, 20, 0, 1, 1, 0]
    three = Position("1-1-2-0-1-2-1-1-1-0-1-1/SSSSEEEENNNN/8-12-16/E/N").observation(2)
    assert three.dtype == np.int8
    assert three[12:48].reshape(3, 12).argmax(axis=0).tolist() == [1] * 4 + [2] * 4 + [0] * 4
    assert three[48:].tolist() == [16, 8, 12, 0, 0, 1, 1, 0, 0]


def test_every_turn_of_the_vectors():
    for row in vectors("turns"):
        turn = Round(row["position"], rules=row["rules"]).play(row["pit"])
        assert (str(turn.after), turn.end or "open") == (row["after"], row["end"])


def test_a_round_remembers_its_boards_through_copies():
    for row in vectors("repetitions"):
        for game in clones(Round(row["position"], row["moves"][:-1])):
            game.play(row["moves"][-1])
            assert (game.end, game.score) == ("repetition", score(row["score"]))


def test_a_round_is_played_and_taken_back():
    game = Round()
    turns = [game.play(letter) for letter in SOUTH_WINS]
    assert (game.is_over, game.to_move, game.legal_moves()) == (True, None, [])
    assert (game.score, game.winner, game.end, game.turns) == ((28, 20), 0, "last-eight", tuple(turns))
    assert game.undo() == turns.pop()
    assert (game.is_over, game.winner, game.end) == (False, None, None)
    assert [game.undo() for _ in turns] == turns[::-1]
    assert game == Round()
    with pytest.raises(IndexError, match="no turn to take back"):
        game.undo()


def test_a_copy_of_a_round_is_equal_and_apart():
    game = Round(players=3, moves=[np.int64(0), "E"], rules="last-eight=turn-end")
    for other in [*clones(game), game.copy(), copy.copy(game), eval(repr(game))]:
        assert other == game
        other.undo()
        assert other != game
    assert game != Round(players=3, moves="AE")
    with pytest.raises(TypeError, match="unhashable"):
        hash(game)


@pytest.mark.parametrize(
    ("pit", "error", "cause"),
    [
        (0, IllegalMoveError, "pit A belongs to South, and it is North's turn"),
        ("c", IllegalMoveError, "pit c is empty"),
        (12, IllegalMoveError, "12 is not a pit"),
        (-1, IllegalMoveError, "-1 is not a pit"),
        (10**30, IllegalMoveError, "is not a pit"),
        ("ab", IllegalMoveError, "'ab' is not a pit"),
        (6.0, TypeError, "not float"),
        (True, TypeError, "not bool"),
        (None, TypeError, "not NoneType"),
    ],
)
def test_a_refused_move_changes_nothing(pit, error, cause):
    game = Round(MIDDLE.replace("NSSSSS", "SSSSSS"))
    before = game.copy()
    with pytest.raises(error, match=cause):
        game.play(pit)
    assert game == before


@pytest.mark.parametrize(
    ("call", "error", "cause"),
    [
        (lambda: Position(OPENING.replace("4", "5", 1)), ValueError, "hold 49 seeds"),
        (lambda: Position("chess"), ValueError, "'chess' is not a position"),
        (lambda: Position().observation(2), ValueError, "player must be from 0 to 1, not 2"),
        (lambda: Round(3), TypeError, "a position is a Position or a str, not int"),
        (lambda: Round(players=4), ValueError, "players must be from 2 to 3, not 4"),
        (lambda: Round(players="2"), TypeError, "players must be an int, not str"),
        (lambda: Round(OPENING, players=3), ValueError, "contradicts the position"),
        (lambda: Round(rules="oware"), ValueError, "'oware' is not a house rule"),
        (lambda: Round(moves="A A"), IllegalMoveError, "move 2 (A) is illegal"),
        (lambda: Round(FINISHED).play(0), IllegalMoveError, "the round is over"),
    ],
)
def test_bad_arguments_name_their_cause(call, error, cause):
    with pytest.raises(error, match=re.escape(cause)):
        call()


def test_the_diagram_shows_owners_seeds_and_stores():
    assert Position(MIDDLE).diagram().splitlines() == [
        " North North North North North North",
        "   f     e     d     c     b     a",
        "+-----+-----+-----+-----+-----+-----+",
        "|  1  |  0  |  3  |  0  |  2  |  3  |",
        "|  0  |  0  |  0  |  2  |  1  |  0  |",
        "+-----+-----+-----+-----+-----+-----+",
        "   A     B     C     D     E     F",
        " North South South South South South",
        "Stores: South 16, North 20. North to move. South started.",
    ]


@pytest.mark.parametrize("shown", [Position(MIDDLE), Position(FINISHED), Round(players=3), baawa.Match()])
def test_a_notebook_gets_a_picture_of_all_the_seeds(shown):
    picture = ElementTree.fromstring(shown._repr_svg_())
    circles = picture.findall("{*}circle")
    assert sum(float(circle.get("r")) < 10 for circle in circles) == 48
    assert str(getattr(shown, "position", shown)) in picture.findtext("{*}title")
