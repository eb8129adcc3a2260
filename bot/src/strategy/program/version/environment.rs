//! Environment variables as part of a version. One counts if the bot's code names it.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use super::files::LARGEST_HASHED;
use super::short_hash;

/// The starts of names that differ from one terminal or login to the next. A search path is among
/// them, since what it finds shows in the files.
const OF_THE_SESSION: &[&str] = &[
    "_", "COLOR", "COLUMNS", "DBUS_", "DISPLAY", "GPG_", "HOME", "HOSTNAME", "LANG", "LC_",
    "LINES", "LOGNAME", "MAIL", "NO_COLOR", "OLDPWD", "PARLOUR_", "PATH", "PS1", "PWD", "SESSION_",
    "SHELL", "SHLVL", "SSH_", "STY", "TERM", "TMPDIR", "TMUX", "USER", "WAYLAND_", "WINDOW",
    "XAUTH", "XDG_",
];
/// A new key makes no new bot, and not even its hash is stored.
const SECRET: &[&str] = &["AUTH", "CREDENTIAL", "KEY", "PASS", "PROXY", "SECRET", "TOKEN"];
/// A shorter name turns up by chance in any library, so it is looked for only in a bot's own files.
const SHORTEST_TELLING_NAME: usize = 4;

/// A hash of each variable's value, by name.
pub(super) type Environment = BTreeMap<String, String>;

pub(super) fn current() -> Environment {
    let counts = |name: &str| {
        let name = name.to_uppercase();
        !OF_THE_SESSION.iter().any(|start| name.starts_with(start))
            && !SECRET.iter().any(|part| name.contains(part))
    };
    std::env::vars_os()
        .filter_map(|(name, value)| Some((name.into_string().ok()?, value)))
        .filter(|(name, _)| counts(name))
        .map(|(name, value)| (name, short_hash(&value)))
        .collect()
}

/// A variable that has changed since `earlier`, and that the command or one of the files names.
/// The bot's own files are those that are relative to `folder`.
pub(super) fn changed<'a>(
    earlier: &Environment,
    command: &[String],
    folder: &Path,
    files: impl Iterator<Item = &'a PathBuf>,
) -> Option<String> {
    let now = current();
    let names = now.keys().chain(earlier.keys());
    let changed: Vec<&String> = names.filter(|&name| now.get(name) != earlier.get(name)).collect();
    changed.first()?;
    let read = |file: &PathBuf| {
        let path = folder.join(file);
        path.metadata().ok().filter(|about| about.is_file() && about.len() <= LARGEST_HASHED)?;
        Some((std::fs::read(path).ok()?, file.is_relative()))
    };
    let mut texts =
        [(command.join(" ").into_bytes(), true)].into_iter().chain(files.filter_map(read));
    texts.find_map(|(text, is_own)| {
        let is_named = |name: &&&String| match name.len() {
            // A compiler may lay its strings end to end.
            SHORTEST_TELLING_NAME.. => memchr::memmem::find(&text, name.as_bytes()).is_some(),
            _ => is_own && has_word(&text, name),
        };
        changed.iter().find(is_named).copied().cloned()
    })
}

fn has_word(text: &[u8], word: &str) -> bool {
    let is_letter =
        |byte: Option<&u8>| byte.is_some_and(|&one| one.is_ascii_alphanumeric() || one == b'_');
    memchr::memmem::find_iter(text, word)
        .any(|at| !is_letter(text[..at].last()) && !is_letter(text.get(at + word.len())))
}
