//! NVIDIA's hints to the caches, which say more than [`triton::CachePolicyAttr`] can.

use smalti_ir::dialect::*;

use super::CacheEvictionPriority;
use super::named_fields::{FieldWriter, parse_fields};
use crate::triton::{self, CacheModifier, LoadOp, StoreOp};

attributes! {
    /// How an access to global memory uses each level of the cache. It changes only the speed.
    struct CachePolicyAttr = "ttng.cache_policy" {
        fields {
            cache_modifier: CacheModifier = CacheModifier::None,
            /// The priority in the first level. It excludes a cache modifier.
            l1: CacheEvictionPriority = CacheEvictionPriority::None,
            /// The priority in the second level, for a share of `l2_fraction` of the accesses.
            l2_primary: CacheEvictionPriority = CacheEvictionPriority::None,
            /// The priority in the second level for the other accesses.
            l2_secondary: CacheEvictionPriority = CacheEvictionPriority::None,
            /// An `f32` above 0, and at most 1.
            l2_fraction: Option<Attr> = None,
            /// How many bytes the second level fetches at once: an `i32` that is 64, 128 or 256.
            l2_prefetch_size: Option<Attr> = None,
        }
        syntax syntax
        verify verify_policy
    }
}

macro_rules! nvidia_policy_accessors {
    ($($op:ident),*) => {$(
        impl $op {
            /// The cache policy, if it is NVIDIA's. [`Self::cache_policy`] gives only Triton's own.
            pub fn nvidia_cache_policy(self, cx: &Context) -> Option<CachePolicyAttr> {
                self.property_as(cx, Self::CACHE_POLICY)
            }

            /// Replaces the cache policy, of either kind.
            pub fn set_nvidia_cache_policy(self, cx: &mut Context, policy: CachePolicyAttr) -> Result<()> {
                let policy = policy.into_attr(cx)?;
                self.set_property(cx, Self::CACHE_POLICY, Some(policy))
            }
        }
    )*};
}
nvidia_policy_accessors!(LoadOp, StoreOp);

fn verify_policy(cx: &Context, policy: &CachePolicyAttr) -> Result<()> {
    use CacheEvictionPriority as Priority;
    ensure!(
        policy.cache_modifier == CacheModifier::None || policy.l1 == Priority::None,
        "`cache_modifier` and `l1` both steer the first level, so a policy takes only one of them"
    );
    let has_primary = policy.l2_primary != Priority::None;
    ensure!(
        has_primary == (policy.l2_secondary != Priority::None)
            && has_primary == policy.l2_fraction.is_some(),
        "`l2_primary`, `l2_secondary` and `l2_fraction` come all together or not at all"
    );
    ensure!(policy.l2_primary != Priority::NoAllocate, "`no_allocate` is only for `l1`");
    ensure!(
        matches!(
            policy.l2_secondary,
            Priority::None | Priority::EvictFirst | Priority::EvictUnchanged
        ),
        "`l2_secondary` must be `evict_first` or `evict_unchanged`, not `{}`",
        policy.l2_secondary
    );
    if let Some(fraction) = policy.l2_fraction {
        ensure!(
            fraction.cast::<f32>(cx).is_some_and(|share| share > 0.0 && share <= 1.0),
            "`l2_fraction` must be an `f32` above 0 and at most 1, not `{}`",
            fraction.display(cx)
        );
    }
    if let Some(size) = policy.l2_prefetch_size {
        ensure!(
            matches!(size.cast::<i32>(cx), Some(64 | 128 | 256)),
            "`l2_prefetch_size` must be an `i32` that is 64, 128 or 256, not `{}`",
            size.display(cx)
        );
    }
    Ok(())
}

/// The TMA passes by the first level and fetches what it is told to, so only the priorities in the second
/// level mean something to it.
pub(super) fn check_tma_policy(cx: &Context, policy: Option<Attr>) -> Result<()> {
    let Some(attr) = policy else { return Ok(()) };
    let is_only_for_l2 = if let Some(policy) = attr.cast::<triton::CachePolicyAttr>(cx) {
        policy.cache_modifier == CacheModifier::None
    } else if let Some(policy) = attr.cast::<CachePolicyAttr>(cx) {
        policy.cache_modifier == CacheModifier::None
            && policy.l1 == CacheEvictionPriority::None
            && policy.l2_prefetch_size.is_none()
    } else {
        bail!("`cachePolicy` must be a cache policy, not `{}`", attr.display(cx));
    };
    ensure!(
        is_only_for_l2,
        "the cache policy of a TMA copy can only say how soon data leaves the second level, but is `{}`",
        attr.display(cx)
    );
    Ok(())
}

/// `<l1 = evict_last, l2_prefetch_size = 64 : i32>`
mod syntax {
    use super::*;

    const NAMES: &[&str] =
        &["cache_modifier", "l1", "l2_primary", "l2_secondary", "l2_fraction", "l2_prefetch_size"];

    pub fn parse(p: &mut dyn AsmParser) -> Result<CachePolicyAttr> {
        let mut policy = CachePolicyAttr::new();
        parse_fields(p, NAMES, 0, |p, name| {
            match name {
                "cache_modifier" => policy.cache_modifier = ParameterValue::parse(p)?,
                "l1" => policy.l1 = ParameterValue::parse(p)?,
                "l2_primary" => policy.l2_primary = ParameterValue::parse(p)?,
                "l2_secondary" => policy.l2_secondary = ParameterValue::parse(p)?,
                "l2_fraction" => policy.l2_fraction = Some(p.parse_attr()?),
                _ => policy.l2_prefetch_size = Some(p.parse_attr()?),
            }
            Ok(())
        })?;
        Ok(policy)
    }

    pub fn print(cx: &Context, out: &mut dyn AsmWriter, policy: &CachePolicyAttr) {
        let none = CacheEvictionPriority::None;
        let mut fields = FieldWriter::open(cx, out);
        fields.write_unless("cache_modifier", &policy.cache_modifier, &CacheModifier::None);
        fields.write_unless("l1", &policy.l1, &none);
        fields.write_unless("l2_primary", &policy.l2_primary, &none);
        fields.write_unless("l2_secondary", &policy.l2_secondary, &none);
        fields.write_unless("l2_fraction", &policy.l2_fraction, &None);
        fields.write_unless("l2_prefetch_size", &policy.l2_prefetch_size, &None);
        fields.close();
    }
}
