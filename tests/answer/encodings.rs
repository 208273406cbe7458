//! Files as editors and shells save them, once they have been read as UTF-8.

use nqueens::{AnswerError, Report, check_answer};

use crate::check;

const TEXT: &str = "Lösung\r\n.♛..\r\n...♛\r\n♛...\r\n..♛.\r\n";

fn check_file(bytes: &[u8]) -> Result<Report, AnswerError> {
    check_answer(&String::from_utf8_lossy(bytes), None)
}

#[track_caller]
fn assert_names_the_encoding(bytes: &[u8]) {
    let message = check_file(bytes).unwrap_err().to_string();
    assert!(message.contains("encoding is not UTF-8"), "{message}");
}

#[test]
fn a_utf8_mark_makes_no_difference() {
    assert_eq!(check("\u{FEFF}1 3 0 2"), check("1 3 0 2"));
}

#[test]
fn terminal_colours_make_no_difference() {
    assert_eq!(check(&TEXT.replace('♛', "\x1B[1;31m♛\x1B[0m")), check(TEXT));
}

#[test]
fn accents_in_windows_1252_make_no_difference() {
    for (title, total) in [
        ("Lösung", "Anzahl der Lösungen: 7"),
        ("Solución nº", "Número de soluciones: 7"),
        ("Solução", "Total de soluções: 7"),
        ("Échiquier n°", "7 solutions ont été trouvées"),
    ] {
        let text = format!("{title} 1:\n2 4 1 3\n{title} 2:\n3 1 4 2\n{total}");
        let bytes = Vec::from_iter(text.chars().map(|c| c as u8));
        assert_eq!(check(&text).stated, Some(7), "{text}");
        assert_eq!(check_file(&bytes), Ok(check(&text)), "{text}");
    }
}

#[test]
fn what_windows_1252_loses_of_a_board_is_named() {
    assert_names_the_encoding(b".Q..\n\x85Q\nQ\x85\n..Q.");
}

#[test]
fn utf16_without_a_mark_is_read_or_named() {
    let utf16 = |text: &str| Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes));
    let plain = "Solution\r\n.Q..\r\n...Q\r\nQ...\r\n..Q.\r\n";
    assert_eq!(check_file(&utf16(plain)).unwrap().boards, check(plain).boards);
    assert_names_the_encoding(&utf16(TEXT));
}

#[test]
fn a_file_that_is_no_text_is_named() {
    assert_names_the_encoding(b"\x89PNG\r\n\x1A\n\0\0\0\rIHDR\0\0\x01\0\0\0\x01\0\x08\x06\0\0\0");
    assert_names_the_encoding(b"%PDF-1.7\n%\xE2\xE3\xCF\xD3\n");
}
