//! The sockets that the server listens on.

use std::net::TcpListener;

use anyhow::Context;

/// The connections that may wait to be accepted. After a restart, every stream comes back at once.
const BACKLOG: i32 = 4096;

pub fn listen(address: &str, flag: &str) -> anyhow::Result<TcpListener> {
    // Platforms give the port in a variable, and often run no shell that would expand it.
    let mut address = address.trim().replace("${PORT}", "$PORT");
    if address.contains("$PORT") {
        let port = std::env::var("PORT").ok().filter(|port| !port.is_empty());
        address = address.replace(
            "$PORT",
            port.with_context(|| format!("{flag} has $PORT, but PORT is not set"))?.trim(),
        );
    }
    let listener = TcpListener::bind(&address).with_context(|| {
        format!("cannot listen on {address}; choose another address with {flag}")
    })?;
    // Listening again only lengthens the queue, from the standard library's 128.
    rustix::net::listen(&listener, BACKLOG)?;
    Ok(listener)
}
