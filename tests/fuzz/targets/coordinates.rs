#![no_main]

use hiddenfleet::rules::Coord;

libfuzzer_sys::fuzz_target!(|typed: &str| {
    if let Ok(cell) = typed.parse::<Coord>() {
        assert_eq!(cell.to_string().parse(), Ok(cell));
    }
});
