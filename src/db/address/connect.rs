//! Tries each host and each of its addresses. The driver can do that too, but its time-out ends with
//! the TCP handshake, and it always begins with the first host. A frozen primary would stop a failover.

use std::net::IpAddr;
use std::sync::atomic::Ordering;
use std::time::Duration;

use anyhow::Context;
use diesel_async::SimpleAsyncConnection;
use rand::seq::SliceRandom;
use tokio::time::timeout;
use tokio_postgres::config::{LoadBalanceHosts, SslMode};
use tokio_postgres::tls::MakeTlsConnect;
use tokio_postgres::{CancelToken, Client, Socket};
use tokio_postgres_rustls::MakeRustlsConnect;

use super::read::NETWORK_TIMEOUT;
use super::{Address, Server};
use crate::db::{Conn, DbError};

type Link =
    tokio_postgres::Connection<Socket, <MakeRustlsConnect as MakeTlsConnect<Socket>>::Stream>;

impl Address {
    pub async fn connect(&self) -> Result<Conn, DbError> {
        let (client, link) = self.reach().await?;
        let set_up = async {
            let mut conn = Conn::try_from_client_and_connection(client, link).await?;
            if let Some(sql) = self.entering_schema() {
                conn.batch_execute(&sql).await?;
            }
            Ok(conn)
        };
        let conn = timeout(self.connect_timeout(), set_up)
            .await
            .context("the connection timed out")
            .flatten();
        conn.map_err(|error| DbError::Unavailable(format!("{error:#}")))
    }

    /// For `COPY`, which diesel-async lacks.
    pub(crate) async fn bare_client(&self) -> anyhow::Result<Client> {
        let (client, link) = self.reach().await?;
        // Its failure shows as that of the client's next request.
        tokio::spawn(link);
        if let Some(sql) = self.entering_schema() {
            client.batch_execute(&sql).await?;
        }
        Ok(client)
    }

    pub(crate) async fn cancel(&self, query: CancelToken) -> Result<(), tokio_postgres::Error> {
        query.cancel_query(self.tls.clone()).await
    }

    fn connect_timeout(&self) -> Duration {
        self.config.get_connect_timeout().copied().unwrap_or(NETWORK_TIMEOUT)
    }

    fn entering_schema(&self) -> Option<String> {
        self.schema
            .as_deref()
            .map(|schema| format!("SET search_path = {}", crate::db::quoted(schema)))
    }

    async fn reach(&self) -> Result<(Client, Link), DbError> {
        let mut order: Vec<usize> = (0..self.servers.len()).collect();
        if self.config.get_load_balance_hosts() == LoadBalanceHosts::Random {
            order.shuffle(&mut rand::rng());
        } else {
            order.rotate_left(self.last_reached.load(Ordering::Relaxed));
        }
        let mut failures = Vec::new();
        for index in order {
            let server = &self.servers[index];
            let ips = self.resolve(server).await.unwrap_or_else(|error| {
                failures.push((server, error));
                Vec::new()
            });
            for ip in ips {
                let attempt = self.connect_to(server, ip);
                match timeout(self.connect_timeout(), attempt)
                    .await
                    .context("the connection timed out")
                {
                    Ok(Ok(connected)) => {
                        self.last_reached.store(index, Ordering::Relaxed);
                        return Ok(connected);
                    }
                    Ok(Err(error)) | Err(error) => failures.push((server, error)),
                }
            }
        }
        Err(self.explain(&failures))
    }

    /// A socket has no IP address.
    async fn resolve(&self, server: &Server) -> anyhow::Result<Vec<Option<IpAddr>>> {
        if server.is_socket() || server.ip.is_some() {
            return Ok(vec![server.ip]);
        }
        let found = timeout(
            self.connect_timeout(),
            tokio::net::lookup_host((server.host.as_str(), server.port)),
        );
        Ok(found
            .await
            .context("looking the host up timed out")??
            .map(|found| Some(found.ip()))
            .collect())
    }

    async fn connect_to(
        &self,
        server: &Server,
        ip: Option<IpAddr>,
    ) -> anyhow::Result<(Client, Link)> {
        let mut config = self.config.clone();
        config.host(&server.host).port(server.port);
        // As in libpq, a Unix socket is never encrypted.
        match ip {
            Some(ip) => config.hostaddr(ip),
            None => config.ssl_mode(SslMode::Disable),
        };
        Ok(config.connect(self.tls.clone()).await?)
    }

    fn explain(&self, failures: &[(&Server, anyhow::Error)]) -> DbError {
        let explain = |(server, error): &(&Server, anyhow::Error)| match self.servers.len() {
            1 => format!("{error:#}"),
            _ => format!("{server}: {error:#}"),
        };
        let mut causes: Vec<String> = failures.iter().map(explain).collect();
        causes.dedup();
        DbError::Unavailable(causes.join("; "))
    }
}
