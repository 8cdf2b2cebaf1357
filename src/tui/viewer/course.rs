//! Taking a lesson. Each stop sets the visualizer up afresh, and the learner may wander from it.

use super::{Source, Viewer};
use crate::lesson::{Lesson, Stop};
use crate::text::Text;
use crate::tui::action::Way;

#[derive(Clone)]
pub struct Course {
    pub lesson: Lesson,
    pub index: usize,
}

impl Course {
    pub fn stop(&self) -> &Stop {
        &self.lesson.stops[self.index]
    }

    /// `None` past either end.
    pub fn moved(&self, way: Way) -> Option<Self> {
        let index = way.shift(self.index, 1, self.lesson.stops.len());
        (index != self.index).then(|| Self { lesson: self.lesson.clone(), index })
    }
}

impl Viewer {
    pub fn of_lesson(lesson: Lesson) -> Result<Self, Text> {
        Self::at_stop(Course { lesson, index: 0 })
    }

    pub fn at_stop(course: Course) -> Result<Self, Text> {
        let stop = course.stop();
        let mut viewer = Self::new(Source::of(stop.case.clone()), stop.lineup)?;
        viewer.seek(stop.step);
        viewer.caption = Some(stop.caption.clone());
        viewer.wants_table = stop.shows_table.then_some(true);
        viewer.wants_code = stop.shows_code.then_some(true);
        viewer.course = Some(course);
        Ok(viewer)
    }

    /// Whether the screen still shows what the lesson's caption speaks of.
    pub fn is_at_stop(&self) -> bool {
        self.course.as_ref().map(Course::stop).is_none_or(|stop| {
            (stop.step, stop.lineup) == (self.playback.step(), self.lineup)
                && !self.source.has_unsaved_edits()
        })
    }
}
