//! `smalti-opt`: reads, verifies and prints MLIR.

fn main() -> std::process::ExitCode {
    smalti::opt::Tool::new("smalti-opt", env!("CARGO_PKG_VERSION"), smalti::context).main()
}
