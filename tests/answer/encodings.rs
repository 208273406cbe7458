//! Files as editors and shells save them.

use nqueens::answer::Cause;
use nqueens::answer::decode;

use crate::check;

const TEXT: &str = "Lösung\r\n.♛..\r\n...♛\r\n♛...\r\n..♛.\r\n";

#[test]
fn utf16_is_read_in_both_orders_with_or_without_a_mark() {
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        for mark in ["", "\u{FEFF}"] {
            let bytes: Vec<u8> = format!("{mark}{TEXT}").encode_utf16().flat_map(order).collect();
            assert_eq!(decode(&bytes).unwrap(), TEXT);
            let misread = String::from_utf8_lossy(&bytes);
            assert_eq!(check(&misread), check(TEXT));
        }
    }
}

#[test]
fn a_utf8_mark_makes_no_difference() {
    assert_eq!(decode(format!("\u{FEFF}{TEXT}").as_bytes()).unwrap(), TEXT);
    assert_eq!(check("\u{FEFF}1 3 0 2"), check("1 3 0 2"));
}

#[test]
fn windows_1252_keeps_its_quotes_and_ellipsis() {
    assert_eq!(decode(b"\x93\x85Q\x94\xA0\xB7").unwrap(), "“…Q”\u{A0}·");
}

#[test]
fn terminal_colours_make_no_difference() {
    let coloured = TEXT.replace('♛', "\x1B[1;31m♛\x1B[0m");
    assert_eq!(check(&decode(coloured.as_bytes()).unwrap()), check(TEXT));
}

#[test]
fn binary_files_are_refused() {
    let png = b"\x89PNG\r\n\x1A\n\0\0\0\rIHDR\0\0\x01\0\0\0\x01\0\x08\x06\0\0\0";
    for bytes in [&png[..], b"PK\x03\x04\x14\0\x06\0\x08\0", b"%PDF-1.7\n", &[0; 64]] {
        assert_eq!(decode(bytes).unwrap_err().cause(), &Cause::Binary);
    }
}
