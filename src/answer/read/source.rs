//! Tells a program's source code from its output.

use super::formats::SMALLEST;
use super::lines::Lines;
use super::{ErrorKind, Paste, Result, crash};

/// This many lines of code make a program. A session in a shell may show one or two.
const PROGRAM_LINES: usize = 3;
/// How many of the first lines are looked at.
const REACH: u32 = 400;

/// How a line of code starts.
const KEYWORDS: &str = "def |class |import |#include|using namespace|package |public |private |\
    static |void |int |bool |function |func |fun |fn |const |let |var |return [|return;|for (|\
    for(|if (|if(|while |(def|print(|printf(|puts |cout |console.|System.|<?php|sub |program |Dim ";
/// What else it may hold.
const FRAGMENTS: [&str; 12] = [
    " == ",
    " != ",
    " /= ",
    " && ",
    " :: Int",
    ") :-",
    ") {",
    " <- [",
    " in range(",
    "abs(",
    "ABS(",
    ".abs",
];

fn is_code(line: &[u8]) -> bool {
    let line = line[..line.len().min(200)].trim_ascii_start();
    let holds = |part: &str| line.windows(part.len()).any(|own| own == part.as_bytes());
    KEYWORDS.split('|').any(|keyword| line.starts_with(keyword.as_bytes()))
        || FRAGMENTS.into_iter().any(holds)
}

/// Refuses a program, and a line of code that is all there is or that was read as a board.
pub fn refuse_code(lines: &Lines, reading: &Result<Paste>) -> Result<()> {
    let is_code_at = |line: u32| is_code(lines.get(line));
    let lines_of_code = (1..=lines.count().min(REACH)).filter(|&line| is_code_at(line)).count();
    let doubt = reading.as_ref().ok().and_then(|paste| paste.chief_doubt(&|_| true));
    let error = reading.as_ref().err().or(doubt);
    let is_beside_output = match reading {
        Ok(paste) if paste.n() >= SMALLEST && paste.has_queens() => {
            !is_code_at(paste.places[0].line)
        }
        Ok(_) => false,
        Err(error) => error.line().is_some_and(|line| !is_code_at(line as u32)),
    };
    // A traceback quotes lines of code.
    let has_crashed = error.is_some_and(|error| {
        *error.kind() == ErrorKind::Crashed
            && error.line().is_some_and(|line| !is_code_at(line as u32))
    });
    let is_traceback = has_crashed
        && (lines_of_code < PROGRAM_LINES
            || (1..=lines.count()).any(|line| crash::is_frame(lines.get(line)))
            || lines.text.windows(9).any(|word| word == b"Traceback"));
    let is_test = error.is_some_and(|error| *error.kind() == ErrorKind::FailedTest)
        && lines_of_code < PROGRAM_LINES;
    let is_program = lines_of_code >= PROGRAM_LINES || lines_of_code > 0 && !is_beside_output;
    if is_program && !is_traceback && !is_test { Err(ErrorKind::SourceCode.into()) } else { Ok(()) }
}

#[cfg(test)]
mod tests {
    use super::super::testing::*;

    #[test]
    fn source_code_is_refused_even_with_boards_in_it() {
        for code in [
            "def solve(n):\n    # [[1, 3, 0, 2], [2, 0, 3, 1]]\n    for i in range(n):\n  return []",
            "#include <stdio.h>\nint b[4][4] = {{0,0,0,0},{0,0,0,0}};\nint main() {\n go(0);\n}",
            "def solve(n):\n    return [[1, 3, 0, 2], [2, 0, 3, 1]]",
            "queens n = [q | q <- [1..n], safe q]",
            "safe([Q|Qs]) :- free(Q, [1, 2, 3, 4]).",
            "const solve = (n) => n ? solve(n - 1).flatMap(extend) : [[]];",
        ] {
            assert_eq!(refusal(code), (ErrorKind::SourceCode, None), "{code}");
        }
    }
}
