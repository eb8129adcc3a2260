//! Who enters: strategies by name, and folders of submissions.

use std::fs::File;
use std::path::{Path, PathBuf};

use anyhow::Context;
use parlour_bot::strategy::ProgramSpec;
use parlour_protocol::{PlayerName, is_unprintable};

use crate::entrant::{Named, reads_input};
use crate::input;
use crate::program::{Usage, note};

/// In a submission's folder, the first of these that is there is the bot.
const MAIN_FILES: &[&str] =
    &["command.txt", "run", "run.sh", "bot.py", "main.py", "agent.py", "submission.py"];

type Guesses = (ProgramSpec, Option<ProgramSpec>);

pub struct Entry {
    pub name: PlayerName,
    pub strategy: Named,
    /// A script is guessed to read states or to be a Kaggle agent. This is the other guess.
    pub fallback: Option<Named>,
}

/// `scratch` gives a folder of its own to a submission that is only a file.
pub fn read(arguments: &[String], scratch: &Path) -> anyhow::Result<Vec<Entry>> {
    let mut field: Vec<Entry> = Vec::new();
    for argument in arguments {
        // An `=` after a `:` is the strategy's own, as in `minimax:depth=4`.
        let (name, typed) = match argument.split_once('=') {
            Some((name, typed)) if !name.contains(':') && !Path::new(argument).is_dir() => {
                (Some(name), typed)
            }
            _ => (None, argument.as_str()),
        };
        match (name, Named::read(typed)) {
            (None, Err(_)) if Path::new(typed).is_dir() => {
                for (name, (spec, fallback)) in submissions(typed.as_ref(), scratch)? {
                    field.push(Entry {
                        name: unused(&name, &field),
                        strategy: Named::Program(spec),
                        fallback: fallback.map(Named::Program),
                    });
                }
            }
            (None, Err(_)) if typed.ends_with(['/', '\\']) && !typed.contains(':') => {
                return Err(Usage(format!("there is no folder {typed}; check the path")).into());
            }
            (None, strategy) => {
                let strategy = strategy?;
                field.push(Entry {
                    name: unused(strategy.label(), &field),
                    strategy,
                    fallback: None,
                });
            }
            (Some(name), strategy) => {
                let name: PlayerName =
                    name.parse().map_err(|why| Usage(format!("in {argument:?}, {why}")))?;
                if is_taken(&name, &field) {
                    return Err(Usage(format!("two entrants are called {name}")).into());
                }
                field.push(Entry { name, strategy: strategy?, fallback: None });
            }
        }
    }
    Ok(field)
}

fn is_taken(name: &PlayerName, field: &[Entry]) -> bool {
    field.iter().any(|entry| entry.name.folded() == name.folded())
}

/// The wish as a name, with a number if another entrant has it.
fn unused(wish: &str, field: &[Entry]) -> PlayerName {
    let numbered = (1..).filter_map(|number| {
        let suffix = if number == 1 { String::new() } else { format!(" #{number}") };
        // Cut until it is a name, since one character may count as several.
        let mut stem: String = wish.chars().filter(|&one| !is_unprintable(one)).collect();
        loop {
            match format!("{stem}{suffix}").parse() {
                Ok(name) => return Some(name),
                Err(_) => _ = stem.pop()?,
            }
        }
    });
    numbered.into_iter().find(|name| !is_taken(name, field)).expect("there are numbers enough")
}

/// By name, without what systems and Python leave lying about.
fn contents(folder: &Path) -> anyhow::Result<Vec<PathBuf>> {
    let entries =
        std::fs::read_dir(folder).with_context(|| format!("cannot read {}", folder.display()))?;
    let mut paths =
        entries.map(|entry| std::path::absolute(entry?.path())).collect::<Result<Vec<_>, _>>()?;
    paths.retain(|path| !file_name(path).starts_with('.') && !file_name(path).starts_with("__"));
    paths.sort_by_key(|path| file_name(path).to_lowercase());
    Ok(paths)
}

fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

fn is_python(path: &Path) -> bool {
    path.is_file() && path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("py"))
}

fn submissions(folder: &Path, scratch: &Path) -> anyhow::Result<Vec<(String, Guesses)>> {
    let mut found = Vec::new();
    for path in contents(folder)? {
        let (name, spec) = if path.is_dir() {
            (file_name(&path), in_folder(&path))
        } else if is_python(&path) {
            let own = tempfile::tempdir_in(scratch)?.keep();
            (
                path.file_stem().unwrap_or_default().to_string_lossy().into_owned(),
                of_file(&path, own),
            )
        } else {
            note(format!("{} is left out: it is neither a folder nor a .py file", path.display()));
            continue;
        };
        match spec {
            Ok(spec) => found.push((name, spec)),
            Err(why) => note(format!("{name} is left out: {why:#}")),
        }
    }
    if found.is_empty() {
        return Err(Usage(format!(
            "{} holds no submission: a folder or a .py file for each",
            folder.display()
        ))
        .into());
    }
    Ok(found)
}

fn in_folder(folder: &Path) -> anyhow::Result<Guesses> {
    let paths = contents(folder)?;
    let named = MAIN_FILES.iter().find_map(|main| {
        paths.iter().find(|path| path.is_file() && file_name(path).eq_ignore_ascii_case(main))
    });
    let scripts: Vec<&PathBuf> = paths.iter().filter(|path| is_python(path)).collect();
    match (named, &scripts[..], &paths[..]) {
        (Some(file), ..) | (None, &[file], _) => of_file(file, folder.into()),
        // As an archive that was unpacked leaves it.
        (None, [], [inner]) if inner.is_dir() && !inner.is_symlink() => in_folder(inner),
        _ => anyhow::bail!("it has none of {}, and no single .py file", MAIN_FILES.join(", ")),
    }
}

fn of_file(file: &Path, folder: PathBuf) -> anyhow::Result<Guesses> {
    let lines = || -> anyhow::Result<Vec<String>> {
        Ok(input::lines(File::open(file)?).flatten().flatten().collect())
    };
    let mut fallback = None;
    let mut spec = match &*file_name(file).to_lowercase() {
        "command.txt" => {
            let is_command =
                |line: &String| !line.trim().is_empty() && !line.trim_start().starts_with('#');
            ProgramSpec::command(
                &lines()?.into_iter().find(is_command).context("command.txt holds no command")?,
            )?
        }
        "run" => ProgramSpec::of(vec![file.into()]),
        "run.sh" => ProgramSpec::of(vec!["sh".into(), file.into()]),
        _ => {
            let mut guesses = [ProgramSpec::kaggle(file), ProgramSpec::python(file)];
            guesses.rotate_left(usize::from(lines()?.iter().any(|line| reads_input(line))));
            let [likelier, mut other] = guesses;
            other.folder = Some(folder.clone());
            fallback = Some(other);
            likelier
        }
    };
    spec.folder = Some(folder);
    Ok((spec, fallback))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_wish_is_cut_to_a_name_however_its_characters_count() {
        assert_eq!(unused(&"x".repeat(40), &[]).as_str(), "x".repeat(32));
        // Each of these is two characters in a name.
        assert_eq!(unused(&"\u{9DF}".repeat(40), &[]).as_str(), "\u{9AF}\u{9BC}".repeat(16));
        assert_eq!(unused("\n", &[]).as_str(), "#2");
    }
}
