//! Folds text to one byte for each character, so that later steps meet one spelling of each
//! thing. Lines keep their numbers, and the last one gets a line end.

use std::ops::RangeInclusive;
use std::sync::LazyLock;

use super::lines::Lines;
use super::matchers::span;
use super::{ErrorKind, Result, lines};

/// The Chinese, Japanese and Korean that says what a number or a section is. The first match wins.
const TRANSLATIONS: [(&str, &str); 25] = [
    ("预期 預期 期望 期待 正确答案 正確答案 标准答案 正确输出 기댓값", "expected"),
    ("你的输出 用户输出 实际输出", "your"),
    ("答案错误 解答错误", "wrong"),
    ("错误 錯誤 异常 崩溃 エラー 오류", "error"),
    ("标准输出", "stdout"),
    ("输出 輸出 出力", "output"),
    ("输入 輸入 入力 입력", "input"),
    ("请 請", "please"),
    ("皇后 クイーン 퀸", "queens"),
    ("第", "nth"),
    ("번째 番目", "th"),
    ("不同 本质 独立", "distinct"),
    ("攻击 冲突 更多 其他", "other"),
    ("算法 求解 解决 回溯法 结果 結果 答案 摆 放 的 有 是 为 為 个 個 一 了 の は", "the"),
    ("回溯 尝试 比较 递归 节点 步 次", "steps"),
    ("找到 存在", "found"),
    ("方案 方法 解 种 種 法 组 通 해 가지", "solution"),
    ("共 总 總 総 合計 数 數 총 개수", "total"),
    ("时 時 秒 毫 시간", "time"),
    ("无 無 没 沒 不 未 なし ありません 없", "not"),
    ("大小 规模", "size"),
    ("棋盘 棋盤 问题 問題", "puzzle"),
    ("结束 完成", "done"),
    ("行", "row"),
    ("列", "column"),
];

/// The translations in order, by the last bits of their first characters.
static INDEX: LazyLock<[Vec<(&str, &str)>; 64]> = LazyLock::new(|| {
    let mut index = [const { Vec::new() }; 64];
    for (words, english) in TRANSLATIONS {
        for word in words.split(' ') {
            index[word.chars().next().unwrap_or_default() as usize % 64].push((word, english));
        }
    }
    index
});

/// The plain letters for `À` to `ſ`, and for the Cyrillic `а` to `я`.
const LATIN: &[u8; 192] = b"AAAAAAACEEEEIIIIDNOOOOOxOUUUUYTsaaaaaaaceeeeiiiidnooooo/ouuuuyty\
    AaAaAaCcCcCcCcDdDdEeEeEeEeEeGgGgGgGgHhHhIiIiIiIiIiIiJjKkkLlLlLlLlLlNnNnNnnNn\
    OoOoOoOoRrRrRrSsSsSsSsTtTtTtUuUuUuUuUuUuWwYyYZzZzZzs";
const CYRILLIC: &[u8; 32] = b"abvgdezzijklmnoprstufhccssjyjeua";

pub fn normalize(text: &str, left_out: &[RangeInclusive<u32>]) -> Result<Lines> {
    if left_out.is_empty()
        && let Some(lines) = Lines::of_plain(text)
    {
        return Ok(lines);
    }
    let mut normalised = Lines::with_room_for(text);
    for (number, line) in (1..).zip(lines::split(text)) {
        if !left_out.iter().any(|range| range.contains(&number)) {
            if !line.is_ascii() && is_garbled(line) {
                return Err(ErrorKind::Encoding.at(number));
            }
            add_line(line, &mut normalised.text);
        }
        normalised.end_line();
    }
    normalised.text.shrink_to_fit();
    Ok(normalised)
}

/// Bytes that were not Unicode arrive as U+FFFD. An accent or two in a word can be read past, as
/// in "soluções". Whole words of them may say anything.
fn is_garbled(line: &str) -> bool {
    line.contains(char::REPLACEMENT_CHARACTER)
        && line.split(|c: char| c.is_ascii() && !c.is_ascii_alphabetic()).any(|word| {
            let letters = word.bytes().filter(u8::is_ascii_alphabetic).count();
            let others = word.chars().count() - letters;
            word.contains(char::REPLACEMENT_CHARACTER)
                && others > letters
                && word.as_bytes().windows(4).any(|run| run.iter().all(|c| !c.is_ascii()))
                && (letters == 0 || others > 2)
        })
}

fn add_line(mut rest: &str, bytes: &mut Vec<u8>) {
    loop {
        let plain = span(rest.as_bytes(), |c| matches!(c, b' '..=b'~'));
        bytes.extend_from_slice(&rest.as_bytes()[..plain]);
        rest = rest.get(plain..).unwrap_or_default();
        let mut chars = rest.chars();
        let Some(c) = chars.next() else { break };
        match c {
            // A terminal's colour code runs up to its first letter.
            '\x1B' => _ = chars.find(char::is_ascii_alphabetic),
            '\0' | '\x1A' | '\x7F' | '\u{AD}' | '\u{2060}' | '\u{FEFF}' | '\u{300}'..='\u{36F}' => {
            }
            '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{FE00}'..='\u{FE0F}' => {}
            '…' | '⋯' | '⋮' => bytes.extend(b"..."),
            '口' => bytes.push(b'.'),
            // These scripts put no spaces between words and numbers.
            '\u{3040}'..='\u{30FA}' | '\u{3400}'..='\u{D7FF}' => {
                let (english, after) = translate(rest).unwrap_or(("word", chars.as_str()));
                // Each of several characters may stand for the same word.
                if !bytes.strip_suffix(b" ").is_some_and(|last| last.ends_with(english.as_bytes()))
                {
                    [" ", english, " "].iter().for_each(|part| bytes.extend(part.bytes()));
                }
                chars = after.chars();
            }
            _ => bytes.push(fold(c)),
        }
        rest = chars.as_str();
    }
}

/// The English for the start of `text`, and the rest of it.
fn translate(text: &str) -> Option<(&'static str, &str)> {
    let first = text.chars().next()?;
    let entries = &INDEX[first as usize % INDEX.len()];
    entries.iter().find_map(|&(word, english)| Some((english, text.strip_prefix(word)?)))
}

fn fold(c: char) -> u8 {
    match c {
        '\0'..=' ' | '\u{A0}' | '\u{2000}'..='\u{200A}' | '\u{202F}' | '\u{3000}' | '。' => b' ',
        '♛' | '♕' | '♚' | '♔' | '👑' | '👸' => b'Q',
        '·' | '•' | '・' | '□' | '☐' | '◻' | '⬜' | '░' => b'.',
        '×' => b'x',
        '‐'..='―' | '−' => b'-',
        '‘'..='‟' | '«' | '»' | '′' | '″' | '´' => b'"',
        '│' | '┃' | '║' | '┆' | '┊' | '¦' => b'|',
        // The other box-drawing characters only ever make rules.
        '─'..='╿' | '‾' | '¯' => b'=',
        '→' | '⇒' => b'>',
        '、' => b',',
        // Full-width forms.
        '！'..='～' => (c as u32 - 0xFEE0) as u8,
        'À'..='ſ' => LATIN[c as usize - 0xC0],
        'А'..='я' => CYRILLIC[(c as usize - 0x410) % 32],
        // Letters of other alphabets.
        'ƀ'..='\u{1FFF}' | '\u{FFFD}' => b'w',
        // Any other symbol may be a queen or an empty square, and only has to differ from the rest.
        _ => 0x80 + (c as u32 % 127) as u8,
    }
}

#[cfg(test)]
mod tests {
    fn normalize(text: &str) -> Vec<u8> {
        super::normalize(text, &[]).unwrap().text
    }

    #[test]
    fn look_alikes_become_one_character() {
        assert_eq!(normalize("“·♛…”\r\n\x1B[31m１，２\x1B[0m"), b"\".Q...\"\n1,2\n");
    }

    #[test]
    fn a_plain_text_has_the_same_lines_with_either_line_end() {
        let whole = "Solution ~1:\n.Q..\n\n\n 2 4 1 3 \n".repeat(3);
        for text in (0..=whole.len()).map(|len| &whole[..len]) {
            let [plain, other] = [text, &text.replace('\n', "\r\n")].map(|text| {
                let lines = super::normalize(text, &[]).unwrap();
                (Vec::from_iter((1..=lines.count()).map(|line| lines.span(line))), lines.text)
            });
            assert_eq!(plain, other, "{text:?}");
        }
    }

    #[test]
    fn chinese_words_stand_apart_from_their_numbers() {
        assert_eq!(normalize("第1行"), b" nth 1 row \n");
    }

    #[test]
    fn unknown_symbols_stay_different() {
        let symbols = normalize("●○■★");
        assert!((1..4).all(|i| !symbols[..i].contains(&symbols[i])));
    }
}
