//! The screen as text with colour escapes.

use anstyle::{Effects, Style};
use ratatui::buffer::{Buffer, Cell};
use ratatui::style::Modifier;

use super::palette::ansi_color;
use super::{Glyph, glyphs, rows};

const EFFECTS: [(Modifier, Effects); 6] = [
    (Modifier::BOLD, Effects::BOLD),
    (Modifier::DIM, Effects::DIMMED),
    (Modifier::ITALIC, Effects::ITALIC),
    (Modifier::UNDERLINED, Effects::UNDERLINE),
    (Modifier::REVERSED, Effects::INVERT),
    (Modifier::CROSSED_OUT, Effects::STRIKETHROUGH),
];

/// Lines that each end in the terminal's own style, so that any of them can be shown alone.
pub fn ansi(buf: &Buffer) -> String {
    let line = |row| {
        let mut glyphs: Vec<Glyph> = glyphs(row).collect();
        while glyphs.pop_if(|glyph| is_blank(glyph.cell)).is_some() {}
        styled(&glyphs) + "\n"
    };
    rows(buf).map(line).collect()
}

pub(super) fn styled(glyphs: &[Glyph]) -> String {
    let run = |run: &[Glyph]| {
        let style = style_of(run[0].cell);
        let symbols: String = run.iter().map(|glyph| glyph.cell.symbol()).collect();
        format!("{style}{symbols}{style:#}")
    };
    glyphs.chunk_by(|a, b| a.cell.style() == b.cell.style()).map(run).collect()
}

fn is_blank(cell: &Cell) -> bool {
    let shows_on_a_space = Modifier::REVERSED | Modifier::UNDERLINED | Modifier::CROSSED_OUT;
    cell.symbol() == " "
        && ansi_color(cell.bg).is_none()
        && !cell.modifier.intersects(shows_on_a_space)
}

fn style_of(cell: &Cell) -> Style {
    let colored = Style::new().fg_color(ansi_color(cell.fg)).bg_color(ansi_color(cell.bg));
    let effects = EFFECTS.into_iter().filter(|(modifier, _)| cell.modifier.contains(*modifier));
    effects.fold(colored, |style, (_, effect)| style | effect)
}

#[cfg(test)]
mod tests {
    use ratatui::style::{Color, Stylize};
    use ratatui::text::Line;

    use super::*;

    #[test]
    fn a_terminal_shows_what_was_drawn() {
        let line = Line::from_iter(["방".fg(Color::Indexed(75)).bold(), "a".into(), " ".on_red()]);
        let written = ansi(&Buffer::with_lines([line, Line::from("b       ").blue()]));
        let mut terminal = vt100::Parser::default();
        terminal.process(written.replace('\n', "\r\n").as_bytes());
        let cell = |row, column| terminal.screen().cell(row, column).unwrap();

        assert_eq!(terminal.screen().contents(), "방a \nb");
        assert_eq!((cell(0, 0).fgcolor(), cell(0, 0).bold()), (vt100::Color::Idx(75), true));
        assert_eq!((cell(0, 2).fgcolor(), cell(0, 2).bold()), (vt100::Color::Default, false));
        assert_eq!(cell(0, 3).bgcolor(), vt100::Color::Idx(1));
        assert_eq!(terminal.screen().fgcolor(), vt100::Color::Default);
    }

    #[test]
    fn a_screen_without_styles_has_no_escapes() {
        assert_eq!(ansi(&Buffer::with_lines(["plain  "])), "plain\n");
    }
}
