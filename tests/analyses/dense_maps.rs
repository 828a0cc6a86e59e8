//! A dense map does what an ordered map does.

use std::collections::BTreeMap;

use fastrand::Rng;
use smalti::passes::analysis::ValueMap;
use smalti::prelude::*;

#[test]
fn random_edits_match_a_model() {
    let cx = &mut smalti::context();
    let values: Vec<_> = (0..2000).map(|_| Value::placeholder(cx, Type::I1)).collect();
    // Around the ends of pages, with whole pages left out between them.
    let keys = [&values[..4], &values[250..260], &values[1790..1795]].concat();
    let (mut map, mut model) = (ValueMap::new(), BTreeMap::new());
    let mut random = Rng::with_seed(1);
    for entry in 0..2000 {
        let key = keys[random.usize(..keys.len())];
        match random.u8(..3) {
            0 => assert_eq!(map.insert(key, entry), model.insert(key, entry)),
            1 => assert_eq!(map.remove(key), model.remove(&key)),
            _ => assert_eq!(map.get_mut(key), model.get_mut(&key)),
        }
        assert_eq!((map.get(key), map.len()), (model.get(&key), model.len()));
        assert_eq!(map.is_empty(), model.is_empty());
    }
    assert!(map.iter().eq(model.iter().map(|(&key, entry)| (key, entry))));
    assert!(!map.contains_key(values[1000]) && !map.contains_key(values[1999]));
}
