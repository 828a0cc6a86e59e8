//! Our side of `.ci/file_check.py`.

use std::fs;
use std::path::PathBuf;

use smalti::testing::FileCheck;

#[test]
#[ignore = "`.ci/file_check.py` writes the pairs, with the verdicts of LLVM's FileCheck"]
fn each_pair_gets_the_verdict_of_llvm() {
    let folder = PathBuf::from(std::env::var_os("SMALTI_PAIRS").unwrap());
    let table = fs::read_to_string(folder.join("verdicts.tsv")).unwrap();
    let mut differences = 0;
    for row in table.lines() {
        let fields: Vec<_> = row.split('\t').collect();
        let (name, passes, flags) = (fields[0], fields[1] == "pass", &fields[2..]);
        let read = |extension| fs::read_to_string(folder.join(name).with_extension(extension));
        let checks = FileCheck::new(read("check").unwrap()).with_flags(flags.iter().copied());
        let verdict = checks.check(read("input").unwrap());
        if verdict.is_ok() != passes {
            println!("{row}: {verdict:?}");
            differences += 1;
        }
    }
    assert!(!table.is_empty());
    assert_eq!(differences, 0, "of {} pairs", table.lines().count());
}
