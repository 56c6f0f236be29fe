#![no_main]

libfuzzer_sys::fuzz_target!(|file: &[u8]| drop(hiddenfleet::verify::verify(file)));
