//! Which cache policies a load or a store can have.

use smalti_ir::dialect::*;

use super::{CacheModifier, CachePolicyAttr};

/// Admits Triton's own cache policy, and NVIDIA's.
pub struct AnyCachePolicy;

impl Property for AnyCachePolicy {
    fn describe() -> String {
        CachePolicyAttr::describe()
    }

    fn accepts(cx: &Context, attr: Attr) -> bool {
        cache_modifier(cx, attr).is_some()
    }
}

/// The modifier in `policy`, if that is a cache policy.
fn cache_modifier(cx: &Context, policy: Attr) -> Option<CacheModifier> {
    #[cfg(feature = "triton-gpu")]
    if let Some(policy) = policy.cast::<crate::ttng::CachePolicyAttr>(cx) {
        return Some(policy.cache_modifier);
    }
    Some(policy.cast::<CachePolicyAttr>(cx)?.cache_modifier)
}

pub fn check_load_policy(cx: &Context, policy: Option<Attr>) -> Result<()> {
    check_policy(cx, policy, [CacheModifier::Wb, CacheModifier::Wt], "stores")
}

pub fn check_store_policy(cx: &Context, policy: Option<Attr>) -> Result<()> {
    check_policy(cx, policy, [CacheModifier::Ca, CacheModifier::Cv], "loads")
}

fn check_policy(
    cx: &Context,
    policy: Option<Attr>,
    reserved: [CacheModifier; 2],
    owners: &str,
) -> Result<()> {
    let Some(policy) = policy else { return Ok(()) };
    let Some(modifier) = cache_modifier(cx, policy) else {
        bail!("`cachePolicy` must be a cache policy, not `{}`", policy.display(cx));
    };
    ensure!(!reserved.contains(&modifier), "the cache modifier `{modifier}` is only for {owners}");
    Ok(())
}
