//! Finds what a judge or a test expected, which is not the program's output.

use std::ops::Range;

use super::lines::Lines;
use super::matchers::is_among;
use super::vocabulary::{Meaning, meaning};
use super::{ErrorKind, Result};

const EXPECTED: &str = "expect* jury erwartet* esperad* attendu* atteso";
const OUTPUT: &str = "output result actual got was received your student ausgabe salida sortie";
/// A judge's panel has a handful. More than this many are the titles of records.
const MAX_HEADINGS: usize = 10_000;

#[derive(Clone, Copy, PartialEq)]
enum Heading {
    Expected,
    /// What a function printed, beside the output that it returned.
    Stdout,
    /// The expected answer if there is an output beside it, and otherwise a title.
    Answer,
    /// A failed comparison, which does not say which side is the output.
    Assertion,
    Output,
    Input,
}

/// The headings of a text, gathered from its words as they are split.
#[derive(Default)]
pub struct Headings {
    found: Vec<(Range<u32>, Heading)>,
    previous: Range<u32>,
}

/// A judge's expected answer.
#[derive(Default)]
pub struct Expected {
    /// The line of its heading, if there is one.
    pub line: Option<u32>,
    /// The parts of the text that are not the program's output, in order.
    pub spans: Vec<Range<u32>>,
    /// The expected answer itself.
    pub answer: Range<u32>,
    /// The line on which the panel names an output beside it.
    pub output_line: Option<u32>,
}

impl Headings {
    pub fn add(&mut self, word: Range<u32>, lines: &Lines) {
        let previous = std::mem::replace(&mut self.previous, word.clone());
        let (text, after) = (lines.slice(word.clone()), &lines.text[word.end as usize..]);
        let letters = text.split(|c| !c.is_ascii_alphabetic()).find(|part| !part.is_empty());
        let letters = letters.unwrap_or_default();
        // Most words of a long text are its titles', and are soon passed over.
        if letters.len() < 2
            || matches!(meaning(letters), Meaning::Solution | Meaning::Queens | Meaning::Qualifier)
        {
            return;
        }
        let is = |names| is_among(letters, names);
        let gap = lines.slice(previous.end..word.start);
        let follows = |names| {
            matches!(gap, b" " | b"  " | b" (") && is_among(lines.slice(previous.clone()), names)
        };
        let is_label = after.starts_with(b":");
        // "IndentationError: expected an indented block", but not "AssertionError: expected: <2>"
        let is_in_error = || !is_label && is_among(lines.slice(previous.clone()), "error *error");
        // In "got 7, want 2" and "expected 2, found 7" a common word is a heading.
        let is_beside = |heading| {
            self.found.last().is_some_and(|(last, found)| {
                let between = lines.slice(last.end..word.start);
                *found == heading && !between.iter().rev().take(10_000).any(|&c| c == b'\n')
            })
        };
        let is_whole_line = after.starts_with(b"\n") && gap.ends_with(b"\n");
        let heading = match () {
            _ if is(EXPECTED) && !follows("as") && !after.starts_with(b")") && !is_in_error() => {
                Heading::Expected
            }
            _ if is("want") && !follows("you") && is_beside(Heading::Output) => Heading::Expected,
            _ if follows("should") && (is("equal") || is_label) => Heading::Expected,
            _ if follows("correct") && is("output") => Heading::Expected,
            _ if follows("correct sample reference desired") && is("answer output") => {
                Heading::Answer
            }
            _ if is("correct reference") && is_label || text == b"Answer" && is_whole_line => {
                Heading::Answer
            }
            _ if is("assert*") => Heading::Assertion,
            _ if follows("expected the") => return,
            _ if is(OUTPUT) || is("found") && is_beside(Heading::Expected) => Heading::Output,
            _ if is("stdout") && !follows("output") => Heading::Stdout,
            _ if is("input explanation") => Heading::Input,
            _ => return,
        };
        if self.found.len() < MAX_HEADINGS {
            self.found.push((word, heading));
        }
    }

    pub fn expected(&self, lines: &Lines) -> Result<Expected> {
        let find = |wanted| self.found.iter().position(|found| found.1 == wanted);
        let line = |at: usize| lines.number_at(self.found[at].0.start, 1);
        let has_output = find(Heading::Output).is_some();
        let Some(first) = find(Heading::Expected).or(find(Heading::Answer).filter(|_| has_output))
        else {
            let failure = find(Heading::Assertion).map(|at| ErrorKind::FailedTest.at(line(at)));
            return failure.map_or(Ok(Expected::default()), Err);
        };
        let section = |at: usize| {
            let end = self.found.get(at + 1).map_or(lines.text.len() as u32, |next| next.0.start);
            let start = self.found[at].0.end;
            self.found[at].0.start..start + value_length(lines.slice(start..end)) as u32
        };
        let is_left_out = |&at: &usize| match self.found[at].1 {
            Heading::Expected => true,
            Heading::Stdout | Heading::Answer => has_output,
            _ => false,
        };
        Ok(Expected {
            line: Some(line(first)),
            spans: (0..self.found.len()).filter(is_left_out).map(section).collect(),
            answer: self.found[first].0.end..section(first).end,
            output_line: find(Heading::Output).or(find(Heading::Stdout)).map(line),
        })
    }
}

/// The length of a whole section or, if its value follows its heading at once, of that value.
fn value_length(section: &[u8]) -> usize {
    let (mut depth, mut has_value, mut is_first_line) = (0, false, true);
    let ends_value = |&c: &u8| {
        depth += i32::from(c == b'[') - i32::from(c == b']');
        has_value |= is_first_line && (c.is_ascii_digit() || c == b'[');
        is_first_line &= c != b'\n';
        c == b'\n' && has_value && depth <= 0
    };
    section.iter().position(ends_value).unwrap_or(section.len())
}

#[cfg(test)]
mod tests {
    use super::super::testing::*;

    #[test]
    fn the_output_is_read_and_not_the_expectation() {
        for panel in [
            "Output\n1 3 0 2\nExpected\n1 3 0 2\n2 0 3 1",
            "Expected Output:\n1 3 0 2\n2 0 3 1\nYour Output:\n1 3 0 2",
            "Its Correct output is:\n1 3 0 2\n2 0 3 1\nAnd Your Code's output is:\n1 3 0 2",
            "correct output\n1 3 0 2\n2 0 3 1\nuser output\n1 3 0 2",
            "Stdout\n[0, 0]\n[2, 0, 3, 1]\nOutput\n[[1,3,0,2]]\nExpected\n[[1,3,0,2],[2,0,3,1]]",
            "expected:<[[1, 3, 0, 2], [2, 0, 3, 1]]> but was:<[[1, 3, 0, 2]]>",
            "got [[1 3 0 2]], want [[1 3 0 2] [2 0 3 1]]",
            "Expected: [[1, 3, 0, 2],\n [2, 0, 3, 1]]\n[[1, 3, 0, 2]]",
            "Your answer\n[[1,3,0,2]]\nCorrect answer\n[[1,3,0,2],[2,0,3,1]]",
            "Output\n1 3 0 2\nAnswer\n1 3 0 2\n2 0 3 1",
            "输出\n[[1,3,0,2]]\n预期结果\n[[1,3,0,2],[2,0,3,1]]",
        ] {
            assert_eq!(boards(panel), [[1, 3, 0, 2]], "{panel}");
            assert!(matches!(paste(panel).remarks[..], [Remark::ExpectedSkipped { .. }]));
        }
        assert_eq!(paste("Input\nn =\n4\nOutput\n3\nExpected\n2").stated, Some(3));
        assert_eq!(refusal("Expected\n1 3 0 2\n2 0 3 1"), (ErrorKind::OnlyExpected, Some(1)));
        assert_eq!(refusal("assert [] == [[1, 3, 0, 2]]"), (ErrorKind::FailedTest, Some(1)));
        assert_both(&["Correct Answer\n1 3 0 2\n2 0 3 1", "Works as expected\n1 3 0 2\n2 0 3 1"]);
    }

    #[test]
    fn an_empty_output_takes_its_size_from_the_expected_answer() {
        for panel in [
            "Output\n[]\nExpected\nANSWER",
            "Expected: ANSWER Got: []",
            "Result: []\nShould be: ANSWER",
            "[] should equal ANSWER",
            "Sample Output\nANSWER\nMy Output\n",
            "Your Output (stdout)\n\nExpected Output\nANSWER",
            "标准答案\nANSWER\n你的输出\n",
        ] {
            let paste = paste(&panel.replace("ANSWER", "[[1,3,0,2],[2,0,3,1]]"));
            assert_eq!((paste.n(), paste.len()), (4, 0), "{panel}");
        }
    }
}
