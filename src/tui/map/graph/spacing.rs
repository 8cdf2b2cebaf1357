//! Turns the sites of a lattice into frames on the screen, with most space where most roads pass.

use std::cmp::Reverse;

use ratatui::layout::{Rect, Size};

use super::placement::Site;
use crate::scene::Network;

const WIDEST_GAP: Size = Size::new(26, 11);
/// Gaps with no more roads than this across them are all alike, which looks tidier.
const LIGHT_TRAFFIC: u16 = 6;

pub struct Spacing<'a> {
    pub network: &'a Network,
    pub size: Size,
    pub least_gap: Size,
    /// The space around the outside, in sixths of a gap.
    pub margin: u16,
}

impl Spacing<'_> {
    /// The size used, and the frame of each room.
    pub fn frames(&self, sites: &[Site], rooms: &[Size]) -> Option<(Size, Vec<Rect>)> {
        let (cols, rows): (Vec<i32>, Vec<i32>) = sites.iter().copied().unzip();
        let (width, xs) = self.along(&cols, rooms, |size| size.width)?;
        let (height, ys) = self.along(&rows, rooms, |size| size.height)?;
        let frame =
            |room: usize| Rect::new(xs[room], ys[room], rooms[room].width, rooms[room].height);
        Some((Size::new(width, height), (0..rooms.len()).map(frame).collect()))
    }

    /// The length used along one axis, and where each room begins, given the line that each is in.
    fn along(
        &self,
        lines: &[i32],
        rooms: &[Size],
        axis: fn(Size) -> u16,
    ) -> Option<(u16, Vec<u16>)> {
        let count = lines.iter().max()? + 1;
        let thickness = |line| {
            lines
                .iter()
                .zip(rooms)
                .filter(|(at, _)| **at == line)
                .map(|(_, &room)| axis(room))
                .max()
        };
        let thicknesses: Vec<u16> = (0..count).filter_map(thickness).collect();

        // The gap before each line and the one after the last, as a weight and a length.
        let gap = |line: i32| {
            if line == 0 || line == count {
                return (self.margin, 0);
            }
            let is_before = |room: u32| lines[room as usize] < line;
            let across =
                self.network.roads.iter().filter(|road| is_before(road.from) != is_before(road.to));
            (LIGHT_TRAFFIC.max(across.count() as u16), axis(self.least_gap))
        };
        let mut gaps: Vec<(u16, u16)> = (0..=count).map(gap).collect();
        let mut used = thicknesses.iter().chain(gaps.iter().map(|(_, length)| length)).sum();
        for _ in 0..axis(self.size).checked_sub(used)? {
            let growing = gaps.iter_mut().filter(|(_, length)| *length < axis(WIDEST_GAP));
            let neediest = growing
                .min_by_key(|(weight, length)| (60 * (*length + 1) / *weight, Reverse(*weight)));
            let Some((_, length)) = neediest else { break };
            *length += 1;
            used += 1;
        }

        let begin = |(&line, &room): (&i32, &Size)| {
            let line = line as usize;
            let before: u16 =
                thicknesses[..line].iter().chain(gaps[..=line].iter().map(|gap| &gap.1)).sum();
            before + (thicknesses[line] - axis(room)) / 2
        };
        Some((used, lines.iter().zip(rooms).map(begin).collect()))
    }
}
