//! Searches that were worked out by hand.

use serde_json::{Value, json};

use super::*;
use crate::search::EventKind::{Goal, Improve, Limit, Push, Visit};
use crate::search::{Algorithm, Cost, EventKind, History};

const BOARD_3000: [[u8; 5]; 5] =
    [[0, 0, 0, 0, 0], [0, 1, 1, 1, 0], [0, 0, 1, 0, 0], [1, 0, 0, 0, 1], [1, 1, 1, 0, 0]];

fn maze(start: u32, end: u32, roads: &[[u32; 3]], traps: &[u32]) -> Arc<dyn Puzzle> {
    let rooms = roads.iter().map(|road| road[0].max(road[1])).max().unwrap();
    Maze { rooms, start, end, roads: roads.to_vec(), traps: traps.to_vec() }.puzzle()
}

fn history(puzzle: &Arc<dyn Puzzle>, method: Method, max_nodes: u64) -> History {
    let mut history = History::new(method.rules(puzzle), method.policy(), max_nodes);
    history.extend_to(u64::MAX);
    history
}

fn event(puzzle: &Arc<dyn Puzzle>, history: &History, step: u64) -> (EventKind, Value, Cost) {
    let record = history.record(step).unwrap();
    let entry = record.entry.unwrap();
    (record.kind, puzzle.state_json(entry.state), entry.cost)
}

#[test]
fn the_first_trap_maze_runs_in_nine_events() {
    let puzzle = maze(1, 3, &[[1, 2, 2], [3, 2, 3]], &[2]);
    let history = history(&puzzle, method(&puzzle, None), 100);
    let at = |room: u32, traps_on: &[u32]| json!({ "room": room, "traps_on": traps_on });
    let events: Vec<_> = (1..=history.len()).map(|step| event(&puzzle, &history, step)).collect();
    let expected = [
        (Push, at(1, &[]), 0),
        (Visit, at(1, &[]), 0),
        (Push, at(2, &[2]), 2),
        (Visit, at(2, &[2]), 2),
        (Push, at(1, &[2]), 4),
        (Push, at(3, &[2]), 5),
        (Visit, at(1, &[2]), 4),
        (Visit, at(3, &[2]), 5),
        (Goal, at(3, &[2]), 5),
    ];
    assert_eq!(events, expected);
}

#[test]
fn the_board_of_3000_takes_71_events_and_23_visits() {
    let puzzle = racetrack(&BOARD_3000);
    let Solution { events, visits, route, .. } = solution(&puzzle, method(&puzzle, None));
    assert_eq!((events, visits, route.unwrap().cost()), (71, 23, 3000));
}

#[test]
fn one_cost_for_each_cell_loses_the_best_route_at_step_38() {
    let puzzle = racetrack(&BOARD_3000);
    let history = history(&puzzle, method(&puzzle, Some(Mistake::VisitedByPlace)), 100);
    let on = |axis| json!({ "row": 3, "col": 3, "axis": axis });
    assert_eq!(event(&puzzle, &history, 38), (Improve, on("h"), 2100));
    let state = history.record(38).unwrap().entry.unwrap().state;
    let replaced = history.at(38).holders(state).nth(1).unwrap();
    assert_eq!((puzzle.state_json(replaced.state), replaced.cost), (on("v"), 2300));
}

#[test]
fn each_mistake_gives_its_known_wrong_answer() {
    const NONE: &str = "unreachable";
    let one_trap = || maze(1, 2, &[[3, 1, 1], [3, 2, 7], [1, 3, 9]], &[3]);
    let too_cheap = racetrack(&[[0, 0, 0, 1], [0, 0, 0, 0], [0, 0, 0, 0], [0, 0, 1, 0]]);
    for (mistake, puzzle, wrong, right) in [
        (Mistake::VisitedByPlace, racetrack(&BOARD_3000), "3300", "3000"),
        (Mistake::VisitedByOwnTrap, one_trap(), NONE, "26"),
        (Mistake::SettleOnPush, maze(3, 2, &[[3, 2, 6], [3, 2, 1]], &[]), "6", "1"),
        (Mistake::SharedCost, racetrack(&BOARD_3000), "3300", "3000"),
        (Mistake::SharedCost, too_cheap, "1100", "1600"),
        (Mistake::StuckTraps, maze(2, 1, &[[3, 1, 2], [2, 3, 8], [3, 2, 2]], &[3]), NONE, "20"),
        (Mistake::EitherEnd, maze(1, 4, &[[1, 2, 1], [3, 2, 1], [2, 4, 1]], &[2, 3]), NONE, "4"),
        (Mistake::NearEndOnly, one_trap(), "34", "26"),
        (Mistake::LastRoadWins, maze(1, 3, &[[1, 3, 4], [1, 3, 8]], &[]), "8", "4"),
        (Mistake::WrongOrder, escape([3, 5, 3, 1, 2, 2, 2]), "ur", "ru"),
    ] {
        let answers = [Some(mistake), None].map(|made| answer(&puzzle, method(&puzzle, made)));
        assert_eq!(answers, [wrong, right], "{mistake:?}");
    }
}

#[test]
fn two_mistakes_pass_both_official_trap_mazes() {
    let first = maze(1, 3, &[[1, 2, 2], [3, 2, 3]], &[2]);
    let second = maze(1, 4, &[[1, 2, 1], [3, 2, 1], [2, 4, 1]], &[2, 3]);
    for mistake in [Mistake::VisitedByOwnTrap, Mistake::NearEndOnly] {
        let answers = [&first, &second].map(|maze| answer(maze, method(maze, Some(mistake))));
        assert_eq!(answers, ["5", "4"], "{mistake:?}");
    }
}

#[test]
fn requeued_ties_double_the_work_at_each_room() {
    let roads: Vec<_> = (1..16).flat_map(|room| [[room, room + 1, 1]; 2]).collect();
    let chain = maze(1, 16, &roads, &[]);
    let pushes = |mistake| {
        history(&chain, method(&chain, mistake), DEFAULT_MAX_NODES).at(u64::MAX).counts().pushes
    };
    assert_eq!([Some(Mistake::RequeueTies), None].map(pushes), [65_535, 16]);
}

#[test]
fn the_direct_way_visits_one_state_for_each_move() {
    let puzzle = escape([50, 50, 25, 25, 1, 49, 2500]);
    let direct = Method { algorithm: Algorithm::Direct, mistake: None };
    assert_eq!(solution(&puzzle, direct).visits, 2501);
}

#[test]
fn the_budget_counts_the_nodes_made() {
    let puzzle = maze(1, 3, &[[1, 2, 2], [3, 2, 3]], &[2]);
    let ending = |max_nodes| {
        let history = history(&puzzle, method(&puzzle, None), max_nodes);
        (history.record(history.len()).unwrap().kind, history.engine().node_count())
    };
    assert_eq!([3, 4].map(ending), [(Limit, 3), (Goal, 4)]);
    assert_eq!(solve(&puzzle, method(&puzzle, None), 3).answer, None);
}

#[test]
fn forty_traps_and_long_roads_are_solved_when_few_masks_are_reached() {
    // Both roads of each trap lead into it, so entering it opens the way on.
    let into = |trap: u32| [[trap - 1, trap, u32::MAX], [trap + 1, trap, u32::MAX]];
    let traps: Vec<u32> = (2..=80).step_by(2).collect();
    let roads: Vec<_> = traps.iter().copied().flat_map(into).collect();
    let chain = maze(1, 81, &roads, &traps);
    assert_eq!(answer(&chain, method(&chain, None)), (80 * u64::from(u32::MAX)).to_string());
}
