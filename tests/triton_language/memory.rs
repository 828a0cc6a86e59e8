use smalti::triton::library::{CacheModifier, EvictionPolicy};

use crate::messages::assert_holds;
use crate::support::*;

#[test]
fn hints_for_the_caches_reach_the_ops_and_change_no_number() {
    let (cx, module) = saved("cache_hints", [ptr(F32), ptr(F32)], |k, [x, out]| {
        let at = k.arange(0..4);
        let first = (x + at).access().mask(at.lt(3)).evict(EvictionPolicy::EvictFirst).load_or(9.0);
        let second = x.access().cache(CacheModifier::Cg).load() + x.access().volatile().load();
        (out + at).access().cache(CacheModifier::Cs).mask(at.gt(0)).store(first + second);
    });
    assert_holds(&text(&cx, module), &["evict_first", "= cg", "isVolatile = true", "= cs"]);
    let mut out = [0f32; 4];
    run::triton(&cx, module).grid([1]).run((&[1f32, 2.0, 3.0], &mut out)).unwrap();
    assert_eq!(out, [0.0, 4.0, 5.0, 11.0]);
}

#[test]
fn a_pointer_converts_to_its_address_and_back() {
    let input = [0x0403_0201u32, 7, 8, 9];
    let [distance, moved, bytes] = results::<_, u32, 3>("addresses", &input, |k, x| {
        let addresses = (x + k.arange(0..2)).to(U64);
        let moved = (addresses + 8).to(ptr(U32)).load();
        [(x + 3).to(I64) - x.to(I64), moved, take(x.to(ptr(U8)), &[4])]
    });
    assert_eq!([distance, moved, bytes], [vec![12], vec![8, 9], vec![1, 2, 3, 4]]);
}

#[test]
fn a_kernel_can_overlap_with_its_neighbours_and_print_bits() {
    let (cx, module) = saved("hopper_overlap", [ptr(I32)], |k, [x]| {
        k.grid_dependency_wait();
        k.print_hex("x", x.load());
        x.store(x.load() + 1);
        k.grid_dependency_launch_dependents();
    });
    let parts = ["tt.grid_dependency_wait", "hex = true", "tt.grid_dependency_launch_dependents"];
    assert_holds(&text(&cx, module), &parts);
    let mut x = [4];
    run::triton(&cx, module).grid([1]).run((&mut x,)).unwrap();
    assert_eq!(x, [5]);
}
