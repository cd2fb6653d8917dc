//! An *observation* is a position as a vector for an agent: seeds, owners, stores, mover and starter.
//! Pits keep their places, because an action is a pit. Players are in turn order, starting with the observer.

use baawa_rules::{Owners, Pit, Players, Position, Rules, Score, Seat, Setup};

use crate::convert::player;

pub const fn length(players: Players) -> usize {
    12 + 15 * players.count()
}

const fn stores_begin(players: Players) -> usize {
    12 + 12 * players.count()
}

/// How many turns after the observer a seat comes.
const fn distance(observer: Seat, seat: Seat, players: Players) -> usize {
    let (from, to) = (player(observer, players), player(seat, players));
    if to >= from { to - from } else { to + players.count() - from }
}

const fn movers_begin(players: Players) -> usize {
    stores_begin(players) + players.count()
}

pub fn encode(position: &Position, observer: Seat) -> Vec<i8> {
    let mut vector = flags(position, observer, position.to_move());
    write_seeds(&mut vector, position.pits(), position.stores(), observer);
    vector
}

/// An observation with the owners, the mover and the starter, but no seeds.
pub fn flags(position: &Position, observer: Seat, mover: Option<Seat>) -> Vec<i8> {
    let players = position.players();
    let place = |seat| distance(observer, seat, players);
    let mut vector = vec![0; length(players)];
    for pit in Pit::ALL {
        vector[12 + 12 * place(position.owners()[pit]) + pit.index()] = 1;
    }
    if let Some(mover) = mover {
        vector[movers_begin(players) + place(mover)] = 1;
    }
    vector[movers_begin(players) + players.count() + place(position.starter())] = 1;
    vector
}

/// Writes the entries that change from one of a player's turns to the next.
#[inline]
pub fn write_seeds(vector: &mut [i8], pits: [u8; 12], stores: Score, observer: Seat) {
    let players = stores.players();
    for (entry, seeds) in vector[..12].iter_mut().zip(&pits) {
        *entry = seeds.cast_signed();
    }
    for (seat, seeds) in stores.iter() {
        vector[stores_begin(players) + distance(observer, seat, players)] = seeds.cast_signed();
    }
}

/// Returns the position with the observer as South. Its values are the same, because the rules favour no seat.
pub fn decode(vector: &[i8], players: Players, rules: Rules) -> Result<Position, String> {
    let seats = players.seats();
    let flagged = |first: usize, step: usize| {
        (0..seats.len()).find(|place| vector[first + step * place] == 1).map(|at| seats[at])
    };
    let stores = stores_begin(players);
    let setup = Setup {
        pits: std::array::from_fn(|pit| vector[pit].cast_unsigned()),
        owners: Owners::from(std::array::from_fn(|pit| flagged(12 + pit, 12).unwrap_or(Seat::South))),
        stores: Score::from_fn(players, |seat| vector[stores + player(seat, players)].cast_unsigned()),
        to_move: flagged(movers_begin(players), 1),
        starter: flagged(movers_begin(players) + seats.len(), 1).unwrap_or(Seat::South),
    };
    let position = setup.under(rules).map_err(|fault| fault.to_string())?;
    if encode(&position, Seat::South) != vector {
        return Err("its flags must name one owner for each pit, one mover and one starter".to_owned());
    }
    Ok(position)
}
