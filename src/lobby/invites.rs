//! A game that anyone who has its code may join.

use rand::seq::IndexedRandom;
use uuid::Uuid;

use super::{IdempotencyKey, Lobby, LobbyError, Settings};
use crate::games::{Facts, GameError, GameView, NewGame, Origin, StoredGame};
use crate::rules::{Side, Status};

/// Crockford's base 32, which has no letter that looks like a digit.
const ALPHABET: &[u8] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const CODE_LENGTH: usize = 10;

pub struct InviteCode(String);

impl InviteCode {
    /// Reads any letter case, skips spaces and dashes, and takes O for 0, and I or L for 1.
    pub fn new(typed: &str) -> Option<Self> {
        let meant = |c: char| match c.to_ascii_uppercase() {
            'O' => '0',
            'I' | 'L' => '1',
            other => other,
        };
        let code: String =
            typed.chars().filter(|&c| c != '-' && !c.is_whitespace()).map(meant).collect();
        (code.len() == CODE_LENGTH && code.bytes().all(|byte| ALPHABET.contains(&byte)))
            .then_some(Self(code))
    }

    fn random() -> Self {
        let symbol = |_| ALPHABET.choose(&mut rand::rng()).copied().map(char::from);
        Self((0..CODE_LENGTH).filter_map(symbol).collect())
    }
}

impl Lobby {
    pub async fn invite(
        &self,
        host: Uuid,
        settings: Settings,
        key: Option<&IdempotencyKey>,
    ) -> Result<GameView, LobbyError> {
        self.seat(host, key, async |tx, host| {
            let new = NewGame {
                origin: Origin::Invite,
                host,
                invite_code: Some(InviteCode::random().0),
                turn_seconds: settings.turn_seconds,
                first: settings.first_shot.side(),
            };
            Ok(tx.create(new).await?)
        })
        .await
    }

    pub async fn preview_invite(&self, code: &InviteCode) -> Result<Facts, LobbyError> {
        let stored = self.games.by_invite(&code.0).await?;
        ensure_open(&stored)?;
        Ok(stored.facts)
    }

    pub async fn accept_invite(
        &self,
        code: &InviteCode,
        player: Uuid,
    ) -> Result<GameView, LobbyError> {
        let id = self.games.by_invite(&code.0).await?.facts.id;
        self.seat(player, None, async |tx, visitor| {
            tx.change(id, |stored| match stored.side_of(player) {
                Ok(Side::Host) => Err(LobbyError::OwnInvite),
                Ok(Side::Visitor) => Ok(()),
                Err(_) => ensure_open(stored).map(|()| stored.seat_visitor(visitor)),
            })
            .await
        })
        .await
    }
}

fn ensure_open(stored: &StoredGame) -> Result<(), LobbyError> {
    match stored.game.status() {
        Status::Waiting => Ok(()),
        _ if stored.facts.visitor.is_some() => Err(LobbyError::InviteTaken),
        _ => Err(GameError::NotFound.into()),
    }
}
