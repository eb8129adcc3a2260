//! What `exec:` and `kaggle:` run.

use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use parlour_protocol::Game;
use sha2::{Digest, Sha256};

use crate::strategy::SpecError;

const KAGGLE_ADAPTER: &str = include_str!("kaggle.py");
const SCRIPTS: &[&str] =
    &["jar", "jl", "js", "lua", "mjs", "php", "pl", "py", "r", "rb", "sh", "ts"];

/// How to run a program, and what to ask of it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct ProgramSpec {
    /// The program and its arguments. No shell comes between.
    pub words: Vec<OsString>,
    /// Where it runs, if not where we do.
    pub folder: Option<PathBuf>,
    /// What its standard error is logged under.
    pub name: String,
    /// The games that it may play. Of several, it is taken to play those whose samples it answers.
    pub games: Vec<Game>,
    /// How often it is asked again for one decision, before it forfeits.
    pub retries: usize,
    /// How long it may take to start and to answer the sample.
    pub startup: Duration,
}

impl ProgramSpec {
    /// Reads `exec:COMMAND` or `kaggle:FILE`. None for any other strategy.
    pub fn read(typed: &str) -> Option<Result<Self, SpecError>> {
        let (kind, rest) = typed.trim_start_matches('\u{FEFF}').split_once(':')?;
        match &*kind.trim().to_lowercase() {
            "exec" => Some(Self::command(rest)),
            "kaggle" if Path::new(rest.trim()).is_file() => {
                Some(Ok(Self::kaggle(rest.trim().as_ref())))
            }
            "kaggle" => {
                Some(Err(SpecError(format!("there is no file {:?}; check the path", rest.trim()))))
            }
            _ => None,
        }
    }

    /// Splits a command as a shell would.
    pub fn command(typed: &str) -> Result<Self, SpecError> {
        let advice = "close it, or put double quotes round a path that has an apostrophe";
        let words = split(typed.trim())
            .map_err(|why| SpecError(format!("in {typed:?}: {why}; {advice}")))?;
        if words.is_empty() {
            return Err(SpecError(r#"exec: needs a command, like "exec:python3 mine.py""#.into()));
        }
        Ok(Self::of(words.into_iter().map(OsString::from).collect()))
    }

    /// A Python script, which is run unbuffered.
    pub fn python(file: &Path) -> Self {
        Self::of(vec![python(), "-u".into(), file.into()])
    }

    /// A Kaggle ConnectX agent.
    pub fn kaggle(file: &Path) -> Self {
        let words = vec![python(), "-c".into(), KAGGLE_ADAPTER.into(), file.into()];
        Self { games: vec![Game::ConnectFour], ..Self::of(words) }
    }

    /// A program with its arguments.
    pub fn of(words: Vec<OsString>) -> Self {
        let games = Game::KNOWN.to_vec();
        let mut spec = Self {
            words,
            folder: None,
            name: String::new(),
            games,
            retries: 0,
            startup: Duration::from_secs(30),
        };
        let program = spec.words.first().map(PathBuf::from);
        let file = spec.script().map(PathBuf::from).or(program).unwrap_or_default();
        spec.name = file.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        spec
    }

    /// What an interpreter is given to run. Other files may be the program's own output.
    fn script(&self) -> Option<&OsString> {
        self.words.iter().skip(1).find(|word| is_script(word.as_ref()) && *word != KAGGLE_ADAPTER)
    }

    /// A hash of the program's file and of its arguments; with a folder, of the scripts there too.
    pub fn version(&self) -> String {
        let folder = self.folder.clone().unwrap_or_default();
        let main = self.script().or(self.words.first()).cloned().unwrap_or_default();
        let file = Some(folder.join(&main))
            .filter(|path| path.is_file())
            .or_else(|| which::which(&main).ok());
        let beside = self.folder.iter().flat_map(std::fs::read_dir).flatten().flatten();
        let mut beside: Vec<PathBuf> =
            beside.map(|entry| entry.path()).filter(|path| is_script(path)).collect();
        beside.sort();
        let mut hash = Sha256::new();
        for path in file.iter().chain(&beside) {
            hash.update(Sha256::digest(std::fs::read(path).unwrap_or_default()));
        }
        for word in
            self.words.iter().skip(1).filter(|&word| *word != main && word != KAGGLE_ADAPTER)
        {
            hash.update(Sha256::digest(word.as_encoded_bytes()));
        }
        hex::encode(&hash.finalize()[..4])
    }

    pub(super) fn to_command(&self) -> Command {
        let program = Path::new(self.words.first().map_or("".as_ref(), OsString::as_os_str));
        // Systems differ on whether `./bot` is looked for in the new folder or the old.
        let in_folder = self.folder.as_ref().filter(|_| program.components().count() > 1);
        let program = in_folder
            .and_then(|folder| std::path::absolute(folder.join(program)).ok())
            .unwrap_or(program.into());
        // Windows would find neither a `.cmd` by its stem, nor Python by this name.
        let program = match program.to_str() {
            Some("python3") if cfg!(windows) => python().into(),
            _ if cfg!(windows) => which::which(&program).unwrap_or(program),
            _ => program,
        };
        let mut command = Command::new(program);
        command.args(self.words.iter().skip(1)).env("PYTHONUTF8", "1");
        command.env_remove("PARLOUR_TOKEN").env_remove("PARLOUR_JOIN_KEY");
        self.folder.as_ref().map(|folder| command.current_dir(folder));
        command
    }

    pub(super) fn cannot_run(&self, why: &io::Error) -> String {
        let program = Path::new(self.words.first().map_or("".as_ref(), OsString::as_os_str));
        let is_here = self.folder.clone().unwrap_or_default().join(program).is_file();
        let advice = match why.kind() {
            _ if program.extension().is_some_and(|extension| extension == "py") => {
                format!(r#"try "exec:python3 {}""#, program.display())
            }
            io::ErrorKind::NotFound if !is_here => "install it, or give its path".into(),
            io::ErrorKind::NotFound if program.components().count() == 1 => {
                format!("for the file here, write ./{}", program.display())
            }
            _ => "make it executable, or put its interpreter before it".into(),
        };
        format!("cannot run {program:?}: {why}; {advice}")
    }
}

/// On Windows a backslash is part of a path, and escapes nothing but a double quote.
fn split(command: &str) -> Result<Vec<String>, shell_words::ParseError> {
    #[cfg(windows)]
    return Ok(winsplit::split(command));
    #[cfg(not(windows))]
    shell_words::split(command)
}

fn is_script(path: &Path) -> bool {
    path.extension()
        .is_some_and(|extension| SCRIPTS.iter().any(|known| extension.eq_ignore_ascii_case(known)))
}

fn python() -> OsString {
    // On Windows, the last two may only lead to the Store.
    let names: &[&str] =
        if cfg!(windows) { &["py", "python", "python3"] } else { &["python3", "python"] };
    let usual = || names.iter().find(|name| which::which(name).is_ok()).unwrap_or(&names[0]).into();
    std::env::var_os("PARLOUR_PYTHON").unwrap_or_else(usual)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_version_follows_the_programs_sources_and_not_its_output() {
        let folder = tempfile::tempdir().unwrap();
        let mut spec = ProgramSpec::command("python3 bot.py calls.log").unwrap();
        spec.folder = Some(folder.path().into());
        let after_writing = |file, text| {
            std::fs::write(folder.path().join(file), text).unwrap();
            spec.version()
        };
        let first = after_writing("bot.py", "1");
        assert_eq!((after_writing("calls.log", "1"), &*spec.name), (first.clone(), "bot"));
        assert_ne!(after_writing("search.py", "1"), first);
        assert_ne!(spec.version(), after_writing("bot.py", "2"));
    }
}
