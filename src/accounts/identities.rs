//! Signing in through an identity provider, and linking a player to one.

use diesel::prelude::*;
use diesel_async::RunQueryDsl;

use super::outsiders::{OutsideId, lock_id, promote_guest};
use super::player::present;
use super::sessions::{OwnSession, end, live};
use super::{AccountError, Accounts, Caller, Newcomer, Password, Player, Session};
use crate::db::schema::{identities, players, sessions};
use crate::db::{Conn, DbError, Time, now};
use crate::identity::{Identity, Providers};
use crate::ids::PlayerId;

#[derive(Queryable, Selectable)]
#[diesel(table_name = identities)]
pub struct Link {
    pub provider: String,
    pub issuer: String,
    pub subject: String,
    pub linked_at: Time,
    /// When a new password or a reset made it stop signing the player in.
    pub voided_at: Option<Time>,
}

impl Link {
    pub fn is_valid(&self) -> bool {
        self.voided_at.is_none()
    }
}

impl OutsideId for Identity {
    fn lock_name(&self) -> String {
        let (issuer, subject) = self.key();
        format!("{issuer}\n{subject}")
    }

    async fn holder(&self, conn: &mut Conn) -> Result<Option<PlayerId>, AccountError> {
        let row = identities::table.find(self.key());
        let row = row.select((identities::player_id, identities::voided_at.is_not_null()));
        match row.first(conn).await.optional()? {
            Some((_, true)) => Err(AccountError::VoidIdentity),
            found => Ok(found.map(|(player, _)| player)),
        }
    }

    async fn give_to(&self, conn: &mut Conn, player: PlayerId) -> QueryResult<()> {
        let (issuer, subject) = self.key();
        let row = (
            identities::issuer.eq(issuer),
            identities::subject.eq(subject),
            identities::player_id.eq(player),
            identities::provider.eq(self.provider()),
        );
        diesel::insert_into(identities::table).values(row).execute(conn).await.map(drop)
    }
}

/// Stored for a session that is older than the record of which provider signed it in.
const ANY_PROVIDER: &str = "any provider";

impl Accounts {
    pub async fn sign_in_as(
        &self,
        identity: &Identity,
        guest_token: Option<&str>,
    ) -> Result<Session, AccountError> {
        let newcomer = Newcomer { guest_token, ..Newcomer::default() };
        let sign_in = async |conn: &mut Conn| -> Result<_, AccountError> {
            let started = self.sign_in_outsider(conn, identity, newcomer).await?;
            let session = diesel::update(sessions::table.find(started.session.id));
            session.set(sessions::provider.eq(identity.provider())).execute(conn).await?;
            Ok(started)
        };
        Ok(self.committed(self.db.transaction(sign_in).await?))
    }

    /// A guest becomes an account, and keeps its session.
    pub async fn link(
        &self,
        caller: Caller,
        identity: &Identity,
        current: Option<Password>,
    ) -> Result<(), AccountError> {
        let (player, hash) = self.with_hash(caller.id()).await?;
        if player.has_password {
            self.check_current(current.ok_or(AccountError::PasswordNeeded)?, hash.as_deref())
                .await?;
        }
        let link = async |conn: &mut Conn| {
            lock_id(conn, identity).await?;
            let (locked, locked_hash, session) = lock_caller(conn, caller).await?;
            if locked.has_password && locked_hash != hash {
                return Err(AccountError::PasswordNeeded);
            }
            // A void identity is nobody's, so whoever has its token can link it.
            let row = identities::table.find(identity.key());
            diesel::delete(row.filter(identities::voided_at.is_not_null())).execute(conn).await?;
            let holder = identity.holder(conn).await?;
            if holder == Some(locked.id) {
                return Ok(());
            }
            if !locked.has_password {
                session.ensure_fresh(&locked)?;
            }
            let has_provider = (links(conn, locked.id).await?.iter())
                .any(|link| link.is_valid() && link.provider == identity.provider());
            match holder {
                Some(_) => return Err(AccountError::IdentityTaken),
                None if has_provider => return Err(AccountError::ProviderLinked),
                None => identity.give_to(conn, locked.id).await?,
            }
            if locked.guest {
                promote_guest(conn, locked.id).await?;
            }
            Ok(())
        };
        self.db.transaction(link).await
    }

    /// Ends the other sessions that the identity signed in. Forgets the provider's void identities too,
    /// and says whether there was any of either kind. One whose issuer is no longer configured is no way in.
    pub async fn unlink(
        &self,
        caller: Caller,
        provider: &str,
        configured: &Providers,
    ) -> Result<bool, AccountError> {
        let unlink = async |conn: &mut Conn| {
            let (player, _, session) = lock_caller(conn, caller).await?;
            let (unwanted, others): (Vec<_>, Vec<_>) = links(conn, player.id)
                .await?
                .into_iter()
                .partition(|link| link.provider.eq_ignore_ascii_case(provider));
            let Some(Link { provider, .. }) = unwanted.first() else { return Ok(None) };
            session.ensure_fresh(&player)?;
            let is_way_in = |link: &Link| link.is_valid() && configured.has_issuer(&link.issuer);
            let has_another = player.has_password || others.iter().any(is_way_in);
            if unwanted.iter().any(is_way_in) && !has_another {
                return Err(AccountError::LastWayIn);
            }
            let rows = of_player(player.id).filter(identities::provider.eq(provider));
            diesel::delete(rows).execute(conn).await?;
            let signed_in = live()
                .filter(sessions::player_id.eq(player.id))
                .filter(sessions::provider.eq_any([provider, ANY_PROVIDER]))
                .filter(sessions::id.ne(caller.session()));
            let signed_in = signed_in.select(sessions::id).load(conn).await?;
            Ok(Some(end(conn, signed_in).await?))
        };
        let ended = self.db.transaction(unlink).await?;
        Ok(ended.inspect(|ended| self.note_ended(ended)).is_some())
    }

    /// The void ones too.
    pub async fn links(&self, player: PlayerId) -> Result<Vec<Link>, DbError> {
        self.db.run(async |conn| links(conn, player).await).await
    }
}

/// With the password's hash. It fails if the session has ended, as it has if the team stepped in.
async fn lock_caller(
    conn: &mut Conn,
    caller: Caller,
) -> Result<(Player, Option<String>, OwnSession), AccountError> {
    let row = present().find(caller.id()).select((Player::as_select(), players::password_hash));
    let row = row.for_no_key_update().get_result(conn).await.optional()?;
    let session = OwnSession::of(conn, caller).await?;
    let ((player, hash), session) = row.zip(session).ok_or(AccountError::InvalidToken)?;
    Ok((player, hash, session))
}

#[diesel::dsl::auto_type(no_type_alias)]
fn of_player(player: PlayerId) -> _ {
    identities::table.filter(identities::player_id.eq(player))
}

async fn links(conn: &mut Conn, player: PlayerId) -> QueryResult<Vec<Link>> {
    let in_order = of_player(player).order((identities::provider, identities::linked_at));
    in_order.select(Link::as_select()).load(conn).await
}

/// The player's row must be locked. Gives the providers of all the player's identities, which are now void.
pub(super) async fn void_all(conn: &mut Conn, player: PlayerId) -> QueryResult<Vec<String>> {
    let valid = of_player(player).filter(identities::voided_at.is_null());
    diesel::update(valid).set(identities::voided_at.eq(now().nullable())).execute(conn).await?;
    let mut providers: Vec<_> =
        links(conn, player).await?.into_iter().map(|link| link.provider).collect();
    providers.dedup();
    Ok(providers)
}
