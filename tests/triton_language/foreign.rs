use crate::messages::assert_holds;
use crate::support::*;

#[test]
fn a_closure_branches_for_each_element() {
    let [next, halved] = results::<_, i32, 2>("map_elementwise", &[6, 7, 1, 0], |k, x| {
        k.map_elementwise((take(x, &[4]), k.scalar(3, I32)), |(x, factor)| {
            let is_even = (x % 2).eq(0);
            [k.if_(is_even, || x / 2, || x * factor + 1), is_even.to(I32)]
        })
    });
    assert_eq!([next, halved], [[3, 22, 4, 0], [1, 0, 0, 1]]);
}

#[test]
fn a_function_of_either_vendor_is_called_by_its_symbol() {
    for (name, symbol) in [("nvidia_symbol", "__nv_hypotf"), ("amd_symbol", "__ocml_hypot_f32")] {
        let [found] = results::<_, f32, 1>(name, &[5f32, 9.0], |k, x| {
            [k.extern_elementwise(symbol, (take(x, &[2]), k.scalar(12.0, F32)), F32)]
        });
        assert_eq!(found, [13.0, 15.0]);
    }
}

#[test]
fn assembly_takes_packs_and_gives_several_results() {
    const REVERSE: &str = "prmt.b32 $0, $1, 0, 0x0123;";
    const BOTH: &str = "add.s32 $0, $2, $3; sub.s32 $1, $2, $3;";
    let (cx, module) = saved("nvidia_assembly", [ptr(U8), ptr(I32)], |k, [bytes, out]| {
        let at = k.arange(0..512);
        let [reversed] = k.inline_asm(REVERSE, "=r,r").pack(4).call((bytes + at).load(), [U8]);
        let both = k.inline_asm(BOTH, "=&r,=&r,r,r").side_effects();
        let [sum, difference] = both.call((reversed.to(I32), k.scalar(1, I32)), [I32, I32]);
        (out + at).store(sum * 100 + difference);
    });
    assert_holds(&text(&cx, module), &["packed_element = 4 : i32, pure = true", "pure = false"]);
    let (bytes, mut out) = ([1u8, 2, 3, 4].repeat(128), [0; 512]);
    run::triton(&cx, module)
        .foreign(REVERSE, |[a, b, c, d]: [u8; 4]| [d, c, b, a])
        .foreign(BOTH, |a: i32, b: i32| (a + b, a - b))
        .grid([1])
        .run((&bytes, &mut out))
        .unwrap();
    assert_eq!(out[..], [503, 402, 301, 200].repeat(128));
}
