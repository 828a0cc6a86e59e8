//! The text tests of the tutorial's dialect.

#[expect(dead_code, reason = "the example's `main`")]
#[path = "../examples/own_dialect/main.rs"]
mod example;

fn main() -> std::process::ExitCode {
    smalti::testing::TextTests::new(example::tool(), "examples/own_dialect").main()
}
