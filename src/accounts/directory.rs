//! The team's list of players, and its search by the beginning of any word of a name.

use diesel::prelude::*;
use diesel::sql_types::{BigInt, Bool, Text, Timestamptz, Uuid as SqlUuid};
use diesel_async::RunQueryDsl;
use serde::{Deserialize, Serialize};
use uuid::Uuid;

use super::player::people;
use super::{Accounts, DisplayName, ExternalId, Player, PlayerRef, Username};
use crate::db::page::Page;
use crate::db::schema::players;
use crate::db::{Conn, DbError, Sql, Time};
use crate::ids::PlayerId;

/// As the index has it, which serves only a statement that says the same in its text.
const IS_PERSON: &str = "kind IN ('guest', 'account')";

/// A place in the list of all players.
#[derive(Clone, Copy, Serialize, Deserialize, Queryable)]
pub struct Arrival(#[serde(with = "crate::db::page::recent_time")] Time, PlayerId);

/// A place in a search, which goes through the usernames and then the display names.
#[derive(Clone, Serialize, Deserialize)]
pub struct Match(Among, String, PlayerId);

#[derive(Clone, Copy, PartialEq, PartialOrd, Serialize, Deserialize)]
enum Among {
    Usernames,
    DisplayNames,
}

impl Accounts {
    pub async fn with_external_id(&self, id: &ExternalId) -> Result<Option<Player>, DbError> {
        let holder = self.db.run(async |conn| id.find(conn).await).await?;
        self.find(holder.map(PlayerRef::Id).as_ref()).await
    }

    pub async fn newest(
        &self,
        after: Option<Arrival>,
        limit: usize,
    ) -> Result<Page<Player, Arrival>, DbError> {
        let mut query = Sql::new("SELECT created_at, id FROM players WHERE ").text(IS_PERSON);
        if let Some(Arrival(time, id)) = after {
            query = query
                .text(" AND (created_at, id) < (")
                .value::<Timestamptz, _>(time)
                .text(", ")
                .value::<SqlUuid, _>(id)
                .text(")");
        }
        let query = query
            .text(" ORDER BY created_at DESC, id DESC LIMIT ")
            .value::<BigInt, _>(limit as i64 + 1);
        let list = async |conn: &mut Conn| {
            let found: Vec<Arrival> = query.giving::<(Timestamptz, SqlUuid)>().load(conn).await?;
            with_players(conn, Page::cut(found.into_iter().map(|place| (place.1, place)), limit))
                .await
        };
        self.db.run(list).await
    }

    /// Whatever the case and the accents. A player who matches in several places comes once. An id finds its player.
    pub async fn search(
        &self,
        beginning: &str,
        after: Option<Match>,
        limit: usize,
    ) -> Result<Page<Player, Match>, DbError> {
        let id = beginning.parse().ok().map(|id| PlayerRef::Id(PlayerId(id)));
        if let Some(player) = self.find(id.as_ref()).await? {
            return Ok(Page { items: vec![player], next: None });
        }
        // As `name_words` has them.
        let beginning =
            &beginning.split_whitespace().collect::<Vec<_>>().join(" ").replace('’', "'");
        let search = async |conn: &mut Conn| {
            let mut found = Vec::new();
            for among in [Among::Usernames, Among::DisplayNames] {
                if found.len() <= limit && after.as_ref().is_none_or(|after| after.0 <= among) {
                    let after = after.as_ref().filter(|after| after.0 == among);
                    found.extend(matches(conn, among, beginning, after, limit + 1).await?);
                }
            }
            with_players(conn, Page::cut(found.into_iter().map(|place| (place.2, place)), limit))
                .await
        };
        self.db.run(search).await
    }
}

async fn matches(
    conn: &mut Conn,
    among: Among,
    beginning: &str,
    after: Option<&Match>,
    most: usize,
) -> QueryResult<Vec<Match>> {
    let username = Username::key_of(beginning);
    let start = match among {
        Among::Usernames => username.clone(),
        Among::DisplayNames => DisplayName::key_of(beginning),
    };
    // Invisible characters alone would begin every name.
    if start.is_empty() {
        return Ok(Vec::new());
    }
    let end = format!("{start}{}", char::MAX);
    // The key comes from a cursor, which anyone can write.
    let (key, id) = match after {
        Some(Match(_, key, id)) => (start.clone().max(key.replace('\0', "")), *id),
        None => (start.clone(), PlayerId(Uuid::nil())),
    };
    // Of a player's places that match, only the first counts. With its limit, that subquery stays a lookup for each row.
    let query = Sql::new("SELECT words, player_id FROM name_words found WHERE is_display_name = ")
        .value::<Bool, _>(among == Among::DisplayNames)
        .text(" AND (words, player_id) > (")
        .value::<Text, _>(key)
        .text(", ")
        .value::<SqlUuid, _>(id)
        .text(") AND words < ")
        .value::<Text, _>(end)
        .text(
            " AND (is_display_name, words) = (
                SELECT is_display_name, words FROM name_words
                WHERE player_id = found.player_id AND starts_with(words, CASE WHEN is_display_name THEN ",
        )
        .value::<Text, _>(start)
        .text(" ELSE ")
        .value::<Text, _>(username)
        .text(" END) ORDER BY player_id, 1, 2 LIMIT 1) ORDER BY 1, 2 LIMIT ")
        .value::<BigInt, _>(most as i64);
    let found: Vec<(String, PlayerId)> = query.giving::<(Text, SqlUuid)>().load(conn).await?;
    Ok(found.into_iter().map(|(key, id)| Match(among, key, id)).collect())
}

async fn with_players<K>(conn: &mut Conn, ids: Page<PlayerId, K>) -> QueryResult<Page<Player, K>> {
    let found = people().filter(players::id.eq_any(&ids.items)).select(Player::as_select());
    let mut items: Vec<Player> = found.load(conn).await?;
    items.sort_by_key(|player| ids.items.iter().position(|&id| id == player.id));
    Ok(Page { items, next: ids.next })
}
