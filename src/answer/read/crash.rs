//! Finds the report of a crash. It quotes code and values, which may look like anything, so it
//! comes before any other complaint about a text.

use super::lines::Lines;
use super::matchers::fit;
use super::statement::Statement;
use super::{AnswerError, ErrorKind};

/// The crash in a text that could not be read, or a note that it was cut short, or else the error.
pub fn behind(error: AnswerError, lines: &Lines) -> AnswerError {
    let mut numbers = 1..=lines.count();
    let crash = if *error.kind() == ErrorKind::FailedTest {
        // A test says that it failed before its traceback. A program's own assertion does not.
        let first =
            numbers.find(|&line| !is_assertion(lines.get(line)) && alarm(lines, line).is_some());
        first.filter(|&line| is_crash(lines, line))
    } else {
        numbers.find(|&line| is_crash(lines, line))
    };
    let is_cut = |&line: &u32| alarm(lines, line) == Some(ErrorKind::Abridged);
    // Only what comes after a fault can have cut it short.
    let cut = || Some(ErrorKind::Abridged.at((error.line()? as u32..=lines.count()).find(is_cut)?));
    crash.map(|line| report_from(line, lines)).or_else(cut).unwrap_or(error)
}

/// The error for a report that starts on `line`. It goes on over its frames and the code that they
/// quote, which are indented, and over further messages.
pub fn report_from(line: u32, lines: &Lines) -> AnswerError {
    let is_part = |&line: &u32| {
        let text = lines.get(line);
        let is_quoted = text.starts_with(b" ")
            && (text.iter().any(u8::is_ascii_lowercase) || text.contains(&b'^'));
        is_quoted || is_crash(lines, line)
    };
    let last_line = (line + 1..=lines.count()).take_while(is_part).last();
    ErrorKind::Crashed.over(line, last_line.unwrap_or(line))
}

/// Whether a line names a place in a source file, as `queens.rb:12` and `File "queens.py"` do.
pub fn is_frame(line: &[u8]) -> bool {
    let has_line_number = |at: usize| fit(&line[at..], "a:9").is_some();
    let name = line.windows(2).position(|pair| fit(pair, ".a").is_some());
    line.trim_ascii_start().starts_with(b"File \"")
        || name.is_some_and(|start| (start..line.len()).any(has_line_number))
}

/// Whether a line of a crash's report is also one that a test runner prints for a mere difference.
pub fn may_be_failed_test(line: &[u8]) -> bool {
    let line = line.trim_ascii_start();
    let is_only_frame = line.starts_with(b"at ") || line.starts_with(b"File \"");
    is_only_frame || is_assertion(line) || line.starts_with(b"Failure") || line == b"exit status 1"
}

fn is_assertion(line: &[u8]) -> bool {
    line.windows(5).any(|word| word == b"ssert")
}

fn is_crash(lines: &Lines, line: u32) -> bool {
    alarm(lines, line) == Some(ErrorKind::Crashed)
}

fn alarm(lines: &Lines, line: u32) -> Option<ErrorKind> {
    // Most lines of a long answer have no letter but the queen, and need no closer look.
    let has_words = lines.get(line).iter().any(|&c| c.is_ascii_alphabetic() && c != b'Q');
    has_words.then(|| Statement::read(lines, &mut std::iter::once(lines.span(line))))?.alarm
}
