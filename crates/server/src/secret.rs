//! Ids, invites and tokens.
//!
//! Each is a hash of the server's secret and of a request's random key. So a repeated request gets the same answer,
//! although the server keeps neither the key nor the token. The links that people hold depend on these hashes, so the
//! way of making them must never change.

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::refusal::Refusal;

/// Crockford's base 32, which has no letters that look alike. Each character carries five bits.
const ALPHABET: &[u8; 32] = b"0123456789abcdefghjkmnpqrstvwxyz";
const ID_LENGTH: usize = 26;
const TOKEN_LENGTH: usize = 32;
/// An invite is short enough to type from a printed sheet.
const INVITE_LENGTH: usize = 16;
/// A slip's code is shorter than an invite, because a pupil types it at every lesson.
const SLIP_LENGTH: usize = 12;
const SHORTEST_KEY: usize = 22;

pub struct Secret(pub [u8; 32]);

/// A random value from the client. A request that is sent again with the same key counts as the same request.
pub struct Key(Vec<u8>);

/// The hash of a token or an invite. The server stores this, and never the token or invite itself.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hash(pub String);

pub fn random() -> [u8; 32] {
    let mut bytes = [0; 32];
    getrandom::fill(&mut bytes).expect("the system has a source of random numbers");
    bytes
}

impl Key {
    /// The client's key, or a fresh one if it sent none.
    pub fn new(given: Option<&str>) -> Result<Self, Refusal> {
        match given {
            None => Ok(Self(random().into())),
            Some(key) if key.len() >= SHORTEST_KEY => Ok(Self(key.into())),
            Some(_) => Err(Refusal::invalid(format!("a key must be at least {SHORTEST_KEY} random characters"))),
        }
    }
}

impl Secret {
    /// `request` describes the table, so that the same key with other settings opens a different table.
    pub fn table_id(&self, key: &Key, request: &str) -> String {
        self.derive(ID_LENGTH, &[b"table", &key.0, request.as_bytes()])
    }

    pub fn rematch_id(&self, id: &str) -> String {
        self.derive(ID_LENGTH, &[b"rematch", id.as_bytes()])
    }

    pub fn class_token(&self, key: &Key, request: &str) -> String {
        self.derive(TOKEN_LENGTH, &[b"class", &key.0, request.as_bytes()])
    }

    pub fn class_table_id(&self, class_token: &str, number: u32) -> String {
        self.derive(ID_LENGTH, &[b"class table", class_token.as_bytes(), &number.to_le_bytes()])
    }

    pub fn seat_token(&self, id: &str, key: &Key) -> String {
        self.derive(TOKEN_LENGTH, &[b"seat", id.as_bytes(), &key.0])
    }

    /// An invite has four groups of four characters.
    pub fn invite(&self, id: &str) -> String {
        in_groups(&self.derive(INVITE_LENGTH, &[b"invite", id.as_bytes()]))
    }

    /// The new token depends on the key, so someone who has only the old token cannot work it out.
    pub fn replacement_token(&self, old: &str, key: &Key) -> String {
        self.derive(TOKEN_LENGTH, &[b"replacement", old.as_bytes(), &key.0])
    }

    pub fn organiser_token(&self, key: &Key, request: &str) -> String {
        self.derive(TOKEN_LENGTH, &[b"organiser", &key.0, request.as_bytes()])
    }

    pub fn tournament_id(&self, organiser_token: &str) -> String {
        self.derive(ID_LENGTH, &[b"tournament", organiser_token.as_bytes()])
    }

    pub fn pairing_id(&self, tournament: &str, round: usize, board: usize) -> String {
        self.derive(ID_LENGTH, &[b"pairing", tournament.as_bytes(), format!("{round} {board}").as_bytes()])
    }

    /// A slip's code has three groups of four characters. `replaced` counts the player's earlier slips.
    pub fn slip_code(&self, organiser_token: &str, player: usize, replaced: u32) -> String {
        let slip = format!("{player} {replaced}");
        in_groups(&self.derive(SLIP_LENGTH, &[b"slip", organiser_token.as_bytes(), slip.as_bytes()]))
    }

    pub fn player_token(&self, typed_code: &str) -> String {
        self.derive(TOKEN_LENGTH, &[b"player", normalised(typed_code).as_bytes()])
    }

    fn derive(&self, length: usize, parts: &[&[u8]]) -> String {
        let mut hasher = Sha256::new_with_prefix(self.0);
        for part in parts {
            hasher.update((part.len() as u64).to_le_bytes());
            hasher.update(part);
        }
        to_base_32(&hasher.finalize()[..length])
    }
}

impl Hash {
    /// Tokens are long and random, so a slow or salted hash would add nothing.
    pub fn of_token(token: &str) -> Self {
        Self(to_base_32(&Sha256::digest(token)))
    }

    pub fn of_invite(typed: &str) -> Self {
        Self::of_token(&normalised(typed))
    }
}

/// The id in a table's record. The table's own id lets anyone watch, and cannot be worked out from this one.
pub fn match_id(table_id: &str) -> String {
    to_base_32(&Sha256::digest(format!("match {table_id}"))[..ID_LENGTH])
}

/// Gives a typed code one spelling: lower case, without separators, with 0 for O, and with 1 for I and L.
fn normalised(typed: &str) -> String {
    let code: String = typed.chars().filter(|character| character.is_alphanumeric()).collect();
    code.to_lowercase().replace('o', "0").replace(['i', 'l'], "1")
}

fn in_groups(code: &str) -> String {
    (0..code.len()).step_by(4).map(|start| &code[start..start + 4]).collect::<Vec<_>>().join("-")
}

fn to_base_32(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| char::from(ALPHABET[usize::from(byte % 32)])).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_invite_reads_the_same_however_it_is_typed() {
        let invite = Hash::of_invite("ab01-1xyz-0000-2345");
        for typed in ["AB01 1XYZ 0000 2345", " aboI–lxyz–OoOo–2345\n", "ab011xyz00002345"] {
            assert_eq!(Hash::of_invite(typed), invite, "{typed}");
        }
        assert_ne!(Hash::of_invite("ab01-1xyz-0000-2346"), invite);
    }

    #[test]
    fn a_known_key_gives_nothing_without_the_secret() {
        let key = Key::new(Some("aaaaaaaaaaaaaaaaaaaaaa")).unwrap();
        assert_ne!(Secret([1; 32]).seat_token("id", &key), Secret([2; 32]).seat_token("id", &key));
        assert_ne!(Secret([1; 32]).table_id(&key, ""), Secret([2; 32]).table_id(&key, ""));
    }
}
