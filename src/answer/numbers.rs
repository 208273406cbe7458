//! Numbers as they stand in a sentence.

/// "1 board", "14,200 boards".
pub fn count(number: u64, noun: &str) -> String {
    format!("{} {noun}{}", grouped(number), if number == 1 { "" } else { "s" })
}

/// "1 is", "2 are".
pub fn are(number: u64) -> String {
    grouped(number) + if number == 1 { " is" } else { " are" }
}

/// "14,200".
pub fn grouped(number: u64) -> String {
    let digits = number.to_string();
    let mut text = String::new();
    for (i, digit) in digits.chars().enumerate() {
        if i > 0 && (digits.len() - i).is_multiple_of(3) {
            text.push(',');
        }
        text.push(digit);
    }
    text
}

/// "a", "a or b", "a, b or c".
pub fn listed(items: &[String], conjunction: &str) -> String {
    match items {
        [first @ .., last] if !first.is_empty() => {
            format!("{} {conjunction} {last}", first.join(", "))
        }
        _ => items.concat(),
    }
}
