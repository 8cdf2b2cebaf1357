//! The words of a racetrack.

crate::text::phrase::phrases! {
    title() { en: "Racetrack", ko: "경주로 건설" }
    board_size() { en: "the board's size", ko: "board의 크기" }
    not_square(rows, cols) {
        en: "the board is {rows}x{cols}; the official limit is a square one",
        ko: "board가 {rows}x{cols}입니다. 공식 제한은 정사각형입니다",
    }
}
