//! As little of an HTTP client as will do, since it shares the cores with what it measures.

use std::io::Write;

use anyhow::{Context, Result, ensure};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;

pub struct Connection {
    stream: TcpStream,
    buffer: Vec<u8>,
}

impl Connection {
    pub async fn open(address: &str) -> Result<Self> {
        let stream = TcpStream::connect(address).await?;
        stream.set_nodelay(true)?;
        Ok(Self { stream, buffer: Vec::new() })
    }

    pub async fn send(&mut self, method: &str, path: &str, token: &str, body: &str) -> Result<()> {
        self.buffer.clear();
        let (length, root) = (body.len(), if path.starts_with("/admin/") { "" } else { "/v1" });
        write!(
            self.buffer,
            "{method} {root}{path} HTTP/1.1\r\nhost: x\r\nauthorization: Bearer {token}\r\ncontent-length: {length}\r\n\r\n{body}"
        )?;
        self.stream.write_all(&self.buffer).await?;
        self.buffer.clear();
        Ok(())
    }

    /// Gives the body of a success, with its chunks' sizes if it has any, and fails on anything else.
    pub async fn call(
        &mut self,
        method: &str,
        path: &str,
        token: &str,
        body: &str,
    ) -> Result<&str> {
        self.send(method, path, token, body).await?;
        let body_start = self.read_past("\r\n\r\n").await?;
        let head = str::from_utf8(&self.buffer[..body_start])?;
        let length =
            head.lines().find_map(|line| line.strip_prefix("content-length: ")).unwrap_or("0");
        let (is_success, end) =
            (head.starts_with("HTTP/1.1 2"), body_start + length.parse::<usize>()?);
        if head.contains("transfer-encoding: chunked") {
            self.read_past("\r\n0\r\n\r\n").await?;
        }
        while self.buffer.len() < end {
            self.read_more().await?;
        }
        let answer = str::from_utf8(&self.buffer[body_start..])?;
        ensure!(is_success, "{method} {path}: {answer}");
        Ok(answer)
    }

    /// Of an answer whose body is still to be read.
    pub async fn is_success(&mut self) -> Result<bool> {
        self.read_past("\r\n").await?;
        Ok(self.buffer.starts_with(b"HTTP/1.1 2"))
    }

    /// Reads until the text has come, and gives where it ends.
    pub async fn read_past(&mut self, text: &str) -> Result<usize> {
        loop {
            if let Some(start) = (self.buffer.windows(text.len()))
                .position(|window| window[0] == text.as_bytes()[0] && window == text.as_bytes())
            {
                return Ok(start + text.len());
            }
            self.read_more().await?;
        }
    }

    /// The same, and forgets what it has passed.
    pub async fn take_past(&mut self, text: &str) -> Result<()> {
        let end = self.read_past(text).await?;
        self.buffer.drain(..end);
        Ok(())
    }

    /// The same, for an answer that ends with the text and is too long to keep.
    pub async fn skip_past(&mut self, text: &str) -> Result<()> {
        while !self.buffer.ends_with(text.as_bytes()) {
            self.buffer.drain(..self.buffer.len().saturating_sub(text.len()));
            self.read_more().await?;
        }
        Ok(())
    }

    async fn read_more(&mut self) -> Result<()> {
        self.buffer.reserve(4096);
        ensure!(self.stream.read_buf(&mut self.buffer).await? > 0, "the server hung up");
        Ok(())
    }
}

/// The first text field of this name in some JSON.
pub fn field<'a>(json: &'a str, name: &str) -> Result<&'a str> {
    let (_, rest) = json
        .split_once(&format!("\"{name}\":\""))
        .with_context(|| format!("no {name} in {json}"))?;
    Ok(rest.split('"').next().unwrap_or_default())
}
