//! The listing of a file, as text and as JSON.

use smalti::__private::printable;
use smalti::dialects::ttg::SharedAccess;

use crate::listing::{Listing, Move};

pub fn text(listing: &Listing) -> String {
    let mut layouts = Vec::new();
    for layout in &listing.layouts {
        let name = layout.alias.as_ref().map_or(String::new(), |alias| format!("{alias} = "));
        layouts.push(format!("{name}{}", layout.definition));
        if !layout.shapes.is_empty() {
            layouts.push(format!("    on {}", layout.shapes.join(", ")));
        }
    }
    let access = |access: &SharedAccess| {
        let (conflicts, vector) = (access.bank_conflicts(), access.vector());
        let plural = if conflicts == 1 { "" } else { "s" };
        format!("{conflicts} bank conflict{plural}, in vectors of {vector}")
    };
    let mut sections = vec![
        section("Layouts", layouts),
        section("Conversions", moves(&listing.conversions, false, ToString::to_string)),
    ];
    let mut accesses = moves(&listing.accesses, true, access);
    for (reason, ops) in &listing.uncounted {
        accesses.push(format!("not counted, since {reason}:"));
        accesses.extend(ops.iter().map(|(op, count)| format!("    {count} {op}")));
    }
    if !accesses.is_empty() {
        sections.push(section("Shared memory accesses", accesses));
    }
    if listing.layouts.is_empty() {
        sections.push(
            "TTIR has no layouts yet. Triton writes them in the kernel's .ttgir file.\n".to_owned(),
        );
    }
    sections.join("\n")
}

fn section(heading: &str, lines: Vec<String>) -> String {
    let mut text = format!("{heading}:{}\n", if lines.is_empty() { " none" } else { "" });
    for line in lines {
        text += &format!("  {}\n", printable(&line));
    }
    text
}

fn moves<Cost>(
    moves: &[Move<Cost>],
    names_ops: bool,
    describe: impl Fn(&Cost) -> String,
) -> Vec<String> {
    let mut lines = Vec::new();
    for Move { op, line, source, tensor, from, to, cost } in moves {
        let line = line.map_or(String::new(), |line| format!("line {line}: "));
        let source = source.as_ref().map_or(String::new(), |source| format!(" ({source})"));
        let cost = match cost {
            Ok(cost) => describe(cost),
            Err(error) => format!("unknown, since {}", error.message()),
        };
        let op = if names_ops { format!("{op}: ") } else { String::new() };
        lines.push(format!("{line}{op}{cost}{source}"));
        lines.push(format!("    {tensor} from {from} to {to}"));
    }
    lines
}

pub fn json(listing: &Listing) -> String {
    let layouts = listing.layouts.iter().map(|layout| {
        format!(
            r#"{{"alias":{},"layout":{},"shapes":{}}}"#,
            or_null(layout.alias.as_deref().map(quoted)),
            quoted(&layout.definition),
            array(layout.shapes.iter().map(|shape| quoted(shape)))
        )
    });
    let conversions = listing.conversions.iter().map(|conversion| {
        move_object(conversion, |cost| format!(r#""cost":{}"#, quoted(&cost.to_string())))
    });
    let accesses = listing.accesses.iter().map(|access| {
        move_object(access, |cost| {
            format!(r#""bank_conflicts":{},"vector":{}"#, cost.bank_conflicts(), cost.vector())
        })
    });
    let (layouts, conversions, accesses) = (array(layouts), array(conversions), array(accesses));
    let uncounted = array(listing.uncounted.iter().flat_map(|(reason, ops)| {
        ops.iter().map(|(op, count)| {
            format!(r#"{{"op":{},"count":{count},"reason":{}}}"#, quoted(op), quoted(reason))
        })
    }));
    format!(
        r#"{{"layouts":{layouts},"conversions":{conversions},"accesses":{accesses},"uncounted":{uncounted}}}"#
    ) + "\n"
}

fn move_object<Cost>(entry: &Move<Cost>, fields: impl Fn(&Cost) -> String) -> String {
    let cost = match &entry.cost {
        Ok(cost) => fields(cost),
        Err(error) => format!(r#""error":{}"#, quoted(error.message())),
    };
    format!(
        r#"{{"op":{},"line":{},"source":{},"tensor":{},"from":{},"to":{},{cost}}}"#,
        quoted(&entry.op),
        or_null(entry.line.map(|line| line.to_string())),
        or_null(entry.source.as_ref().map(|source| quoted(&source.to_string()))),
        quoted(&entry.tensor),
        quoted(&entry.from),
        quoted(&entry.to)
    )
}

fn array(items: impl Iterator<Item = String>) -> String {
    format!("[{}]", items.collect::<Vec<_>>().join(","))
}

fn or_null(value: Option<String>) -> String {
    value.unwrap_or_else(|| "null".to_owned())
}

fn quoted(text: &str) -> String {
    let mut quoted = String::from('"');
    for character in text.chars() {
        match character {
            '"' | '\\' => quoted.extend(['\\', character]),
            _ if character.is_control() => quoted += &format!("\\u{:04x}", u32::from(character)),
            _ => quoted.push(character),
        }
    }
    quoted + "\""
}
