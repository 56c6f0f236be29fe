//! Reads files that an operator names, with a bound, since such a file can be of any size or endless.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

/// Far more than a list of words, of providers or of certificates needs.
const MOST_BYTES: u64 = 2 << 20;

pub fn read_text(file: impl AsRef<Path>) -> io::Result<String> {
    let mut bytes = Vec::new();
    File::open(file)?.take(MOST_BYTES + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > MOST_BYTES {
        return Err(io::Error::other("it is over 2 MiB"));
    }
    String::from_utf8(bytes).map_err(|_| io::Error::other("it is not UTF-8"))
}
