//! Small matchers for text. A regular expression library would double the size of the engine.

/// How many bytes at the start of `text` pass the test.
pub fn span(text: &[u8], test: impl Fn(u8) -> bool) -> usize {
    text.iter().position(|&c| !test(c)).unwrap_or(text.len())
}

/// The number that the digits of `text` spell.
pub fn value(text: &[u8]) -> u64 {
    let digits = text.iter().filter(|c| c.is_ascii_digit());
    digits.fold(0, |value, c| value.saturating_mul(10).saturating_add((c - b'0').into()))
}

/// The runs of digits in `text`, as numbers.
pub fn numbers(text: &[u8]) -> Vec<u64> {
    text.split(|c| !c.is_ascii_digit()).filter(|digits| !digits.is_empty()).map(value).collect()
}

/// Whether `word` is one of the names, in any case. A `*` at either end is more letters.
pub fn is_among(word: &[u8], names: &str) -> bool {
    names.as_bytes().split(|&c| c == b' ').any(|name| match name {
        [stem @ .., b'*'] => word[..stem.len().min(word.len())].eq_ignore_ascii_case(stem),
        [b'*', end @ ..] => {
            word.len() > end.len() && word[word.len() - end.len()..].eq_ignore_ascii_case(end)
        }
        _ => word.eq_ignore_ascii_case(name),
    })
}

/// The length of the start of `text` that fits `pattern`. There `9` is a number, `#` one of at most
/// two digits, `0` some zeros, `a` a letter, `?` anything but a bracket and `_` any spaces. What
/// follows a `~` must fit too, but is not counted.
pub fn fit(text: &[u8], pattern: &str) -> Option<usize> {
    let (mut at, mut end) = (0, None);
    for expected in pattern.bytes() {
        let digits = || span(&text[at..], |c| c.is_ascii_digit());
        match (expected, text.get(at)) {
            (b'~', _) => end = Some(at),
            (b'_', _) => at += span(&text[at..], |c| c == b' '),
            (b'0', Some(b'0')) => at += span(&text[at..], |c| c == b'0'),
            (b'9' | b'#', Some(b'0'..=b'9')) if expected == b'9' || digits() < 3 => at += digits(),
            (b'a', Some(c)) if c.is_ascii_alphabetic() => at += 1,
            (b'?', Some(c)) if !matches!(c, b'[' | b']' | b'(' | b')' | b'\n') => at += 1,
            (_, Some(&c)) if c == expected && c != b'#' => at += 1,
            _ => return None,
        }
    }
    end.or(Some(at))
}

#[cfg(test)]
mod tests {
    use super::fit;

    #[test]
    fn a_pattern_gives_the_length_that_it_covers() {
        assert_eq!(fit(b"x12  = 3", "a9_="), Some(6));
        assert_eq!(fit(b"12/3]", "#/#~]"), Some(4));
        assert_eq!(fit(b"123/3]", "#/#~]"), None);
        assert_eq!(fit(b"[[]", "[?]"), None);
    }
}
