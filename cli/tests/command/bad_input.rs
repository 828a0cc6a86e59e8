//! Input of absurd size gets a short answer, soon.

use crate::support::*;

#[track_caller]
fn is_refused_briefly(arguments: &[&str], stdin: &str, part: &str) {
    let error = refusal(arguments, stdin);
    assert!(error.len() < 3000, "{} bytes", error.len());
    assert!(error.contains(part), "{error}");
}

#[test]
fn a_huge_line_gives_a_short_error() {
    let (word, wide) = ("a".repeat(1 << 20), "核".repeat(1 << 10));
    for text in [
        word.clone(),
        format!("func.return %{word} : i32"),
        format!("\"{word}.op\"() : () -> ()"),
        format!("{}?", " ".repeat(1 << 20)),
        format!("func.return loc(\"{word}\":1:1)"),
        format!("\"a{wide}\"() : () -> ()"),
    ] {
        let error = refusal(&[], &text);
        assert!(error.len() < 5000 && error.contains("error: "), "{} bytes", error.len());
    }
    is_refused_briefly(&[&format!("--{}", &word[..20_000])], "", "there is no flag");
}

#[test]
fn input_cannot_command_the_terminal() {
    let error = refusal(&[], "func.return loc(\"\\1B[2J\":1:1) // \x1B[2J");
    assert!(!error.contains('\x1B'), "{error:?}");
}

#[test]
fn absurd_expectations_are_refused() {
    let check = |text: &str, part| is_refused_briefly(&["--verify-diagnostics"], text, part);
    for designator in ["", "@above", "@below"] {
        let comment = format!("// expected-error {designator} {{{{x}}}}\n");
        check(&format!("\n{}", comment.repeat(100_000)), "the limit is 32768");
    }
    check(&"// expected-error @unknown {{x}}\n".repeat(33), "for one line: the limit is 32");
    for designator in ["@", "@+99999999999", "@-5", "@核", "@above", "@below"] {
        check(&format!("// expected-error {designator} {{{{x}}}}"), "names no line");
    }
    check(&format!("// expected-error {{{{{}}}}}", "x".repeat(1 << 20)), "did not occur");
    for (regex, part) in [
        ("(".repeat(100_000), "the limit is 500 bytes"),
        ("(".repeat(400), "not valid"),
        ("((a{999}){999}){999}".to_owned(), "not valid"),
    ] {
        check(&["// expected-error-re {{{{", &regex, " }}}}"].concat(), part);
    }
}

#[test]
fn a_slow_regex_meets_a_huge_message() {
    let text = format!("{} // expected-error-re {{{{{{{{(a*){{100}}!}}}}}}}}", "a".repeat(1 << 20));
    is_refused_briefly(&["--verify-diagnostics"], &text, "did not occur");
}

#[test]
fn absurd_dumps_are_refused() {
    let check = |text: &str, part| is_refused_briefly(&["--extract-kernels"], text, part);
    let call = "tpu_custom_call backend_config=";
    check(&format!("{call}{}", "[".repeat(100_000)), "the limit is 128");
    check(&format!("{call}\"{}", "\\22".repeat(100_000)), "no closing quote");
    check(&format!("{call}{{}}\n").repeat(20_000), "no Mosaic kernel");
    check(&format!("{call}{{}} ").repeat(20_000), "no Mosaic kernel");
    check(&"tpu_custom_call backend_config ".repeat(20_000), "no Mosaic kernel");
    let config = |body: &str| format!(r#"{{"custom_call_config": {{"body": "{body}"}}}}"#);
    check(&config(&"=".repeat(1 << 20)), "not valid base64");
    // This is `module{  ` many times over.
    check(&config(&"bW9kdWxleyAg".repeat(100_000)), "the limit is");
}

#[test]
fn parts_that_are_held_back_share_one_limit() {
    let uses = ["#a"; 200].join(", ");
    let part =
        format!("#a = \"{}\"\nmodule attributes {{t.a = [{uses}]}} {{}}\n", "a".repeat(1 << 16));
    let error = refusal(&["--split-input-file"], &[part.as_str(); 5].join("// -----\n"));
    assert!(error.contains("once it is expanded: the limit is"), "{error}");
}
