//! Each dialect reads back from every form, and each of its ops is among what is tried.

use crate::{files, generator};

fn check(dialects: &[&str], folders: &[&str], missing: &[&str]) {
    let generator = generator(dialects, &files(folders)).cases(100);
    assert_eq!(generator.missing_ops(), missing);
    generator.check_round_trips().unwrap();
}

#[test]
fn arith_and_math() {
    check(&["arith", "math"], &[], &[]);
}

#[test]
fn control_flow() {
    check(&["scf", "cf"], &[], &[]);
}

#[test]
fn vector_and_memref() {
    check(&["vector", "memref"], &[], &[]);
}

#[test]
fn triton() {
    check(&["tt"], &["ir/triton"], &[]);
}

#[test]
fn triton_gpu() {
    check(&["ttg", "ttng", "amdg", "gluon"], &["ir/ttg", "ir/ttng", "ir/amdg", "ir/gluon"], &[]);
}

#[test]
fn tpu() {
    check(&["tpu"], &["ir/tpu"], &[]);
}
