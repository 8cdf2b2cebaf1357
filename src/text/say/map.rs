//! The map pane: its titles, its notes and its legend.

crate::text::phrase::phrases! {
    rooms() { en: "Rooms", ko: "방" }
    grid() { en: "Grid", ko: "격자" }
    trap_on() { en: "trap on", ko: "켜진 함정" }
}
