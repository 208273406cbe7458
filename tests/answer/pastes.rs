//! The reference pastes read as `expected.json` says.

use nqueens::answer::ErrorKind;
use nqueens::{Square, check_answer};
use serde_json::Value;

use crate::samples;

fn paste(name: &str) -> String {
    samples::read(&format!("pastes/{name}"))
}

fn hard_paste(name: &str) -> String {
    samples::read(&format!("hard-pastes/{name}"))
}

#[test]
fn every_paste_has_its_expected_reading() {
    let expected: Value = serde_json::from_str(&paste("expected.json")).unwrap();
    for (name, expected) in expected.as_object().unwrap() {
        let result = check_answer(&paste(name), None);
        if expected.get("refuse").is_some() {
            assert!(result.is_err(), "{name}");
            continue;
        }
        let report = result.unwrap_or_else(|error| panic!("{name}: {error}"));
        assert_eq!(check_answer(&paste(name), Some(report.n)).as_ref(), Ok(&report), "{name}");
        let report = serde_json::to_value(report).unwrap();
        for key in ["n", "boards", "complete"] {
            assert_eq!(report[key], expected[key], "{name}: {key}");
        }
    }
}

#[test]
fn two_squares_need_a_size() {
    let text = paste("algebraic-partial.txt");
    assert_eq!(check_answer(&text, None).unwrap_err().kind(), &ErrorKind::SizeNeeded);
    let report = check_answer(&text, Some(8)).unwrap();
    assert_eq!(report.invalid[0].queens, [Square::new(1, 2), Square::new(5, 5)]);
    assert_eq!(report.invalid[0].reason, "It is unfinished, with 2 of 8 queens: row 0 has none.");
    assert_eq!(
        serde_json::to_string(&report.boards).unwrap(),
        "[[null,2,null,null,null,5,null,null]]"
    );
}

#[test]
fn a_stale_global_is_named_with_its_line() {
    let message = check_answer(&paste("wrong-stale-global.txt"), None).unwrap_err().to_string();
    assert!(
        message.starts_with("On line 1, a board for n=1 is among boards for n=4."),
        "{message}"
    );
    assert!(message.contains("left over from another n"), "{message}");
}

#[test]
fn only_the_buggy_paste_gets_a_diagnosis() {
    let diagnosis = |name| crate::check(&paste(name)).diagnosis;
    assert!(diagnosis("wrong-adjacent-rows-only.txt").unwrap().contains("neighbouring rows"));
    for name in [
        "python-pprint.txt",
        "titled-grids-with-statistics.txt",
        "algebraic-numbered.txt",
        "fen.txt",
    ] {
        assert_eq!(diagnosis(name), None, "{name}");
    }
}

#[test]
fn every_hard_paste_has_its_expected_reading() {
    let expected: Value = serde_json::from_str(&hard_paste("expected.json")).unwrap();
    for (name, expected) in expected.as_object().unwrap() {
        let Some(n) = expected["n"].as_u64() else { continue };
        let without_n = expected.get("give_n").is_none().then_some(None);
        for given in without_n.into_iter().chain([Some(n as usize)]) {
            let report = check_answer(&hard_paste(name), given);
            let report =
                serde_json::to_value(report.unwrap_or_else(|e| panic!("{name}: {e}"))).unwrap();
            for key in ["n", "boards", "complete", "stated", "passed"] {
                assert!(
                    expected.get(key).is_none_or(|value| report[key] == *value),
                    "{name}: {report}"
                );
            }
            assert!(
                report["passed"] == true
                    || expected.get("passed").is_some()
                    || report["complete"] == false,
                "{name}"
            );
        }
    }
}

#[test]
fn source_code_and_two_sizes_are_refused_without_blame() {
    let message = |name| check_answer(&hard_paste(name), None).unwrap_err().to_string();
    assert!(message("source-code.txt").ends_with("paste what it prints."));
    assert!(message("two-sizes.txt").ends_with("Check one size at a time."));
}

#[test]
fn every_paste_that_is_easily_misread_or_overstated_has_its_expected_result() {
    for sample in ["misread-pastes", "overstated-pastes"].into_iter().flat_map(samples::in_folder) {
        let samples::Sample { name, text, expected } = &sample;
        let result = check_answer(text, sample.n());
        let error_line = result.as_ref().err().and_then(|error| error.line());
        let passed = result.as_ref().is_ok_and(|report| report.passed);
        if let Some(line) = expected["refuses_at"].as_u64() {
            assert_eq!(error_line, Some(line as usize), "{name}: {result:?}");
        } else if let Some(words) = expected["refuses_with"].as_str() {
            assert!(result.unwrap_err().to_string().contains(words), "{name}");
        } else if let Some(bug) = expected.get("not_cause") {
            let causes = serde_json::to_value(result.expect(name).causes).unwrap();
            assert!(!causes.as_array().unwrap().contains(bug), "{name}");
        } else if expected["never_passes"] == true {
            assert!(!passed, "{name}");
        } else if expected["never_wrong"] == true {
            assert!(passed || error_line.is_some(), "{name}: {result:?}");
        } else {
            let report = serde_json::to_value(result.expect(name)).unwrap();
            let fields = expected.as_object().unwrap().iter().filter(|(key, _)| *key != "why");
            for (key, value) in fields {
                assert_eq!(report[key], *value, "{name}: {key}");
            }
        }
    }
}

#[test]
fn a_pass_speaks_of_the_boards_alone_and_first_names_a_total_in_other_words() {
    let report = crate::check(&samples::read("overstated-pastes/total-in-other-words.txt"));
    let end = "No total was read. Lines 29, 28 and 3 more were skipped.";
    assert!(report.verdict.ends_with(end), "{}", report.verdict);
}
