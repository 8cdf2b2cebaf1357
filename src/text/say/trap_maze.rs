//! The words of a trap maze.

crate::text::phrase::phrases! {
    title() { en: "Trap maze", ko: "함정 미로" }
    road_count() { en: "the number of roads", ko: "길의 수" }
    trap_count() { en: "the number of traps", ko: "함정의 수" }
    time_of(from, to) { en: "the time of the road {from}→{to}", ko: "길 {from}→{to}의 시간" }
    self_loop(room) {
        en: "a road leads from room {room} to itself; the official limit is P ≠ Q",
        ko: "{room}번 방에서 자기 자신으로 가는 길이 있습니다. 공식 제한은 P ≠ Q입니다",
    }
    is_a_trap(name, room) {
        en: "{name} (room {room}) is a trap; the official limits say that it is not",
        ko: "{name}({room}번 방)이 함정입니다. 공식 제한에서는 함정이 아닙니다",
    }
}
