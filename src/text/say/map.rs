//! The map pane: its titles, its notes and its legend.

crate::text::phrase::phrases! {
    rooms() { en: "Rooms", ko: "방" }
    grid() { en: "Grid", ko: "격자" }
    start() { en: "start", ko: "출발" }
    exit() { en: "exit", ko: "출구" }

    around(room) { en: "around room {room}", ko: "{room}번 방 주변" }
    all_rooms(rooms) { en: "all {rooms:room/rooms}", ko: "방 {rooms}개 전체" }
    more_roads(count) { en: "{count} more", ko: "{count}개 더" }
    no_roads() { en: "no roads", ko: "연결된 길 없음" }
    state_count(count) { en: "{count:state/states}", ko: "상태 {count}개" }
    reached(reached, rooms) { en: "{reached} of {rooms} reached", ko: "{rooms}개 중 {reached}개 도달" }
    whole_grid(rows, cols) { en: "all {rows}×{cols}", ko: "{rows}×{cols} 전체" }
    window(top, bottom, left, right) {
        en: "rows {top}–{bottom}, cols {left}–{right}",
        ko: "{top}–{bottom}행, {left}–{right}열",
    }
    cheapest_only() { en: "cheapest states only", ko: "가장 싼 상태만" }
    pinned() { en: "pinned", ko: "고정" }

    ends() { en: "start, exit", ko: "출발, 출구" }
    current() { en: "visiting", ko: "방문 중" }
    queued() { en: "queued", ko: "대기" }
    visited() { en: "visited", ko: "방문함" }
    replaced() { en: "replaced", ko: "교체됨" }
    more_states() { en: "more states", ko: "상태 여럿" }
    states() { en: "states", ko: "상태 수" }
    tried() { en: "kept/dropped", ko: "채택/버림" }
    parallel() { en: "one of parallel roads", ko: "평행한 길 중 하나" }
    route() { en: "route", ko: "경로" }
    solved() { en: "answer", ko: "찾은 답" }
    traps() { en: "trap on/off", ko: "함정 켜짐/꺼짐" }
    reversed() { en: "reversed", ko: "뒤집힘" }
    asked() { en: "quiz question", ko: "퀴즈 문제" }
    selected() { en: "selected", ko: "선택" }
    flag() { en: "breakpoint", ko: "중단점" }
    census() { en: "few to many states", ko: "상태 적음~많음" }
    wall() { en: "wall", ko: "벽" }
    broken_wall() { en: "broken wall", ko: "부순 벽" }
    toll() { en: "toll", ko: "진입 비용" }
    key() { en: "key", ko: "열쇠" }
    doors() { en: "door shut/open", ko: "문 닫힘/열림" }
    water() { en: "water", ko: "물" }
    cheap() { en: "low cost", ko: "낮은 비용" }
    dear() { en: "high cost", ko: "높은 비용" }
}
