#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| hiddenfleet::fuzzing::label(text));
