use std::collections::HashSet;

use insta::assert_snapshot;

use super::{END, Stage, hub};
use crate::puzzle::Direction;
use crate::scene::{Fate, Hop, Map, Tried};
use crate::text::Lang;

#[test]
fn the_showcase_fits_the_smallest_screen() {
    assert_snapshot!("showcase_small", Stage::of("trap-maze", 46, 16).at(20).text());
}

#[test]
fn the_showcase_ends_with_its_route() {
    assert_snapshot!("showcase_solved", Stage::of("trap-maze", 76, 30).at(END).text());
}

#[test]
fn half_a_comparison_holds_a_maze_in_korean() {
    let mut stage = Stage::of("trap-maze-2", 38, 10).at(6);
    stage.lang = Lang::Ko;
    assert_snapshot!("comparison_korean", stage.text());
}

#[test]
fn opposite_and_parallel_roads_and_a_loop_each_have_their_own_line() {
    let maze = r#"{"n": 3, "start": 1, "end": 3, "traps": [2],
        "roads": [[1, 2, 10], [2, 1, 20], [1, 2, 30], [2, 3, 3000], [3, 3, 5]]}"#;
    assert_snapshot!("parallel_roads", Stage::of(maze, 60, 16).text());
}

#[test]
fn parallel_roads_that_must_share_a_line_show_the_quickest_or_the_one_being_tried() {
    let maze = r#"{"n": 2, "start": 1, "end": 2, "roads": [[1, 2, 90], [1, 2, 80], [1, 2, 70]]}"#;
    let shown = |step| Stage::of(maze, 30, 3).at(step).text();
    assert!(shown(0).contains("─70…─"), "{}", shown(0));
    assert!(shown(4).contains("━80…━"), "{}", shown(4));
}

#[test]
fn a_road_points_the_other_way_once_its_trap_is_on() {
    let arrows = |step| {
        let text = Stage::of("trap-maze-1", 46, 7).at(step).text();
        text.chars().filter(|&mark| "◄►⇄◆◇".contains(mark)).collect::<String>()
    };
    assert_eq!(arrows(0), "►◇◄");
    assert_eq!(arrows(4), "◄⇄◆⇄►");
}

#[test]
fn all_that_an_overlay_says_can_be_told_apart_without_colour() {
    let hop = Hop { from: 0, to: 1, via: 0, state: 0 };
    let tried = |fate| Some(Tried { hop, fate });
    for (width, height) in [(46, 16), (30, 2)] {
        let mut stage = Stage::of("trap-maze-1", width, height);
        let mut pictures = HashSet::from([stage.text()]);
        let mut is_new = |change: &dyn Fn(&mut Stage)| {
            change(&mut stage);
            pictures.insert(stage.text())
        };
        assert!(is_new(&|stage| stage.overlay.current = Some(0)));
        for fate in [Fate::Kept, Fate::Dropped, Fate::Unknown] {
            assert!(is_new(&|stage| stage.overlay.tried = tried(fate)));
        }
        assert!(is_new(&|stage| (stage.overlay.tried, stage.overlay.route) = (None, vec![hop])));
        assert!(is_new(&|stage| stage.overlay.solved = true));
        assert!(is_new(&|stage| stage.overlay.selected = Some(2)));
        assert!(is_new(&|stage| stage.overlay.flagged = vec![1]));
        assert!(is_new(&|stage| stage.overlay.hidden_road = Some(1)));
    }
}

#[test]
fn a_hidden_road_looks_the_same_whichever_way_it_points() {
    let mut stage = Stage::of("trap-maze-2", 46, 16).at(4);
    stage.overlay.hidden_road = Some(0);
    let before = stage.buffer();
    let Map::Graph(graph) = &mut stage.map else { panic!("a maze is a graph") };
    graph.reversed[0] = !graph.reversed[0];
    assert_eq!(stage.buffer(), before);
}

#[test]
fn rooms_are_found_by_the_mouse_and_by_the_arrow_keys() {
    let stage = Stage::of("trap-maze-1", 46, 16);
    assert_eq!(stage.place_under("◇"), Some(1));
    let from_the_trap =
        Direction::ALL.map(|way| stage.ask(|view, area| view.neighbour(area, 1, way)));
    assert_eq!(from_the_trap, [1, 0, 2, 1]);
}

#[test]
fn a_large_maze_shows_one_room_beside_a_census() {
    let stage = Stage::of(&hub(1000, 5), 76, 30).at(6);
    assert_eq!(stage.note(), "around room 1");
    assert_snapshot!("large_maze", stage.text());
}

#[test]
fn a_room_with_hundreds_of_roads_shows_the_one_being_tried() {
    let mut stage = Stage::of(&hub(1000, 400), 46, 16).at(202);
    assert_snapshot!("many_roads", stage.text());
    assert!(stage.text().contains("1407"));
    stage.pan(Direction::Down);
    assert!(!stage.text().contains("1407"));
    assert_eq!(stage.note(), "around room 1, pinned");
    stage.camera.follow();
    assert!(stage.text().contains("1407"));
}

#[test]
fn a_million_rooms_zoom_out_to_a_census_that_can_be_clicked() {
    let mut stage = Stage::of(&hub(1_000_000, 3), 76, 30).at(2);
    stage.zoom(false);
    assert_eq!(stage.note(), "all 1000000 rooms");
    assert_eq!(stage.place_under("●"), Some(0));
    assert!(stage.place_under("E").is_some_and(|room| room > 999_000));
}

#[test]
fn a_small_maze_zooms_in_on_the_selected_room() {
    let mut stage = Stage::of("trap-maze", 46, 16);
    stage.overlay.selected = Some(3);
    stage.zoom(true);
    assert_eq!(stage.note(), "around room 4");
    stage.zoom(false);
    assert_eq!(stage.note(), "");
}
