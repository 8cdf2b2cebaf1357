//! The samples of a judge's page: `예제 입력 1`, an input, `예제 출력 1`, its answer, and so on.

const INPUT: &[&str] = &["예제입력", "입력", "sampleinput", "exampleinput", "input"];
const OUTPUT: &[&str] = &["예제출력", "출력", "sampleoutput", "exampleoutput", "output"];

pub struct Sample<'a> {
    pub input: &'a str,
    /// The first line under the output's heading.
    pub answer: Option<&'a str>,
}

/// A text that does not start with an input's heading is one sample.
pub fn samples(text: &str) -> Vec<Sample<'_>> {
    if !super::lines(text).next().is_some_and(|first| is_heading(first, INPUT)) {
        return vec![Sample { input: text, answer: None }];
    }
    sections(text, INPUT).into_iter().skip(1).map(sample).collect()
}

fn sample(section: &str) -> Sample<'_> {
    let parts = sections(section, OUTPUT);
    Sample { input: parts[0], answer: parts.get(1).and_then(|output| super::lines(output).next()) }
}

/// What stands before the first such heading, and under each.
fn sections<'a>(text: &'a str, names: &[&str]) -> Vec<&'a str> {
    let (mut sections, mut start, mut end) = (Vec::new(), 0, 0);
    for line in text.split_inclusive('\n') {
        if is_heading(line, names) {
            sections.push(&text[start..end]);
            start = end + line.len();
        }
        end += line.len();
    }
    sections.push(&text[start..]);
    sections
}

/// With any number, punctuation and label of the button that copies it.
fn is_heading(line: &str, names: &[&str]) -> bool {
    const LONGEST: usize = 40;
    let letters = || line.chars().filter(|letter| letter.is_alphabetic()).collect::<String>();
    line.len() <= LONGEST
        && !line.contains(['.', '*', '['])
        && names
            .contains(&letters().to_lowercase().trim_end_matches("복사").trim_end_matches("copy"))
}
