//! Generated modules through each version of the bytecode, whole and damaged.

use proptest::prelude::*;
use smalti::IrMapping;
use smalti::bytecode::{LATEST_VERSION, WriteOptions, read, write};
use smalti::prelude::*;

use crate::{context, core};

/// Each value's uses, by the position of their ops.
fn use_lists(cx: &Context, module: Op) -> Vec<Vec<(usize, usize)>> {
    let ops: Vec<_> = module.walk(cx, WalkOrder::Pre).collect();
    let position = |op| ops.iter().position(|&each| each == op).unwrap();
    let blocks = ops.iter().flat_map(|op| op.regions(cx)).flat_map(|region| region.blocks(cx));
    let arguments = blocks.flat_map(|block| block.arguments(cx).to_vec());
    let values = ops.iter().flat_map(|op| op.results(cx)).chain(arguments);
    let uses = |value: Value| {
        value.uses(cx).map(|each| (position(each.owner(cx)), each.operand_index(cx)))
    };
    values.map(|value| uses(value).collect()).collect()
}

proptest! {
    #![proptest_config(crate::seeded(100))]

    #[test]
    fn each_version_is_repeatable_and_keeps_the_order_of_uses(sample in core().modules()) {
        let (mut cx, module) = sample.into_parts();
        let (cx, module) = (&mut cx, *module);
        for version in (0..=LATEST_VERSION).rev() {
            let options = WriteOptions::new().version(version);
            if version == 4 {
                let is_refused = write(cx, module, options).is_err();
                prop_assert_eq!(is_refused, drop_unregistered_properties(cx, module));
            }
            let bytes = write(cx, module, options)?;
            let fresh = &mut context();
            let again = *read(fresh, &bytes)?;
            prop_assert!(write(cx, module, options)? == bytes);
            if version >= 3 {
                prop_assert_eq!(use_lists(fresh, again), use_lists(cx, module));
            }
        }
    }

    #[test]
    fn loose_clones_change_no_byte(sample in core().modules(), picks in any::<[prop::sample::Index; 4]>()) {
        let (mut cx, module) = sample.into_parts();
        let (cx, module) = (&mut cx, *module);
        let alone = write(cx, module, WriteOptions::new())?;
        let ops: Vec<_> = module.walk(cx, WalkOrder::Pre).collect();
        for pick in picks {
            pick.get(&ops).deep_clone(cx, &mut IrMapping::new())?;
        }
        prop_assert!(write(cx, module, WriteOptions::new())? == alone);
    }

    #[test]
    fn damage_is_an_error_or_another_valid_module(
        sample in core().modules(),
        version in 0..=LATEST_VERSION,
        edits in prop::collection::vec(any::<(prop::sample::Index, u8)>(), 40),
    ) {
        let (mut cx, module) = sample.into_parts();
        let (cx, module) = (&mut cx, *module);
        if version < 5 {
            drop_unregistered_properties(cx, module);
        }
        let bytes = write(cx, module, WriteOptions::new().version(version))?;
        for (place, byte) in edits {
            let place = place.index(bytes.len());
            let error = read(&mut context(), &bytes[..place]).unwrap_err();
            prop_assert!(error.message().starts_with("at byte "), "{}", error);

            let (cx, mut changed) = (&mut context(), bytes.clone());
            changed[place] = byte;
            if let Ok(module) = read(cx, &changed) {
                prop_assert_eq!(module.verify(cx), Ok(()));
            }
        }
    }
}

/// The older versions have no place for them. Tells whether there were any.
fn drop_unregistered_properties(cx: &mut Context, module: Op) -> bool {
    let has_some = |op: &Op| op.spec(cx).is_none() && op.properties(cx).iter().any(Option::is_some);
    let ops: Vec<_> = module.walk(cx, WalkOrder::Pre).filter(has_some).collect();
    for op in &ops {
        op.set_property(cx, smalti::spec::AttrField(0), None).unwrap();
    }
    !ops.is_empty()
}
