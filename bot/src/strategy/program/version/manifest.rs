//! All that one version of a program has been seen to depend on.

use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::environment::{self, Environment};
use super::files::FILES;

/// Its paths are relative to the program's folder if they lie within that, so the folder may move.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Manifest {
    pub version: String,
    /// A hash of the command, which may hold a secret.
    pub command: String,
    pub environment: Environment,
    /// The hash of each file that it has loaded, and none for one that it looked for in vain.
    pub inputs: BTreeMap<PathBuf, Option<String>>,
    /// Files that it has made.
    pub outputs: BTreeSet<PathBuf>,
    /// Files that it found, read, and opened for writing. The hash is of what it left there, and is
    /// unknown from its first change until the run has ended.
    pub updated: BTreeMap<PathBuf, Option<String>>,
    /// Why it may depend on more than this.
    pub doubt: Option<String>,
}

impl Manifest {
    pub fn knows(&self, file: &Path) -> bool {
        self.inputs.contains_key(file) || self.is_written(file)
    }

    pub fn is_written(&self, file: &Path) -> bool {
        self.updated.contains_key(file) || file.ancestors().any(|name| self.outputs.contains(name))
    }

    /// Moves a file from the inputs to those that the program writes.
    pub fn note_written(&mut self, file: PathBuf, was_read: bool) {
        match self.inputs.remove(&file) {
            Some(hash @ Some(_)) if was_read => drop(self.updated.insert(file, hash)),
            _ if self.is_written(&file) => {}
            _ => drop(self.outputs.insert(file)),
        }
    }

    /// Something that is no longer as this version had it, in words.
    pub fn difference(&self, command: &[String], folder: &Path) -> io::Result<Option<String>> {
        if self.command != super::short_hash(&command) {
            return Ok(Some("its command".into()));
        }
        // Its own files, which are relative, are the likeliest to have changed.
        let (own, others): (Vec<_>, _) =
            self.inputs.iter().partition(|(file, _)| file.is_relative());
        for (file, hash) in own.into_iter().chain(others) {
            if FILES.hash(&folder.join(file))? != *hash {
                return Ok(Some(file.display().to_string()));
            }
        }
        for (file, left) in &self.updated {
            // Deleting a cache changes nothing.
            if FILES
                .hash(&folder.join(file))?
                .zip(left.as_ref())
                .is_some_and(|(now, left)| now != *left)
            {
                return Ok(Some(file.display().to_string()));
            }
        }
        let variable = environment::changed(&self.environment, command, folder, self.inputs.keys());
        Ok(variable.map(|name| format!("${name}")))
    }
}
