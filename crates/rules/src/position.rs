use crate::{NoSeeds, Owners, Pit, Players, Rules, SEEDS, Score, Seat};

/// The parts of a position, unchecked. [`Position::try_from`] checks them.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Setup {
    /// The seeds in each pit, in sowing order from `A`.
    pub pits: [u8; 12],
    /// Who owns each pit.
    pub owners: Owners,
    /// The captured seeds. The number of stores is the number of players.
    pub stores: Score,
    /// Whose turn it is, or `None` when the round is over.
    pub to_move: Option<Seat>,
    /// Who made the round's first move.
    pub starter: Seat,
}

/// Why a [`Setup`] is not a legal position.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[cfg_attr(
    feature = "_wire",
    derive(serde::Serialize, ts_rs::TS),
    serde(tag = "kind", content = "of", rename_all = "kebab-case")
)]
pub enum PositionError {
    /// The pits and stores hold this many seeds, not 48.
    #[error("the pits and stores hold {0} seeds, but there must be 48")]
    SeedCount(u32),
    /// This seat's store is not a multiple of four.
    #[error("{0}'s store is not a multiple of four, but seeds are only captured in fours")]
    PartialFour(Seat),
    /// East appears in a game for two.
    #[error("East appears, but there are stores for only two players")]
    NoEast,
    /// This seat started the round or has captured, but owns no pit.
    #[error("{0} owns no pit and is out, so can neither start the round nor have captured seeds")]
    SeatIsOut(Seat),
    /// This seat is to move, but has no seeds.
    #[error("{0} is to move, but has no seeds to sow")]
    MoverHasNoSeeds(Seat),
    /// Someone is to move with only this many seeds in play.
    #[error("only {0} seeds are in play, but a round is over when eight or fewer are left")]
    TooFewInPlay(u8),
    /// No one is to move, but the pits are not empty.
    #[error("no one is to move, but there are still seeds in the pits")]
    SeedsAfterEnd,
    /// Under `play-on`, someone is to move with only four seeds in play.
    #[error("only 4 seeds are in play, but under these rules a round is over when four are left")]
    LastFour,
    /// Under `feed`, this seat is to move, and no move would give the other any seeds.
    #[error("{0} cannot feed the other player, so under these rules the round is over")]
    CannotFeed(Seat),
    /// There are three stores, but these rules are for two players.
    #[error("{}", .0.why_not_for_three())]
    RulesAreForTwo(Rules),
}

/// Why a move was refused.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[cfg_attr(
    feature = "_wire",
    derive(serde::Serialize, ts_rs::TS),
    serde(tag = "kind", content = "of", rename_all = "kebab-case")
)]
pub enum IllegalMove {
    /// The pit belongs to another player.
    #[error("pit {pit} belongs to {owner}, and it is {mover}'s turn")]
    NotOwner {
        /// The pit that was asked for.
        pit: Pit,
        /// Who owns the pit.
        owner: Seat,
        /// Whose turn it is.
        mover: Seat,
    },
    /// The pit has no seeds.
    #[error("pit {0} is empty")]
    EmptyPit(Pit),
    /// The round has ended.
    #[error("the round is over")]
    RoundOver,
    /// The match has ended.
    #[error("the match is over")]
    MatchOver,
    /// Under `feed`, the other player has no seeds, and this move would leave them none.
    #[error("{hungry} has no seeds and must be fed, but pit {pit} would leave {hungry} none")]
    DoesNotFeed {
        /// The pit that was asked for.
        pit: Pit,
        /// Who has no seeds.
        hungry: Seat,
    },
}

/// A legal moment of a round, without its history.
///
/// It is written as `pits/owners/stores/to move/starter`:
///
/// ```
/// use baawa_rules::{Players, Position};
///
/// let text = "4-4-4-4-4-4-4-4-4-4-4-4/SSSSSSNNNNNN/0-0/S/S";
/// assert_eq!(text.parse(), Ok(Position::start(Players::Two)));
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "_wire", derive(ts_rs::TS), ts(type = "string", rename = "PositionText"))]
pub struct Position(pub(crate) Setup);

impl Position {
    /// The opening of a match that South starts.
    pub fn start(players: Players) -> Self {
        Self::filled(players, Owners::home(players), Seat::South)
    }

    /// The opening of a round: four seeds in every pit, and the starter to move.
    pub fn opening(players: Players, owners: Owners, starter: Seat) -> Result<Self, PositionError> {
        Self::try_from(Self::filled(players, owners, starter).0)
    }

    pub(crate) const fn filled(players: Players, owners: Owners, starter: Seat) -> Self {
        Self(Setup { pits: [4; 12], owners, stores: Score::zero(players), to_move: Some(starter), starter })
    }

    /// The parts of the position, which can be changed and then checked again.
    pub const fn setup(&self) -> Setup {
        self.0
    }

    /// The seeds in each pit, in sowing order from `A`.
    pub const fn pits(&self) -> [u8; 12] {
        self.0.pits
    }

    /// The seeds in one pit.
    pub const fn seeds(&self, pit: Pit) -> u8 {
        self.0.pits[pit.index()]
    }

    /// Who owns each pit.
    pub const fn owners(&self) -> Owners {
        self.0.owners
    }

    /// The captured seeds. They are the round's score once the round is over.
    pub const fn stores(&self) -> Score {
        self.0.stores
    }

    /// Whose turn it is, or `None` when the round is over.
    pub const fn to_move(&self) -> Option<Seat> {
        self.0.to_move
    }

    /// Who made the round's first move, and so by default gets the last eight.
    pub const fn starter(&self) -> Seat {
        self.0.starter
    }

    /// How many players the match began with.
    pub const fn players(&self) -> Players {
        self.0.stores.players()
    }

    /// The seeds that no one has captured yet.
    pub fn seeds_in_play(&self) -> u8 {
        SEEDS - self.0.stores.total() as u8
    }

    /// The pits that may be played under the default rules, in sowing order from `A`. Empty only
    /// when the round is over. [`Round::legal_moves`](crate::Round::legal_moves) knows the house rules.
    pub fn legal_moves(&self) -> impl Iterator<Item = Pit> + use<> {
        self.legal_moves_under(Rules::default())
    }

    /// The seat that would play this pit under the default rules, or why it may not be played.
    pub fn check(&self, pit: Pit) -> Result<Seat, IllegalMove> {
        self.check_under(pit, Rules::default())
    }

    pub(crate) fn legal_moves_under(&self, rules: Rules) -> impl Iterator<Item = Pit> + use<> {
        let position = *self;
        Pit::ALL.into_iter().filter(move |&pit| position.check_under(pit, rules).is_ok())
    }

    pub(crate) fn check_under(&self, pit: Pit, rules: Rules) -> Result<Seat, IllegalMove> {
        let (mover, rules) = (self.check_ownership_and_seeds(pit)?, rules.in_force(self.players()));
        match self.hungry_seat(rules) {
            Some(hungry) if !self.feeds(pit, hungry, rules) => Err(IllegalMove::DoesNotFeed { pit, hungry }),
            _ => Ok(mover),
        }
    }

    /// The seat that the mover must feed, if there is one.
    pub(crate) fn hungry_seat(&self, rules: Rules) -> Option<Seat> {
        let mover = self.0.to_move.filter(|_| rules.no_seeds == NoSeeds::Feed)?;
        Some(self.0.owners.next_seat(mover)).filter(|&other| !self.has_seeds(other))
    }

    /// Whether the mover must feed, and cannot.
    pub(crate) fn cannot_feed(&self, rules: Rules) -> bool {
        self.hungry_seat(rules).is_some() && self.legal_moves_under(rules).next().is_none()
    }

    fn check_ownership_and_seeds(&self, pit: Pit) -> Result<Seat, IllegalMove> {
        let mover = self.0.to_move.ok_or(IllegalMove::RoundOver)?;
        let owner = self.0.owners[pit];
        if owner != mover {
            Err(IllegalMove::NotOwner { pit, owner, mover })
        } else if self.seeds(pit) == 0 {
            Err(IllegalMove::EmptyPit(pit))
        } else {
            Ok(mover)
        }
    }

    // If this is inlined, link-time optimisation copies the loop in `Sowing::choose_next_mover` for every
    // pattern of owners, which takes many minutes.
    #[inline(never)]
    pub(crate) fn has_seeds(&self, seat: Seat) -> bool {
        self.0.owners.pits(seat).any(|pit| self.seeds(pit) > 0)
    }
}

/// Checks a setup under the default rules. For other rules, use [`Setup::under`].
impl TryFrom<Setup> for Position {
    type Error = PositionError;

    fn try_from(setup: Setup) -> Result<Self, PositionError> {
        setup.under(Rules::default())
    }
}

impl Setup {
    /// Returns the position, if a round can have it under these rules.
    pub fn under(self, rules: Rules) -> Result<Position, PositionError> {
        let Self { pits, owners, stores, to_move, starter } = self;
        if !rules.suit(stores.players()) {
            return Err(PositionError::RulesAreForTwo(rules));
        }
        let has_east = owners.count(Seat::East) > 0
            || stores[Seat::East] > 0
            || starter == Seat::East
            || to_move == Some(Seat::East);
        if stores.players() == Players::Two && has_east {
            return Err(PositionError::NoEast);
        }
        let total = pits.into_iter().map(u32::from).sum::<u32>() + stores.total();
        if total != u32::from(SEEDS) {
            return Err(PositionError::SeedCount(total));
        }
        let may_be_shared = to_move.is_none() && rules.can_share();
        for (seat, store) in stores.iter() {
            if store % if may_be_shared { 2 } else { 4 } != 0 {
                return Err(PositionError::PartialFour(seat));
            }
            if owners.count(seat) == 0 && (store > 0 || seat == starter) {
                return Err(PositionError::SeatIsOut(seat));
            }
        }
        let position = Position(self);
        match (to_move, position.seeds_in_play()) {
            (None, 1..) => Err(PositionError::SeedsAfterEnd),
            (Some(_), in_play @ ..=8) if rules.favour_starter() => Err(PositionError::TooFewInPlay(in_play)),
            (Some(mover), _) if !position.has_seeds(mover) => Err(PositionError::MoverHasNoSeeds(mover)),
            (Some(_), in_play) if in_play <= rules.last_eight.final_seeds() => Err(PositionError::LastFour),
            (Some(mover), _) if position.cannot_feed(rules) => Err(PositionError::CannotFeed(mover)),
            _ => Ok(position),
        }
    }
}
