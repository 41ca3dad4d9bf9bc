fn main() {
    // A panic leaves the stack as deep as it was, so the page puts its pointer back.
    if std::env::var("CARGO_CFG_TARGET_FAMILY").is_ok_and(|family| family == "wasm") {
        println!("cargo::rustc-link-arg=--export=__stack_pointer");
    }
    println!("cargo::rerun-if-changed=build.rs");
}
