//! Text as people save it.

use std::io::{self, BufRead, BufReader, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;

/// Several times the longest state.
const LONGEST_LINE: usize = 256 * 1024;

/// A line, or why it cannot be read.
pub type Line = Result<String, String>;

/// Reads lines in UTF-8, or in UTF-16 after its mark, however they end.
pub fn lines(source: impl Read + 'static) -> impl Iterator<Item = io::Result<Line>> {
    let mut source = BufReader::new(source);
    // The decoder waits for three bytes, and a first line such as `4` would wait with it.
    let mut text: Box<dyn BufRead> = match source.fill_buf() {
        // A terminal says only once that its input has ended.
        Ok([]) => Box::new(io::empty()),
        Ok([0..=0xEE, ..]) => Box::new(source),
        _ => {
            Box::new(BufReader::new(DecodeReaderBytesBuilder::new().strip_bom(true).build(source)))
        }
    };
    let mut follows_return = false;
    std::iter::from_fn(move || next_line(&mut text, &mut follows_return).transpose())
}

fn next_line(text: &mut impl BufRead, follows_return: &mut bool) -> io::Result<Option<Line>> {
    let mut line = Vec::new();
    let mut bytes = text.bytes();
    loop {
        let byte = bytes.next().transpose()?;
        match (byte, std::mem::replace(follows_return, byte == Some(b'\r'))) {
            (Some(b'\n'), true) => {}
            (None, _) if line.is_empty() => return Ok(None),
            (None | Some(b'\n' | b'\r'), _) => break,
            (Some(byte), _) if line.len() <= LONGEST_LINE => line.push(byte),
            (Some(_), _) => {}
        }
    }
    Ok(Some(match line.len() {
        ..=LONGEST_LINE => Ok(String::from_utf8_lossy(&line).into_owned()),
        _ => Err(format!("a line has at most {LONGEST_LINE} bytes")),
    }))
}
