#![no_main]

use base64::Engine;

// A mutated link seldom unpacks, so each input is also tried as what a sound link holds.
libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    pentacade::fuzz(&[b"#", bytes].concat());
    let packed = base64::engine::general_purpose::URL_SAFE_NO_PAD
        .encode(miniz_oxide::deflate::compress_to_vec_zlib(bytes, 1));
    for kind in ["level", "replay", "pentathlon"] {
        pentacade::fuzz(format!("#{kind}=1.{packed}").as_bytes());
    }
});
