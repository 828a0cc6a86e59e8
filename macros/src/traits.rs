//! The names of the traits, so that a wrong one is reported with the right ones.

use syn::parse::ParseStream;
use syn::{Error, Ident, Result};

const OF_OPS: &str = "\
    NoMemoryEffect AlwaysSpeculatable Pure RecursiveMemoryEffects RecursivelySpeculatable \
    Commutative Idempotent Involution ConstantLike Terminator ReturnLike NoTerminator \
    IsolatedFromAbove GraphRegions SingleBlock NoRegionArguments SymbolTable Symbol \
    AutomaticAllocationScope Elementwise SameOperandsAndResultType SameTypeOperands \
    SameOperandsAndResultShape SameOperandsShape SameOperandsAndResultElementType \
    SameOperandsElementType SameVariadicOperandSize AttrSizedOperandSegments NamedResults \
    TokenProducer TokenConsumer InferredResultsAreDefaults AutomaticAllocation";
const OF_TYPES: &str = "VectorElement MemRefElement";

pub fn of_op(input: ParseStream) -> Result<Ident> {
    one_of(input, OF_OPS, "ops")
}

pub fn of_type(input: ParseStream) -> Result<Ident> {
    one_of(input, OF_TYPES, "types")
}

fn one_of(input: ParseStream, known: &str, owners: &str) -> Result<Ident> {
    let name: Ident = input.parse()?;
    if known.split(' ').any(|each| name == each) {
        return Ok(name);
    }
    // A slip seldom spoils both ends of a name.
    let text = name.to_string().to_lowercase();
    let is_alike = |each: &&str| {
        let each = each.to_lowercase();
        text.starts_with(&each[..3]) || text.ends_with(&each[each.len() - 4..])
    };
    let alike: Vec<_> = known.split(' ').filter(is_alike).collect();
    let hint = match alike.is_empty() {
        true => format!("the traits are {}", known.replace(' ', ", ")),
        false => format!("did you mean `{}`?", alike.join("` or `")),
    };
    Err(Error::new(name.span(), format!("`{name}` is not a trait of {owners}; {hint}")))
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_names_are_those_of_the_core() {
        let members = include_str!("../../ir/src/spec/traits.rs").lines().filter_map(|line| {
            let (name, _) = line.trim().split_once(" = ")?;
            name.chars().all(char::is_alphanumeric).then_some(name)
        });
        let known = super::OF_OPS.split(' ').chain(super::OF_TYPES.split(' '));
        assert_eq!(known.collect::<Vec<_>>(), members.collect::<Vec<_>>());
    }
}
