//! What a supervisor reports of a bot's use of files: a mark, and then a line of JSON for each use.

use std::fs::Metadata;
use std::path::{Path, PathBuf};
use std::time::{Duration, UNIX_EPOCH};

use serde::{Deserialize, Serialize};

/// A log's first byte, while the log is whole.
#[cfg(target_os = "linux")]
pub const TRACED: u8 = b'+';
/// Its first byte where the bot could not be traced, or not to the end.
pub const UNTRACED: u8 = b'-';

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Access {
    /// It read or ran a file, or tried to where there was none.
    Read(PathBuf, Option<Stamp>),
    /// It asked whether a file is there, or how old that is, as `make` does.
    Probe(PathBuf, Option<Stamp>),
    /// It opened a file for writing, or renamed or deleted it.
    Write(PathBuf),
    /// It connected to a service at this address.
    Connect(String),
    /// It did something that fails while it is traced.
    NeedsPrivilege,
    /// Some of its uses are unknown.
    Untraced,
}

/// Changes whenever a file's content does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Stamp {
    pub length: u64,
    /// Since 1970.
    pub modified: Duration,
    /// The time of the inode's last change, which no program can set back.
    changed: (i64, i64),
}

impl Stamp {
    pub fn of(about: &Metadata) -> Self {
        #[cfg(unix)]
        let changed = {
            use std::os::unix::fs::MetadataExt;
            (about.ctime(), about.ctime_nsec())
        };
        #[cfg(not(unix))]
        let changed = (0, 0);
        let modified = about.modified().ok().and_then(|time| time.duration_since(UNIX_EPOCH).ok());
        Self { length: about.len(), modified: modified.unwrap_or_default(), changed }
    }

    /// None if there is no such file.
    pub fn at(path: &Path) -> Option<Self> {
        path.metadata().ok().filter(Metadata::is_file).as_ref().map(Self::of)
    }
}
