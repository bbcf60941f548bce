//! Links the command at a fixed address on Linux. The loader otherwise adjusts some 20,000 pointers at
//! every start, mostly in tables that solving never reads.

fn main() {
    if std::env::var("TARGET").is_ok_and(|target| target.ends_with("-linux-gnu")) {
        println!("cargo::rustc-link-arg-bins=-no-pie");
    }
    println!("cargo::rerun-if-changed=build.rs");
}
