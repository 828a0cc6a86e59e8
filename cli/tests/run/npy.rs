//! Arrays in files.

use crate::support::Folder;

/// A file of version 1.0.
fn npy(description: &str, is_fortran: bool, shape: &str, data: &[u8]) -> Vec<u8> {
    let order = if is_fortran { "True" } else { "False" };
    let fields =
        format!("{{'descr': {description}, 'fortran_order': {order}, 'shape': {shape}, }}");
    let header = format!("{fields:<117}\n");
    [b"\x93NUMPY\x01\x00", &(header.len() as u16).to_le_bytes()[..], header.as_bytes(), data]
        .concat()
}

fn identity(name: &str, ty: &str) -> Folder {
    Folder::with_kernel(name, format!("func.func @f(%x: {ty}) -> {ty} {{ return %x : {ty} }}"))
}

#[test]
fn every_way_that_numpy_saves() {
    let cases: [(_, _, _, &[u8], _); 8] = [
        ("2x2xi16", "'<i2'", false, &[1, 0, 2, 0, 3, 0, 255, 255], "[1, 2, 3, -1]"),
        ("2x2xi16", "'>u2'", false, &[0, 1, 0, 2, 0, 3, 1, 0], "[1, 2, 3, 256]"),
        ("2x2xi16", "'>i2'", true, &[0, 1, 0, 2, 0, 3, 0, 4], "[1, 3, 2, 4]"),
        ("2x2xi1", "'|b1'", false, &[1, 0, 0, 1], "[true, false, false, true]"),
        ("2x2xf16", "'<f2'", false, &[0, 60, 0, 64, 0, 0, 0, 188], "[1.0, 2.0, 0.0, -1.0]"),
        ("2x2xbf16", "'<V2'", false, &[128, 63, 0, 64, 0, 0, 0, 192], "[1.0, 2.0, 0.0, -2.0]"),
        ("2x2xf8E4M3FN", "'|V1'", true, &[56, 64, 0, 126], "[1.0, 0.0, 2.0, 448.0]"),
        ("2x2xf8E5M2", "'<f1'", false, &[60, 64, 0, 188], "[1.0, 2.0, 0.0, -1.0]"),
    ];
    for (ty, description, is_fortran, data, shown) in cases {
        let folder = identity("saved", &format!("vector<{ty}>"));
        folder.write("x.npy", npy(description, is_fortran, "(2, 2)", data));
        assert_eq!(folder.printed("-- x.npy"), format!("result 0: {ty} {shown}\n"));
    }
}

#[test]
fn what_is_written_reads_back() {
    let folder = identity("written", "vector<2x3xi8>");
    folder.write("x.npy", npy("'|u1'", true, "(2, 3)", &[1, 4, 2, 5, 3, 6]));
    assert_eq!(folder.printed("--out out -- x.npy"), "");
    let written = folder.read("out/arg0.npy");
    assert!(written.ends_with(&[b'\n', 1, 2, 3, 4, 5, 6]));
    assert!(String::from_utf8_lossy(&written).contains("'|u1'"));
    assert_eq!(folder.printed("-- out/result0.npy"), "result 0: 2x3xi8 [1, 2, 3, 4, 5, 6]\n");
}

#[test]
fn a_wrong_file_is_refused_with_the_cause() {
    let folder = identity("wrong", "vector<2xf32>");
    let good = npy("'<f4'", false, "(2,)", &[0; 8]);
    let cases = [
        (npy("'<f8'", false, "(2,)", &[0; 16]), "holds `<f8`, but the kernel takes f32"),
        (npy("'<f4'", false, "(3,)", &[0; 12]), "must have the shape [2]"),
        (npy("'<f4'", false, "(4611686018427387904, 8)", &[0; 8]), "damaged or cut short"),
        (npy("'|O'", false, "(2,)", &[0; 8]), "holds `|O`"),
        (npy("[('a', '<f4')]", false, "(2,)", &[0; 8]), "a record"),
        (npy("'<f4'", false, "two", &[0; 8]), "has a damaged header"),
        (b"PK\x03\x04".to_vec(), "is an archive"),
        (b"0.0, 0.0\n".to_vec(), "is no `.npy` file"),
    ];
    for (content, wording) in cases {
        folder.write("x.npy", content);
        folder.refuses("-- x.npy", wording);
    }
    for length in [0, 7, 9, 40, good.len() - 1] {
        folder.write("x.npy", &good[..length]);
        folder.refuses("-- x.npy", "`x.npy`");
    }
    folder.refuses("-- absent.npy", "absent.npy");
}
