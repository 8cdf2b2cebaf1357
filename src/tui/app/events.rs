//! From what the terminal reports to what it means.

use crossterm::event::{Event, KeyEvent, MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::{Position, Size};
use tui_input::InputRequest;
use tui_input::backend::crossterm::EventHandler;

use super::{App, Popup};
use crate::text;
use crate::timeline::Target;
use crate::tui::action::{Action, Scroll, Way};
use crate::tui::layout::{Layout, Pane, PickerLayout, inside};
use crate::tui::viewer::{Mode, QUIET};
use crate::tui::{keys, panes};

impl App {
    pub fn handle(&mut self, event: Event) {
        match event {
            Event::Key(key) => self.press(key),
            Event::Mouse(mouse) => self.point(mouse),
            Event::Paste(pasted) => self.paste(&pasted),
            Event::Resize(width, height) => self.resize(Size { width, height }),
            Event::FocusGained | Event::FocusLost => {}
        }
    }

    fn press(&mut self, key: KeyEvent) {
        match (keys::action(key, &self.scopes()), &mut self.popup) {
            (Some(action), _) => self.update(action),
            (None, Some(Popup::Menu(menu))) => {
                menu.input.handle_event(&Event::Key(key));
                (menu.row, self.reply) = (0, QUIET);
            }
            (None, _) => {}
        }
    }

    fn paste(&mut self, pasted: &str) {
        let is_one_line = !pasted.trim().contains(['\r', '\n']) && pasted.len() < 4096;
        match &mut self.popup {
            Some(Popup::Question(_)) => {}
            Some(Popup::Menu(menu)) if is_one_line => {
                for letter in text::clean(pasted.trim()).chars() {
                    menu.input.handle(InputRequest::InsertChar(letter));
                }
                menu.row = 0;
            }
            _ => self.reply = self.open_pasted(pasted),
        }
    }

    fn point(&mut self, mouse: MouseEvent) {
        let at = Position::new(mouse.column, mouse.row);
        match mouse.kind {
            MouseEventKind::ScrollDown => self.wheel(at, Way::Forward),
            MouseEventKind::ScrollUp => self.wheel(at, Way::Back),
            _ if self.popup.is_some() => {}
            MouseEventKind::Down(MouseButton::Left) if self.picker.is_some() => {
                self.click_picker(at);
            }
            MouseEventKind::Down(MouseButton::Left) => {
                self.scrub(at);
                self.click_pane(at);
            }
            MouseEventKind::Drag(MouseButton::Left) => self.scrub(at),
            _ => {}
        }
    }

    fn wheel(&mut self, at: Position, way: Way) {
        let (screen, is_covered) = (self.screen, self.popup.is_some());
        let Some(viewer) = self.shown_mut().filter(|_| !is_covered) else {
            return self.update(Action::Scroll(Scroll::Line(way)));
        };
        match Layout::of(viewer, screen).pane_at(at).map(|placed| placed.pane) {
            Some(Pane::Map) if way == Way::Back => self.update(Action::Zoom(Way::Forward)),
            Some(Pane::Map) => self.update(Action::Zoom(Way::Back)),
            Some(pane @ (Pane::Queue | Pane::Log | Pane::Inspector)) if !viewer.is_quiz() => {
                if viewer.focus != Some(pane) {
                    viewer.focus_on(pane, 0);
                }
                viewer.scroll(pane, Scroll::Line(way), screen);
            }
            _ => {}
        }
    }

    fn click_picker(&mut self, at: Position) {
        let Some(picker) = &mut self.picker else { return };
        match panes::picker::row_at(picker, PickerLayout::of(self.screen.area).list, at) {
            Some(row) if row == picker.row => self.update(Action::Choose),
            Some(row) => picker.go_to(row),
            None => {}
        }
    }

    fn scrub(&mut self, at: Position) {
        let viewer = self.shown().filter(|viewer| matches!(viewer.mode, Mode::Search));
        if let Some(step) =
            viewer.and_then(|viewer| panes::status::step_at(viewer, self.screen, at))
        {
            self.update(Action::Go(Target::Step(step)));
        }
    }

    fn click_pane(&mut self, at: Position) {
        let screen = self.screen;
        let Some(viewer) = self.shown_mut() else { return };
        let layout = Layout::of(viewer, screen);
        let Some(placed) = layout.pane_at(at) else { return };
        let place = || {
            let area = inside(placed.area);
            viewer.on_map(screen, |view, _| view.place_at(area, at))
        };
        let row = panes::row_at(viewer, placed, at);
        match (&viewer.mode, placed.pane, row) {
            (Mode::Search, Pane::Map, _) => {
                if let Some(place) = place() {
                    viewer.select(place);
                }
            }
            (Mode::Hand(_), Pane::Map, _) => {
                if let (Some(place), Mode::Hand(hand)) = (place(), &mut viewer.mode) {
                    hand.head_for(place, &*viewer.source.case().puzzle);
                    viewer.row = 0;
                }
            }
            (Mode::Hand(_) | Mode::Quiz(_), Pane::Choices, Some(row)) => {
                viewer.row = row;
                self.update(Action::Choose);
            }
            // A second click on a row takes it.
            (Mode::Search, pane, Some(row)) if viewer.focused_row(pane) == Some(row) => {
                self.update(Action::Choose);
            }
            (Mode::Search, pane, Some(row)) => viewer.focus_on(pane, row),
            _ => {}
        }
    }
}
