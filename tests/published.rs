//! The real program on published puzzles, which are not part of this repository.
//!
//! `STATEWALK_SHARED` names the folder that holds `cases/grids.jsonl` and `maps/`:
//!
//! ```sh
//! STATEWALK_SHARED=../shared cargo test --test published -- --ignored
//! ```

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use serde_json::Value;

/// How many scenarios of each file are solved, evenly spread from its first to its last.
const SPREAD: usize = 12;

fn shared(part: &str) -> PathBuf {
    Path::new(&env::var_os("STATEWALK_SHARED").expect("STATEWALK_SHARED is set")).join(part)
}

fn solve(input: &Path, options: &[&str]) -> String {
    let mut program = Command::new(env!("CARGO_BIN_EXE_statewalk"));
    let output = program.arg("solve").arg(input).args(options).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

fn assert_near(found: &str, published: &str) {
    assert_eq!(found.split_once('.').map(|(_, decimals)| decimals.len()), Some(6), "{found}");
    let (found, published): (f64, f64) = (found.parse().unwrap(), published.parse().unwrap());
    assert!((found - published).abs() <= published * 1e-5, "{found} for {published}");
}

#[test]
#[ignore = "needs the folder that STATEWALK_SHARED names"]
fn every_sample_of_every_site_gets_its_answer() {
    let samples = fs::read_to_string(shared("cases/grids.jsonl")).unwrap();
    let input = tempfile::NamedTempFile::new().unwrap();
    assert_ne!(samples.trim(), "");
    for line in samples.lines() {
        let sample: Value = serde_json::from_str(line).unwrap();
        fs::write(&input, sample["text"].as_str().unwrap()).unwrap();
        let found = solve(input.path(), &["--rules", sample["rules"].as_str().unwrap()]);
        assert_eq!(found, format!("{}\n", sample["answer"]), "{line}");
    }
}

#[test]
#[ignore = "needs the folder that STATEWALK_SHARED names"]
fn a_spread_of_the_scenarios_gets_the_published_lengths() {
    let files = fs::read_dir(shared("maps")).unwrap().map(|entry| entry.unwrap().path());
    let files: Vec<_> = files.filter(|path| path.extension() == Some("scen".as_ref())).collect();
    assert!(!files.is_empty());
    for file in files {
        let text = fs::read_to_string(&file).unwrap();
        let lines = text.lines().skip(1).map(|line| line.split_whitespace().collect::<Vec<_>>());
        let scenarios: Vec<_> = lines.filter(|fields| !fields.is_empty()).collect();
        for index in (0..SPREAD).map(|rank| rank * (scenarios.len() - 1) / (SPREAD - 1)) {
            let found = solve(&file, &["--case", &(index + 1).to_string()]);
            assert_near(found.trim_end(), scenarios[index][8]);
        }
        let [.., from_x, from_y, to_x, to_y, length] = scenarios[scenarios.len() / 2][..] else {
            panic!("a scenario has nine fields")
        };
        let (from, to) = (format!("{from_x},{from_y}"), format!("{to_x},{to_y}"));
        let found = solve(&file.with_extension(""), &["--from", &from, "--to", &to]);
        assert_near(found.trim_end(), length);
    }
}
