//! Keeps the relocations of the programs that `scripts/split.sh` splits, which tell it what calls what.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    if std::env::var("CARGO_CFG_TARGET_ARCH").is_ok_and(|arch| arch == "wasm32") {
        println!("cargo::rustc-link-arg-bin=explore=--emit-relocs");
        println!("cargo::rustc-link-arg-bin=skirmish=--emit-relocs");
    }
}
