use smalti::testing::FileCheck;

fn check(flags: &str, directives: &str, input: &str) -> smalti::Result<()> {
    FileCheck::new(directives).with_flags(flags.split_whitespace()).check(input)
}

#[track_caller]
fn tells_apart(flags: &str, directives: &str, good: &str, bad: &str) {
    check(flags, directives, good).unwrap();
    assert!(check(flags, directives, bad).is_err(), "{directives} takes {bad}");
}

#[test]
fn each_kind_of_directive() {
    for (directives, good, bad) in [
        ("CHECK: a\nCHECK: b", "a\n\nb", "b\na"),
        ("CHECK: a \t b", "a    b", "ab"),
        ("CHECK: a\r\nCHECK-NEXT: b{{$}}\r\n", "a\r\nb\r\n", "a\n\nb"),
        ("CHECK: a\nCHECK-NEXT: b", "a\nb", "a b\nb"),
        ("CHECK: a\nCHECK-SAME: b", "a b", "a\nb"),
        ("CHECK: a\nCHECK-EMPTY:\nCHECK-NEXT: b", "a\n\nb", "a\n \nb"),
        ("CHECK: a\nCHECK-NOT: x\nCHECK: b", "x a b x", "a x b"),
        ("CHECK: a\nCHECK-NOT: x", "x a", "a\nx"),
        ("CHECK-DAG: a\nCHECK-DAG: b\nCHECK: c", "b a c", "b c a"),
        ("CHECK-DAG: a\nCHECK-DAG: a", "a a", "a"),
        ("CHECK-DAG: a\nCHECK-NOT: x\nCHECK-DAG: b", "a b x", "b a"),
        ("CHECK-LABEL: f\nCHECK: a\nCHECK-LABEL: g", "f a g", "f g a g"),
        ("CHECK-COUNT-3: a", "a a\na", "a a"),
        ("CHECK{LITERAL}: [[1]] {{a}}", "[[1]] {{a}}", "[[1]] a"),
        ("COM: CHECK: a\nRUN: CHECK: a\nMY-CHECK: a\nCHECK: b", "b", "a"),
    ] {
        tells_apart("", directives, good, bad);
    }
}

#[test]
fn regexes_are_those_of_posix() {
    for (directives, good, bad) in [
        ("CHECK: {{a|ab}}\nCHECK-NOT: b", "ab", "a b"),
        ("CHECK: [[X:a|ab]]{{b?}}\nCHECK: <[[X]]>", "ab <ab>", "ab <a>"),
        (r"CHECK: {{\d}}", "d", "1"),
        (r"CHECK: {{[\d]}}", r"\", "1"),
        ("CHECK: {{[]a-]+$}}", "]-a", "b"),
        ("CHECK: a{{[^x]*}}b", "a b", "a\nb"),
        ("CHECK: a{{[[:space:]]}}b", "a\nb", "ab"),
        ("CHECK: <{{(a{2,3})}}>", "<aaa>", "<aaaa>"),
        ("CHECK: {{^}}b", "a\nb", "ab"),
    ] {
        tells_apart("", directives, good, bad);
    }
}

#[test]
fn variables_and_numbers() {
    for (directives, good, bad) in [
        ("CHECK: [[X:%[a-z]+]] =\nCHECK: use [[X]]", "%a =\nuse %a", "%a =\nuse %b"),
        ("CHECK: <[[X:.+]][[X]]>", "<abab>", "<aba>"),
        ("CHECK: [[X:[a-z]+]]{{.*}}=[[X]];", "abc=b;", "abc=d;"),
        ("CHECK: <[[X:a*]]>\nCHECK: [[X]]", "<a> a", "<> a"),
        ("CHECK: [[X:a]]\nCHECK: [[[X]]]", "a [a]", "a a"),
        ("\nCHECK: [[@LINE+1]] [[#@LINE-1]]", "3 1", "2 2"),
        ("CHECK: %[[#N:]]\nCHECK: %[[#mul(N + 1, 2)]]", "%9 %20", "%9 %19"),
        (
            "CHECK: [[#%#.4x,N:]]\nCHECK: [[#N+1]] [[#%d,0-N]]",
            "0x00ff 0x0100 -255",
            "0x00ff 0x100 -255",
        ),
    ] {
        tells_apart("", directives, good, bad);
    }
}

#[test]
fn each_flag() {
    for (flags, directives, good, bad) in [
        ("--check-prefixes=A,B", "A: a\nB: b\nCHECK: c", "a b", "a c"),
        ("-check-prefix A --check-prefix=B --allow-unused-prefixes", "A: a", "a", "b"),
        ("--comment-prefixes=NO", "NO: CHECK: a\nCOM: CHECK: b", "b", "a"),
        ("--implicit-check-not=x", "CHECK-LABEL: x", "x", "x x"),
        ("--match-full-lines", "CHECK: a", " a ", "a b"),
        ("--strict-whitespace", "CHECK: a  b", "a  b", "a b"),
        ("--ignore-case", "CHECK: A{{[^B]}}", "aC", "ab"),
        ("--allow-empty --dump-input=fail", "CHECK-NOT: a", "", "a"),
        ("-DX=a -D#N=2", "CHECK: [[X]][[#N+1]]", "a3", "a2"),
        ("--enable-var-scope", "CHECK: [[$X:a]]\nCHECK-LABEL: f\nCHECK: [[$X]]", "a f a", "a f"),
    ] {
        tells_apart(flags, directives, good, bad);
    }
}

#[test]
fn mistakes_are_errors() {
    let deep = format!("CHECK: {{{{{}}}}}", "(".repeat(100_000));
    for (flags, directives, message) in [
        ("", "nothing", "no directive"),
        ("--check-prefixes=A,B", "A: a", "prefix `B`"),
        ("--ignore-cas", "CHECK: a", "does not support"),
        ("", "CHECK:", "no pattern"),
        ("", "CHECK-NEXT: a", "no match before it"),
        ("", "CHECK_DAG: a", "not a `_`"),
        ("", "CHECK-DAG-NOT: a", "does not go with"),
        ("", "CHECK-COUNT-0: a", "above 0"),
        ("", "CHECK-LABEL: [[X:a]]", "neither define nor use"),
        ("", "CHECK-NOT: [[X]]", "`X` has no value"),
        ("--enable-var-scope", "CHECK: [[X:a]]\nCHECK-LABEL: f\nCHECK: [[X]]", "has no value"),
        ("", "CHECK: [[1, 2]]", "{LITERAL}"),
        ("", "CHECK: {{a", "not closed"),
        ("", r"CHECK: {{(a)\1}}", "not supported"),
        ("", "CHECK: {{((a{255}){255})}}", "too large"),
        ("", "CHECK: [[#div(1, 0)]]", "divides by zero"),
        ("", &deep, "too deeply"),
    ] {
        let error = check(flags, directives, "a f a").unwrap_err();
        assert!(error.message().contains(message), "{error}");
    }
    assert!(check("", "CHECK-NOT: a", "").unwrap_err().message().contains("empty"));
}

#[test]
fn a_failure_shows_the_directive_the_nearest_line_and_the_variables() {
    let directives = "CHECK: [[X:%.]] = load\nCHECK: addi [[X]], [[X]]";
    let error = check("", directives, "%0 = load\n%1 = splat\n%2 = addi %0, %1\nreturn");
    let text = error.unwrap_err().to_string();
    for part in
        ["<directives>:2", "CHECK: addi [[X]]", "<input>:3", "`%2 = addi %0, %1`", "X = `%0`"]
    {
        assert!(text.contains(part), "{text}");
    }
}

#[test]
fn a_long_line_is_searched_once() {
    let line = "a".repeat(100_000);
    for directives in ["CHECK: {{(a*)*}}b", "CHECK: {{.*}}a[[X:.*]]a{{(a|aa)+}}b"] {
        tells_apart("", directives, &format!("{line}b"), &line);
    }
}
