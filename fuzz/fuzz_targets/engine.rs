#![no_main]

libfuzzer_sys::fuzz_target!(|input: &str| chesstool::fuzzing::engine(input));
