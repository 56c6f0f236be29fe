//! The program as an ordinary user runs it in a shell, with a default data directory of the test's own.

use std::os::unix::fs::{MetadataExt, chown};
use std::path::{Path, PathBuf};
use std::process::Command;

use tempfile::TempDir;

use super::{as_owner_of, postgres, program, program_at, scratch_dir};

pub struct AtHome(TempDir);

impl AtHome {
    /// Root's default directory is the machine's own, so under root another user runs the program.
    pub fn new() -> Self {
        let home = Self(scratch_dir());
        let owner = postgres().data_dir().join("postgres").metadata().unwrap();
        chown(home.path(), Some(owner.uid()), None).unwrap();
        // That user may be unable to enter the build directory.
        // `cp` writes the copy, since a file that this process had open could be busy when it is run.
        let copy = Command::new("cp").arg(program().get_program()).arg(home.binary()).status();
        assert!(copy.unwrap().success());
        home
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    fn binary(&self) -> PathBuf {
        self.path().join("hiddenfleet")
    }

    pub fn program(&self) -> Command {
        let mut command = program_at(self.binary());
        command.env("HOME", self.path()).env_remove("XDG_DATA_HOME");
        command.env_remove("HIDDENFLEET_POSTGRES_PINNED");
        command.env("HIDDENFLEET_POSTGRES_BIN", postgres().bin_dir());
        as_owner_of(postgres().data_dir(), &mut command);
        command
    }
}
