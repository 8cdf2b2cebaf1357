//! The whole program's state, and the one place where an [`Action`] changes it.

mod commands;
mod events;
mod files;

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};

pub use files::Pending;

use self::files::Offer;
use super::action::Action;
use super::keys::Scope;
use super::layout;
use super::look::Look;
use super::menu::Menu;
use super::page::Page;
use super::panes;
use super::picker::Picker;
use super::viewer::{QUIET, Reply, Screen, Tick, Viewer};
use crate::catalog::ReadOptions;
use crate::search::DEFAULT_MAX_NODES;
use crate::text::Lang;

/// How often the open file is looked at.
const WATCH_PERIOD: Duration = Duration::from_millis(250);

pub enum Popup {
    Page(Page),
    Menu(Menu),
    Question(Pending),
}

/// What the event loop must do for the program.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request {
    Quit,
    Suspend,
}

pub struct App {
    pub(super) screen: Screen,
    /// In front of the viewer, if there is one.
    pub(super) picker: Option<Picker>,
    pub(super) viewer: Option<Viewer>,
    pub(super) popup: Option<Popup>,
    /// The answer to the last thing that the user did.
    pub(super) reply: Reply,
    pub(super) request: Option<Request>,
    /// How pasted text and further files are read.
    pub read_options: ReadOptions,
    /// What was last pasted or opened, to be read again under other rules.
    offered: Option<Offer>,
    pub max_nodes: u64,
    since_watch: Duration,
}

impl App {
    /// The visualizer, or with `None` the picker.
    pub fn new(viewer: Option<Viewer>, look: Look) -> Self {
        Self {
            screen: Screen { area: Rect::ZERO, look },
            picker: viewer.is_none().then(Picker::new),
            max_nodes: viewer.as_ref().map_or(DEFAULT_MAX_NODES, |viewer| viewer.lineup.max_nodes),
            viewer,
            popup: None,
            reply: QUIET,
            request: None,
            read_options: ReadOptions::default(),
            offered: None,
            since_watch: Duration::ZERO,
        }
    }

    pub fn lesson_picker(look: Look) -> Self {
        let mut app = Self::new(None, look);
        app.picker.iter_mut().for_each(Picker::go_to_lessons);
        app
    }

    /// The visualizer, unless the picker hides it.
    pub fn shown(&self) -> Option<&Viewer> {
        self.viewer.as_ref().filter(|_| self.picker.is_none())
    }

    pub fn shown_mut(&mut self) -> Option<&mut Viewer> {
        self.viewer.as_mut().filter(|_| self.picker.is_none())
    }

    /// The reply to the last action, which the screen will then not show.
    pub fn take_reply(&mut self) -> Reply {
        std::mem::replace(&mut self.reply, QUIET)
    }

    pub fn resize(&mut self, size: Size) {
        self.screen.area = Rect::new(0, 0, size.width, size.height);
        self.lay_out_page();
    }

    fn lay_out_page(&mut self) {
        if let Some(Popup::Page(page)) = &mut self.popup {
            page.lay_out(layout::page_text(self.screen.area).width.into(), self.screen.look);
        }
    }

    fn open_page(&mut self, page: Page) {
        self.popup = Some(Popup::Page(page));
        self.lay_out_page();
    }

    pub fn draw(&self, buf: &mut Buffer) {
        panes::draw(self, buf);
        self.screen.look.finish(buf);
    }

    pub fn picture(&self) -> Buffer {
        let mut buf = Buffer::empty(self.screen.area);
        self.draw(&mut buf);
        buf
    }

    /// The keys of the screen under any popup.
    fn screen_scopes(&self) -> Vec<Scope> {
        let mut scopes = self.shown().map_or(vec![Scope::Picker, Scope::List], Viewer::scopes);
        scopes.extend([Scope::Anywhere, Scope::Signals]);
        scopes
    }

    pub(super) fn scopes(&self) -> Vec<Scope> {
        match self.popup {
            Some(Popup::Page(_)) => vec![Scope::Page, Scope::List, Scope::Signals],
            Some(Popup::Menu(_)) => vec![Scope::Menu, Scope::Signals],
            Some(Popup::Question(_)) => vec![Scope::Question, Scope::Signals],
            None => self.screen_scopes(),
        }
    }

    pub fn update(&mut self, action: Action) {
        self.reply = match (action, &mut self.popup) {
            (Action::Suspend, _) => {
                self.request = Some(Request::Suspend);
                QUIET
            }
            (Action::Quit, Some(Popup::Question(Pending::Quit))) | (Action::Confirm, _) => {
                self.confirm()
            }
            (Action::Quit, _) => self.guard(Pending::Quit),
            (Action::Leave, Some(_)) => {
                self.popup = None;
                QUIET
            }
            (Action::Scroll(scroll), Some(Popup::Page(page))) => {
                let rows = usize::from(layout::page_text(self.screen.area).height);
                page.top = scroll.apply(page.top, rows, page.lines.len().saturating_sub(rows) + 1);
                QUIET
            }
            (_, Some(Popup::Menu(_))) => self.update_menu(action),
            (_, Some(_)) => QUIET,
            (_, None) => self.update_screen(action),
        };
    }

    fn update_screen(&mut self, action: Action) -> Reply {
        let (screen, look) = (self.screen, &mut self.screen.look);
        match action {
            Action::SwitchLanguage => {
                look.lang = if look.lang == Lang::En { Lang::Ko } else { Lang::En }
            }
            Action::SwitchTheme => look.is_light = !look.is_light,
            Action::Help => self.open_page(Page::help(self.shown().map(Viewer::puzzle))),
            Action::Menu(typed) => self.open_menu(typed),
            _ if self.picker.is_some() => return self.update_picker(action),
            Action::Leave if self.viewer.as_mut().is_some_and(Viewer::leave) => {}
            Action::Leave | Action::Picker => self.picker = Some(Picker::new()),
            Action::Explain => return self.explain(None),
            Action::Warnings => self.show_warnings(),
            Action::Save => return self.save_in_place(),
            Action::Stop(way) => return self.go_to_stop(way),
            _ => return self.viewer.as_mut().map_or(QUIET, |viewer| viewer.update(action, screen)),
        }
        QUIET
    }

    fn update_picker(&mut self, action: Action) -> Reply {
        let Some(picker) = &mut self.picker else { return QUIET };
        match action {
            Action::Scroll(scroll) => {
                let page = usize::from(self.screen.area.height / 2);
                picker.go_to(scroll.apply(picker.row, page, picker.items.len()));
            }
            Action::Choose => {
                let (name, viewer) = (picker.item().title(), picker.item().open(self.max_nodes)?);
                return self.guard(Pending::Open(Box::new(viewer), name));
            }
            Action::Leave if self.viewer.is_some() => self.picker = None,
            _ => {}
        }
        QUIET
    }

    /// How long nothing will change by itself. `None` means for ever.
    pub fn patience(&self) -> Option<Duration> {
        match (&self.picker, &self.viewer) {
            _ if self.popup.is_some() => None,
            (Some(picker), _) => picker.patience(),
            (None, Some(viewer)) => {
                let watch = viewer
                    .source
                    .watched_file()
                    .map(|_| WATCH_PERIOD.saturating_sub(self.since_watch));
                watch.into_iter().chain(viewer.patience()).min()
            }
            (None, None) => None,
        }
    }

    /// Lets `elapsed` pass, and tells whether the screen has changed. Nothing moves under a popup.
    pub fn tick(&mut self, elapsed: Duration) -> bool {
        let viewer = match (&mut self.picker, &mut self.viewer) {
            _ if self.popup.is_some() => return false,
            (Some(picker), _) => return picker.tick(elapsed),
            (None, Some(viewer)) => viewer,
            (None, None) => return false,
        };
        let tick = viewer.tick(elapsed);
        let has_changed = !matches!(tick, Tick::Idle);
        match tick {
            Tick::Ready(action) => self.update(action),
            Tick::Changed(reply) if reply != QUIET => self.reply = reply,
            Tick::Changed(_) | Tick::Idle => {}
        }
        self.since_watch += elapsed;
        if self.since_watch < WATCH_PERIOD || self.popup.is_some() {
            return has_changed;
        }
        self.since_watch = Duration::ZERO;
        self.watch_file() || has_changed
    }

    /// Does a slice of any long work. While there is more, it gives the events searched so far.
    pub fn work(&mut self) -> Option<u64> {
        self.tick(Duration::ZERO);
        let viewer = self.shown().filter(|_| self.popup.is_none())?;
        (viewer.patience() == Some(Duration::ZERO)).then(|| viewer.playback.work_done())
    }
}
