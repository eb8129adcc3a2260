//! The page is compiled in, and Cargo would not notice a file that is added to it.

fn main() {
    println!("cargo::rerun-if-changed=web");
}
