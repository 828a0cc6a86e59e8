//! `smalti-layout`, as a process.

use std::io::Write;
use std::process::{Command, Stdio};

const BLOCKED: &str = "#ttg.blocked<{sizePerThread = [1, 2], threadsPerWarp = [2, 2], warpsPerCTA = [2, 1], order = [1, 0]}>";

const KERNEL: &str = r#"#rows = #ttg.blocked<{sizePerThread = [1, 1], threadsPerWarp = [1, 32], warpsPerCTA = [1, 1], order = [1, 0]}>
#columns = #ttg.blocked<{sizePerThread = [1, 1], threadsPerWarp = [32, 1], warpsPerCTA = [1, 1], order = [1, 0]}>
#plain = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [1, 0]}>
module attributes {"ttg.num-warps" = 1 : i32, ttg.target = "cuda:90"} {
  tt.func @f(%x: tensor<32x32xf32, #rows>, %v: tensor<32xf32, #ttg.slice<{dim = 0, parent = #rows}>>) {
    %0 = ttg.convert_layout %x : tensor<32x32xf32, #rows> -> tensor<32x32xf32, #columns> loc(#loc1)
    %1 = ttg.convert_layout %x {force_warp_shuffle} : tensor<32x32xf32, #rows> -> tensor<32x32xf32, #columns>
    %2 = ttg.local_alloc %0 : (tensor<32x32xf32, #columns>) -> !ttg.memdesc<32x32xf32, #plain, #ttg.shared_memory>
    tt.return
  }
}
#loc1 = loc("k.py":7:3)
"#;

/// The status, the standard output and the standard error.
fn run(arguments: &[&str], input: &str) -> (Option<i32>, String, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_smalti-layout"));
    command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code(), text(output.stdout), text(output.stderr))
}

#[track_caller]
fn printed(arguments: &[&str], input: &str) -> String {
    let (status, printed, errors) = run(arguments, input);
    assert_eq!((status, &*errors), (Some(0), ""));
    printed
}

#[test]
fn a_piped_grid_is_plain() {
    let expected = "\
Tt:r is register r of thread t: lane t % 4 of warp t / 4.

     0    1    2    3
0 T0:0 T0:1 T1:0 T1:1
1 T2:0 T2:1 T3:0 T3:1
2 T4:0 T4:1 T5:0 T5:1
3 T6:0 T6:1 T7:0 T7:1
";
    assert_eq!(printed(&["4x4", BLOCKED], ""), format!("4x4 in {BLOCKED}\n{expected}"));
}

#[test]
fn a_padded_grid_counts_its_gaps() {
    let grid = printed(
        &["2x2x2", "#ttg.padded_shared<[4:+2] {order = [2, 1, 0], shape = [2, 2, 2]}>"],
        "",
    );
    assert!(grid.ends_with("0,0 0 1\n0,1 2 3\n1,0 6 7\n1,1 8 9\n"), "{grid}");
}

#[test]
fn json_has_the_bases_of_a_pasted_definition() {
    let bases = r#"{"register":[[0,1]],"lane":[[0,2],[1,0]],"warp":[[2,0]],"block":[]}"#;
    assert_eq!(
        printed(&["4x4", &format!("#blocked1 = {BLOCKED}"), "--json"], "").trim_end(),
        bases
    );
}

#[test]
fn an_element_has_all_its_places() {
    let places =
        "register 1, lane 3, warp 0, block 0 (T3:1)\nregister 1, lane 3, warp 1, block 0 (T7:1)\n";
    assert_eq!(printed(&["2x4", BLOCKED, "--element", "1,3"], ""), places);
}

#[test]
fn the_picture_in_the_docs_is_current_and_escapes_its_title() {
    let mma = "#ttg.nvidia_mma<{versionMajor = 2, warpsPerCTA = [2, 2], instrShape = [16, 8]}>";
    let svg = printed(&["32x16", mma, "--svg"], "");
    assert!(svg.contains("nvidia_mma&lt;{") && !svg.contains("<{"));
    assert!(svg.lines().eq(include_str!("../../docs/mma.svg").lines()));
}

#[test]
fn a_layout_can_use_the_aliases_of_a_file() {
    let bases =
        printed(&["2", "#ttg.slice<{dim = 1, parent = #columns}>", "--in", "-", "--json"], KERNEL);
    assert!(bases.starts_with(r#"{"register":[],"lane":[[1],[0],"#), "{bases}");
}

#[test]
fn a_file_is_listed_with_its_own_names_and_lines() {
    let aliases: Vec<_> =
        KERNEL.lines().take(3).map(|line| format!("  {line}\n      on 32x32\n")).collect();
    let rest = "  #ttg.slice<{dim = 0, parent = #rows}>
      on 32

Conversions:
  line 6: through shared memory (k.py:7:3)
      32x32xf32 from #rows to #columns
  line 7: within a warp
      32x32xf32 from #rows to #columns

Shared memory accesses:
  line 8: ttg.local_alloc: 7 bank conflicts, in vectors of 4
      32x32xf32 from #columns to #plain
";
    assert_eq!(printed(&["-"], KERNEL), format!("Layouts:\n{}{rest}", aliases.concat()));
}

#[test]
fn a_listing_says_what_it_leaves_out() {
    let amd = printed(&["-"], &KERNEL.replace("cuda:90", "hip:gfx1100"));
    assert!(amd.ends_with("group their lanes in other ways:\n      1 ttg.local_alloc\n"), "{amd}");
    assert!(!amd.contains("bank"));

    let buffer = "!ttg.memdesc<32x32xf32, #plain, #ttg.shared_memory>";
    let others = format!(
        "\"ttg.newer_copy\"(%2) : ({buffer}) -> ()
         %3 = ttg.memdesc_reinterpret %2 : {buffer} -> {buffer}
         tt.return"
    );
    let kernel = KERNEL.replace("tt.return", &others);
    assert!(printed(&["-"], &kernel).ends_with("stores of a tensor:\n      1 ttg.newer_copy\n"));
    let json = printed(&["-", "--json"], &kernel);
    assert!(json.contains(r#""uncounted":[{"op":"ttg.newer_copy","count":1,"#), "{json}");
    assert!(json.contains(r#""accesses":[{"op":"ttg.local_alloc","#), "{json}");

    assert!(printed(&["-"], "tt.func @f() { tt.return }").contains(".ttgir"));
}

#[test]
fn an_element_counts_the_padding_as_the_picture_does() {
    let padded = "#ttg.padded_shared<[16:+4] {order = [1, 0], shape = [8, 16]}>";
    let place = printed(&["8x16", padded, "--element", "3,5"], "");
    assert_eq!(place, "offset 65 (53 without padding), block 0\n");
    let grid = printed(&["8x16", padded], "");
    let row = grid.lines().find(|line| line.starts_with("3 ")).unwrap();
    assert_eq!(row.split_whitespace().nth(6), Some("65"));
}

#[test]
fn a_shape_can_give_the_width_of_its_elements() {
    let plain = "#ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [1, 0]}>";
    for (shape, bits) in [("4x4xbf16", 16), ("4x4xf8E5M2", 8), ("4x4x!tt.ptr<f32>", 64)] {
        assert!(printed(&[shape, plain], "").contains(&format!("elements of {bits} bits")));
    }
    assert!(printed(&["4x4xf32", plain, "--bits", "8"], "").contains("elements of 8 bits"));
    assert_eq!(printed(&["4x4xi1", BLOCKED], ""), printed(&["4x4", BLOCKED], ""));
    assert!(run(&["4x4xi3", plain], "").2.contains("bits, not 3"));
}

#[test]
fn odd_fields_that_triton_takes_are_drawn_with_a_warning() {
    let mma = "#ttg.nvidia_mma<{versionMajor = 2, warpsPerCTA = [1, 1], instrShape = [0, 8]}>";
    let swizzled = |fields| format!("#ttg.swizzled_shared<{{{fields}, order = [1, 0]}}>");
    for (layout, wording) in [
        (swizzled("vec = 0, perPhase = 1, maxPhase = 4"), "`vec = 0`"),
        (swizzled("vec = 3, perPhase = 1, maxPhase = 4"), "`vec = 3`"),
        (swizzled("vec = 2, perPhase = 1, maxPhase = 3"), "`maxPhase = 3`"),
        (mma.to_owned(), "`instrShape = [0, 8]`"),
    ] {
        let (status, grid, errors) = run(&["8x16", &layout], "");
        assert!(status == Some(0) && grid.starts_with("8x16 in"), "{errors}");
        assert!(errors.contains("warning") && errors.contains(wording), "{errors}");
    }
}

#[test]
fn a_wrong_flag_says_what_would_be_right() {
    let cases: [(&[&str], &str); 3] = [
        (&["k.ttgir", "--svg"], "--in FILE"),
        (&["k.ttgir", "--element", "0,0"], "`--element` needs a layout"),
        (&["4x4", BLOCKED, "--bits", "3"], "8, 16, 32, 64, 128"),
    ];
    for (arguments, wording) in cases {
        let (status, _, errors) = run(arguments, "");
        assert!(status == Some(2) && errors.contains(wording), "{errors}");
    }
}

#[test]
fn a_name_from_the_file_stays_text() {
    let kernel = KERNEL.replace("k.py", r#"a\22\5C\1B[2J\0A.py"#);
    assert!(
        printed(&["-", "--json"], &kernel).contains(r#""source":"a\"\\\u001b[2J\u000a.py:7:3""#)
    );
    assert!(printed(&["-"], &kernel).contains("(a\"\\\u{FFFD}[2J\u{FFFD}.py:7:3)"));
}

#[test]
fn bad_input_is_refused_with_its_reason() {
    let mma = "#ttg.nvidia_mma<{versionMajor = 2, warpsPerCTA = [3, 1], instrShape = [16, 8]}>";
    let unordered = BLOCKED.replace(", order = [1, 0]", "");
    let cases: [(&[&str], &str, &str); 16] = [
        (&["k.ttgir", "#blocked"], "", "--in FILE"),
        (&["4x4", "#ttg.blockd<{}>"], "", "did you mean `ttg.blocked`?"),
        (&["4x4", "!ttg.memdsc<4xf32>"], "", "did you mean `ttg.memdesc`?"),
        (&["-"], "ttg.local_lod", "did you mean `ttg.local_load`?"),
        (&["4x4", &unordered], "", "`order` is missing"),
        (&["4x4", "#ttg.swizzled_shared<{vec = 1}>"], "", "`order`"),
        (&["16x16", mma], "", "`warpsPerCTA` must hold powers of two, but is [3, 1]"),
        (&["4xfour", BLOCKED], "", "not a shape"),
        (&["4x6", BLOCKED], "", "powers of two, but dimension 1 is 6"),
        (&["4", BLOCKED], "", "rank 2"),
        (&["512x256", BLOCKED], "", "at most 65536 elements"),
        (&["4x4", BLOCKED, "--element", "4,0"], "", "outside `dim0`"),
        (&["4x4", "#blocked"], "", "LAYOUT:1:1"),
        (&["4x4", "1 : i32"], "", "not a layout"),
        (&["4x4"], "", "needs a layout"),
        (&["-"], "tt.func", "<stdin>:1:"),
    ];
    for (arguments, input, wording) in cases {
        let (status, printed, errors) = run(arguments, input);
        assert_eq!((status, &*printed), (Some(1), ""), "{errors}");
        assert!(errors.contains(wording), "{errors}");
    }
    assert!(printed(&["1048576x1048576", BLOCKED, "--json"], "").contains("[524288,0]"));
}
