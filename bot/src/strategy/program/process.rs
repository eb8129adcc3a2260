//! A child process that is spoken to in lines, and that leaves nothing behind.

use std::collections::VecDeque;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{Command, Stdio};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use parlour_protocol::is_unprintable;
use process_wrap::std::{ChildWrapper, CommandWrap};

pub(super) const LONGEST_ANSWER: usize = 64 * 1024;
const LONGEST_LOG_LINE: usize = 400;
const LAST_LINES_KEPT: usize = 8;
const LINES_LOGGED_A_SECOND: u32 = 50;
/// How long its last words get to arrive, and how long it gets to end by itself.
const GRACE: Duration = Duration::from_millis(200);

pub(super) enum Heard {
    Line(String),
    EndlessLine,
    Nothing,
    /// In these words.
    Ended(String),
}

/// Shared, so that it can be ended while a thread is waiting for its answer.
pub(super) struct Handle {
    /// None once it has been ended.
    child: Mutex<Option<Box<dyn ChildWrapper>>>,
    input: Mutex<Option<Sender<String>>>,
}

impl Handle {
    /// Lets it read the end of its input.
    pub fn hang_up(&self) {
        self.input.lock().take();
    }

    /// How it ended, if it does so by the deadline.
    pub fn wait_until(&self, deadline: Instant) -> Option<String> {
        loop {
            let status = self.child.lock().as_mut().map(|group| group.inner_mut().try_wait());
            match status {
                None => return Some("it was stopped".into()),
                Some(Ok(Some(status))) => return Some(format!("it ended ({status})")),
                _ if Instant::now() >= deadline => return None,
                _ => std::thread::sleep(Duration::from_millis(2)),
            }
        }
    }

    /// Ends it, and all that it has started.
    pub fn kill(&self) {
        let Some(mut group) = self.child.lock().take() else { return };
        // Each of these fails only if there is nothing left to end.
        let _ = group.start_kill();
        // It may have left its group. Once it has been waited for, its id may be another's.
        if let Ok(None) = group.inner_mut().try_wait() {
            let _ = group.inner_mut().kill();
        }
    }
}

pub(super) struct Process {
    pub handle: Arc<Handle>,
    output: Receiver<Heard>,
    last_lines: Arc<Mutex<VecDeque<String>>>,
    /// Closes when its standard error does.
    logging: Receiver<()>,
}

/// Gives false at the end. A line that is cut short has no newline.
fn read_line(from: &mut impl BufRead, line: &mut Vec<u8>) -> bool {
    line.clear();
    from.take(LONGEST_ANSWER as u64).read_until(b'\n', line).is_ok_and(|length| length > 0)
}

pub(super) fn for_the_log(text: &str) -> String {
    let shown = text.trim_end().chars().take(LONGEST_LOG_LINE);
    shown.map(|character| if is_unprintable(character) { ' ' } else { character }).collect()
}

/// In a group of its own, it can be ended with all that it starts, and Ctrl-C does not reach it
/// before its round has been put aside.
fn in_a_group(command: Command) -> CommandWrap {
    let mut command = CommandWrap::from(command);
    #[cfg(unix)]
    command.wrap(process_wrap::std::ProcessGroup::leader());
    #[cfg(windows)]
    {
        const CREATE_NEW_PROCESS_GROUP: u32 = 0x200;
        command.wrap(process_wrap::std::CreationFlags(CREATE_NEW_PROCESS_GROUP));
        command.wrap(process_wrap::std::JobObject);
    }
    command
}

impl Process {
    /// Its standard error goes to `log`, line by line.
    pub fn start(mut command: Command, log: impl Fn(&str) + Send + 'static) -> io::Result<Self> {
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = in_a_group(command).spawn()?;
        let (Some(mut stdin), Some(stdout), Some(stderr)) =
            (child.stdin().take(), child.stdout().take(), child.stderr().take())
        else {
            unreachable!("all three were piped");
        };

        // It holds one line at a time, but for final states that the program is slow to read.
        let (input, to_write) = mpsc::channel::<String>();
        std::thread::spawn(move || {
            to_write.iter().try_for_each(|line| stdin.write_all(line.as_bytes()))
        });

        let (hear, output) = mpsc::sync_channel(4);
        std::thread::spawn(move || {
            let (mut stdout, mut line) = (BufReader::new(stdout), Vec::new());
            while read_line(&mut stdout, &mut line) {
                let text = String::from_utf8_lossy(&line);
                let heard = match text.trim_start_matches('\u{FEFF}').trim() {
                    _ if line.len() == LONGEST_ANSWER => Heard::EndlessLine,
                    "" => continue,
                    text => Heard::Line(text.to_owned()),
                };
                if hear.send(heard).is_err() {
                    return;
                }
            }
        });

        let (last_lines, (is_logging, logging)) = (Arc::default(), mpsc::channel());
        let kept = Arc::clone(&last_lines);
        std::thread::spawn(move || (keep_log(stderr, &kept, log), is_logging));
        let handle =
            Arc::new(Handle { child: Mutex::new(Some(child)), input: Mutex::new(Some(input)) });
        Ok(Self { handle, output, last_lines, logging })
    }

    /// If it has gone, the next [`Self::listen`] says so.
    pub fn tell(&self, line: String) {
        let _ = self.handle.input.lock().as_ref().map(|input| input.send(line + "\n"));
    }

    pub fn listen(&self, patience: Duration) -> Heard {
        match self.output.recv_timeout(patience) {
            Ok(heard) => heard,
            Err(RecvTimeoutError::Disconnected) => {
                let end = self.handle.wait_until(Instant::now() + GRACE);
                Heard::Ended(end.unwrap_or_else(|| "it closed its output".into()))
            }
            // Something that it started may be holding its output open.
            Err(RecvTimeoutError::Timeout) => match self.handle.wait_until(Instant::now()) {
                Some(end) => self.output.recv_timeout(GRACE).unwrap_or(Heard::Ended(end)),
                None => Heard::Nothing,
            },
        }
    }

    /// Ends it, and gives the cause with its last lines on standard error.
    pub fn fail(self, cause: &str) -> String {
        self.handle.kill();
        let _ = self.logging.recv_timeout(GRACE);
        let lines: String =
            self.last_lines.lock().iter().map(|line| format!("\n  | {line}")).collect();
        format!("{cause}{lines}")
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.handle.hang_up();
        self.handle.kill();
    }
}

fn keep_log(stderr: impl Read, kept: &Mutex<VecDeque<String>>, log: impl Fn(&str)) {
    let (mut stderr, mut line) = (BufReader::new(stderr), Vec::new());
    let (mut second, mut count) = (Instant::now(), 0);
    while read_line(&mut stderr, &mut line) {
        let text = for_the_log(&String::from_utf8_lossy(&line));
        if second.elapsed() >= Duration::from_secs(1) {
            (second, count) = (Instant::now(), 0);
        }
        count += 1;
        match count.cmp(&LINES_LOGGED_A_SECOND) {
            std::cmp::Ordering::Less => log(&text),
            std::cmp::Ordering::Equal => log("(more lines than can be shown)"),
            std::cmp::Ordering::Greater => {}
        }
        let mut kept = kept.lock();
        if kept.len() == LAST_LINES_KEPT {
            kept.pop_front();
        }
        kept.push_back(text);
    }
}

/// Lets them all end by themselves for a moment, and then ends what is left.
pub(super) fn end_all(handles: &[Arc<Handle>]) {
    handles.iter().for_each(|handle| handle.hang_up());
    let deadline = Instant::now() + GRACE;
    for handle in handles {
        handle.wait_until(deadline);
        handle.kill();
    }
}
