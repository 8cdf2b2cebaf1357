use ratatui::style::Stylize;
use ratatui::text::Line;

use super::*;

fn picture<'a>(lines: impl IntoIterator<Item = impl Into<Line<'a>>>) -> String {
    svg(&Buffer::with_lines(lines), &Labels::default())
}

#[test]
fn a_sentence_is_one_string_and_hangul_takes_two_cells() {
    let svg = picture(["│함정 2  a<b"]);
    assert!(svg.contains(r#"<text x="10.5 28.5 45 54" y="14">함정 2</text>"#), "{svg}");
    assert!(svg.contains(r#"<text x="81 90 99" y="14">a&lt;b</text>"#), "{svg}");
}

#[test]
fn a_title_and_a_caption_stay_text() {
    let labels = Labels {
        title: "</title><script>\x1b".to_owned(),
        caption: Some("Traps & \"roads\"".to_owned()),
        is_light: true,
    };
    let svg = svg(&Buffer::with_lines([""]), &labels);
    assert!(svg.contains("<title>&lt;/title&gt;&lt;script&gt;\u{FFFD}</title>"), "{svg}");
    assert!(svg.contains("<desc>Traps &amp; \"roads\"</desc>"), "{svg}");
}

#[test]
fn every_line_and_block_is_a_shape() {
    for mark in '\u{2500}'..='\u{259F}' {
        let svg = picture([mark.to_string()]);
        assert!(svg.contains("<path") && !svg.contains("<text"), "{mark}");
    }
}

#[test]
fn a_line_across_cells_is_one_rectangle() {
    assert!(picture(["───"]).contains(r#"d="M0 9H27V10H0z""#));
    assert!(picture(["═══"]).contains(r#"d="M0 7H27V8H0zM0 11H27V12H0z""#));
}

#[test]
fn reversed_text_swaps_its_colours() {
    let svg = picture(["a".reversed()]);
    let Colors { ink, paper } = Colors::plain(false);
    assert!(svg.contains(&format!(r#"<path fill="{ink}" d="M0 0H9V18H0z"/>"#)), "{svg}");
    assert!(svg.contains(&format!(r#"<tspan fill="{paper}">a</tspan>"#)), "{svg}");
}
