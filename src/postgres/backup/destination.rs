//! Where a backup's bytes go: into a file that appears only once it is whole, or through a stream.

use std::fs::{self, File, Permissions};
use std::io::{self, ErrorKind, IsTerminal};
use std::os::fd::AsFd;
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

pub enum Destination {
    File {
        draft: NamedTempFile,
        path: PathBuf,
    },
    /// Standard output, a pipe or a device.
    Stream(File),
}

/// Whether this is `-`, or another name for standard output, such as `/dev/stdout`.
pub fn is_standard_output(path: &Path) -> bool {
    let identity = |file: fs::Metadata| (file.dev(), file.ino());
    let ours = standard_output().and_then(|file| file.metadata()).map(identity);
    path == "-"
        || matches!((ours, fs::metadata(path)), (Ok(ours), Ok(named)) if ours == (named.dev(), named.ino()))
}

fn standard_output() -> io::Result<File> {
    Ok(io::stdout().as_fd().try_clone_to_owned()?.into())
}

impl Destination {
    pub fn open(path: &Path) -> io::Result<Self> {
        if is_standard_output(path) {
            return Self::stream(standard_output()?);
        }
        match fs::metadata(path) {
            Ok(found) if !found.is_file() => Self::stream(File::options().write(true).open(path)?),
            Err(error) if error.kind() != ErrorKind::NotFound => Err(error),
            _ => {
                let path = behind_links(std::path::absolute(path)?)?;
                Ok(Self::File { draft: NamedTempFile::new_in(directory_of(&path))?, path })
            }
        }
    }

    fn stream(stream: File) -> io::Result<Self> {
        if stream.is_terminal() {
            return Err(io::Error::other("it is a terminal; redirect it, or name a file"));
        }
        // A shell makes the file of `backup - > FILE` readable by all. Only its owner may change that.
        let file = stream.metadata()?;
        if file.is_file() && file.uid() == rustix::process::geteuid().as_raw() {
            stream.set_permissions(Permissions::from_mode(0o600))?;
        }
        Ok(Self::Stream(stream))
    }

    pub fn file(&self) -> &File {
        match self {
            Self::File { draft, .. } => draft.as_file(),
            Self::Stream(stream) => stream,
        }
    }

    /// Once this returns, a backup in a file outlasts a crash.
    pub fn finish(self) -> io::Result<()> {
        if self.file().metadata()?.is_file() {
            self.file().sync_all()?;
        }
        let Self::File { draft, path } = self else { return Ok(()) };
        draft.persist(&path)?;
        File::open(directory_of(&path))?.sync_all()
    }
}

fn directory_of(path: &Path) -> &Path {
    path.parent().unwrap_or(path)
}

/// Unlike `canonicalize`, this follows a link whose target does not exist yet. A circle of links has
/// already been refused by `metadata`.
fn behind_links(mut path: PathBuf) -> io::Result<PathBuf> {
    while path.is_symlink() {
        path = directory_of(&path).join(fs::read_link(&path)?);
    }
    Ok(path)
}
