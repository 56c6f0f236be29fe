//! Puts notices into the outbox, in the statement of the change that they tell of.

use diesel::QueryResult;
use diesel_async::RunQueryDsl;

use super::Subscription;
use super::push::PushEntry;
use super::webhook::WebhookEntry;
use crate::db::{Conn, Sql};

/// Those that one change causes.
#[derive(Default)]
pub struct Notices {
    pub webhooks: Vec<WebhookEntry>,
    pub pushes: Vec<PushEntry>,
}

impl Notices {
    /// Extends a statement that changes rows and returns a `number` for each. It then also adds the
    /// notices that have one of those numbers, so a notice exists if and only if its change does.
    pub fn riding_on<'a>(
        change: Sql<'a>,
        numbered: impl IntoIterator<Item = (i32, &'a Self)>,
        subscription: &Subscription,
    ) -> Sql<'a> {
        let (mut webhooks, mut pushes) = (Vec::new(), Vec::new());
        for (number, notices) in numbered {
            webhooks.extend(notices.webhooks.iter().map(|entry| (number, entry)));
            pushes.extend(notices.pushes.iter().map(|entry| (number, entry)));
        }
        if webhooks.is_empty() && pushes.is_empty() {
            return change;
        }
        let mut sql = Sql::new("WITH changed AS (").append(change).text(")");
        let if_changed = " WHERE number = ANY (ARRAY (SELECT number FROM changed)))";
        if !webhooks.is_empty() {
            sql =
                sql.text(", hooked AS (").append(WebhookEntry::insert(&webhooks)).text(if_changed);
        }
        if !pushes.is_empty() {
            let insert = PushEntry::insert(&pushes, &subscription.push_services);
            sql = sql.text(", pushed AS (").append(insert).text(if_changed);
        }
        sql.text(" TABLE changed")
    }
}

/// For a change that is no game's, in its transaction.
pub async fn add_webhook(conn: &mut Conn, entry: &WebhookEntry) -> QueryResult<()> {
    WebhookEntry::insert(&[(0, entry)]).execute(conn).await.map(drop)
}

/// As [`add_webhook`]. It adds nothing on a server that sends no push.
pub async fn add_push(
    conn: &mut Conn,
    entry: &PushEntry,
    subscription: &Subscription,
) -> QueryResult<()> {
    PushEntry::insert(&[(0, entry)], &subscription.push_services).execute(conn).await.map(drop)
}
