//! Triton's attributes.

use smalti_ir::dialect::*;

use super::{CacheModifier, EvictionPolicy};

attributes! {
    /// How a load or a store uses the caches.
    struct CachePolicyAttr = "tt.cache_policy" {
        fields { cache_modifier: CacheModifier, eviction_policy: EvictionPolicy }
        syntax cache_policy
    }
}

/// `<cache_modifier = ca, eviction_policy = evict_last>`, in either order.
mod cache_policy {
    use super::*;

    pub fn parse(p: &mut dyn AsmParser) -> Result<CachePolicyAttr> {
        p.expect("<")?;
        let (cache_modifier, eviction_policy) = if p.at("eviction_policy") {
            let eviction_policy = entry(p, "eviction_policy", ",")?;
            (entry(p, "cache_modifier", ">")?, eviction_policy)
        } else {
            (entry(p, "cache_modifier", ",")?, entry(p, "eviction_policy", ">")?)
        };
        Ok(CachePolicyAttr { cache_modifier, eviction_policy })
    }

    fn entry<T: ParameterValue>(p: &mut dyn AsmParser, name: &str, end: &str) -> Result<T> {
        p.expect(name)?;
        p.expect("=")?;
        let value = T::parse(p)?;
        p.expect(end).map(|()| value)
    }

    pub fn print(cx: &Context, out: &mut dyn AsmWriter, policy: &CachePolicyAttr) {
        out.write("<cache_modifier = ");
        policy.cache_modifier.print(cx, out);
        out.write(", eviction_policy = ");
        policy.eviction_policy.print(cx, out);
        out.write(">");
    }
}
