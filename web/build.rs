//! Keeps Explore's relocations, from which `scripts/split.sh` learns what calls what.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    if std::env::var("CARGO_CFG_TARGET_ARCH").is_ok_and(|arch| arch == "wasm32") {
        println!("cargo::rustc-link-arg-bin=explore=--emit-relocs");
    }
}
