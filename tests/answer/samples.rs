//! The sample outputs in `tests/reference/`.

use std::fs;

use serde_json::Value;

pub struct Sample {
    pub name: String,
    pub text: String,
    /// Its entry in its folder's `expected.json`.
    pub expected: Value,
}

impl Sample {
    pub fn n(&self) -> Option<usize> {
        self.expected["n"].as_u64().map(|n| n as usize)
    }
}

/// A file's text as a browser reads it: whatever is not UTF-8 is lost.
pub fn read(path: &str) -> String {
    let path = format!("{}/tests/reference/{path}", env!("CARGO_MANIFEST_DIR"));
    String::from_utf8_lossy(&fs::read(path).unwrap()).into()
}

/// The name and the text of each sample in a file that holds several.
pub fn entries(file: &str) -> impl Iterator<Item = (&str, &str)> {
    file.split("\n%%%% ").skip(1).map(|entry| entry.split_once('\n').unwrap())
}

pub fn in_folder(folder: &str) -> Vec<Sample> {
    let all: Value = serde_json::from_str(&read(&format!("{folder}/expected.json"))).unwrap();
    let sample = |(name, expected): (&String, &Value)| Sample {
        name: name.clone(),
        text: read(&format!("{folder}/{name}")),
        expected: expected.clone(),
    };
    all.as_object().unwrap().iter().map(sample).collect()
}

pub fn all() -> Vec<Sample> {
    let mut all = Vec::from_iter(crate::outputs::outputs().map(|(name, text)| Sample {
        name: name.into(),
        text: text.into(),
        expected: serde_json::json!({"n": 4}),
    }));
    let folders = ["pastes", "hard-pastes", "doubtful-pastes", "misread-pastes"];
    all.extend(folders.into_iter().flat_map(in_folder));
    all
}
