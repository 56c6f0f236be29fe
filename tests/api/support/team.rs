//! The team's backend and staff.

use std::process::Command;

use super::{Battle, Client, Process, Seat, TestServer, Value, json, program, succeeds};

pub const ADMIN_KEY: &str = "0123456789abcdef0123456789abcdef";
pub const WITH_KEY: [&str; 2] = ["--admin-key", ADMIN_KEY];

impl Process {
    pub fn team(&self) -> Client {
        self.anonymous().with_token(ADMIN_KEY)
    }

    /// A player of the team's own accounts.
    pub async fn member(&self, external_id: &str) -> Client {
        let session =
            self.team().post("/admin/v1/sessions", json!({"external_id": external_id})).await;
        self.anonymous().with_session(session.created())
    }
}

impl TestServer {
    /// The program, on this server's database.
    pub fn command(&self, args: &[&str]) -> Command {
        let mut command = program();
        command.args(args).env("DATABASE_URL", self.database.url());
        command
    }

    pub async fn staff(&self, name: &str, role: &str) -> Client {
        let key = succeeds(self.command(&["staff", "add", name, "--role", role])).await;
        self.anonymous().with_token(&key)
    }
}

impl Client {
    /// Where the team finds this player.
    pub fn admin_path(&self, rest: &str) -> String {
        format!("/admin/v1/players/{}{rest}", self.id())
    }

    /// A game in which neither has placed, and `first` shoots first.
    pub async fn arrange(&self, first: &Client, second: &Client, mut terms: Value) -> Battle {
        terms["players"] = json!([first.id(), second.id()]);
        terms["first_player"] = first.id().into();
        let game = self.post("/admin/v1/games", terms).await.created();
        Battle { first: Seat::new(first, &game), second: Seat::new(second, &game) }
    }
}

impl Seat {
    /// Where the team finds this game.
    pub fn admin_path(&self, rest: &str) -> String {
        format!("/admin{}{rest}", self.path)
    }
}
