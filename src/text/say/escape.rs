//! The words of escape-commands.

crate::text::phrase::phrases! {
    title() { en: "Escape commands", ko: "미로 탈출 명령어" }
    start_is_exit() {
        en: "the start is the exit; the official limit is (x, y) ≠ (r, c)",
        ko: "출발 칸과 출구가 같습니다. 공식 제한은 (x, y) ≠ (r, c)입니다",
    }
}
