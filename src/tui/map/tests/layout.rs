//! What must hold of any maze's diagram.

use std::collections::HashMap;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use ratatui::layout::{Margin, Rect, Size};

use crate::scene::{Network, Road};
use crate::tui::map::graph::{Diagram, arrange};

/// A little less than the picture in the map pane of a 120×40 terminal.
const PANE: Size = Size::new(80, 30);

fn network(rooms: u32, roads: impl IntoIterator<Item = (u32, u32, u64)>) -> Network {
    let roads = roads.into_iter().map(|(from, to, time)| Road { from, to, time }).collect();
    Network { rooms, start: 0, exit: rooms - 1, roads, traps: (1..rooms - 1).collect() }
}

fn assert_readable(network: &Network, size: Size) {
    let Diagram { rooms, tracks } = arrange(network, size).expect("the maze fits");
    let pane = Rect::from(size);
    let drawn: usize = tracks.iter().map(|track| track.roads.len()).sum();
    assert_eq!((rooms.len(), drawn), (network.rooms as usize, network.roads.len()));
    for &(room, frame) in &rooms {
        assert_eq!(pane.union(frame), pane);
        let around = frame.outer(Margin::new(1, 1));
        assert!(rooms.iter().all(|&(other, theirs)| other == room || !theirs.intersects(around)));
    }
    let mut passes = HashMap::new();
    for track in &tracks {
        let (road, cells) = (network.roads[track.roads[0]], &track.cells);
        assert!(rooms[road.from as usize].1.contains(cells[0]));
        assert!(rooms[road.to as usize].1.contains(cells[cells.len() - 1]));
        for run in cells.windows(3) {
            let [before, at, after] = [run[0], run[1], run[2]];
            assert_eq!(before.x.abs_diff(at.x) + before.y.abs_diff(at.y), 1);
            assert!(pane.contains(at) && rooms.iter().all(|(_, frame)| !frame.contains(at)));
            let straight = (before.x == after.x, before.y == after.y);
            if let Some(other) = passes.insert(at, straight) {
                assert!(
                    other == (straight.1, straight.0) && straight.0 != straight.1,
                    "roads merge"
                );
            }
        }
        assert!(cells.iter().any(|&cell| track.label.contains(cell)), "a label is on its road");
        assert!(
            pane.union(track.label) == pane
                && rooms.iter().all(|room| !room.1.intersects(track.label))
        );
        for other in tracks.iter().filter(|other| other.roads != track.roads) {
            assert!(!other.label.intersects(track.label.outer(Margin::new(1, 0))));
            assert!(other.cells.iter().all(|&cell| !track.label.contains(cell)));
        }
    }
}

fn mazes() -> impl Strategy<Value = Network> {
    (2..=12_u32).prop_flat_map(|busy| {
        let roads = vec((0..busy, 0..busy, 1..=3000_u64), 20);
        (busy..=12, roads).prop_map(|(rooms, roads)| network(rooms, roads))
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 12,
        rng_seed: RngSeed::Fixed(2),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn twelve_rooms_and_twenty_roads_fit_with_nothing_on_top_of_anything(maze in mazes()) {
        assert_readable(&maze, PANE);
    }
}

#[test]
fn twenty_roads_fit_between_one_pair_of_rooms() {
    assert_readable(&network(12, (0..20).map(|_| (1, 2, 3000))), PANE);
}

#[test]
fn twenty_roads_fit_around_one_room() {
    assert_readable(&network(12, (0..20).map(|road| (5, road % 12, 3000))), PANE);
}

#[test]
fn six_rooms_that_are_all_joined_fit() {
    let pairs = (0..6).flat_map(|from| (0..from).map(move |to| (from, to, 3000)));
    assert_readable(&network(6, pairs), PANE);
}

#[test]
fn the_same_maze_and_size_always_give_the_same_diagram() {
    let maze = network(7, (0..10).map(|road| (road % 7, (road * 3 + 1) % 7, 5)));
    assert_readable(&maze, Size::new(60, 20));
    assert_eq!(arrange(&maze, Size::new(60, 20)), arrange(&maze.clone(), Size::new(60, 20)));
}
