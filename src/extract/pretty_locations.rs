//! Respelling the "pretty" locations of Pallas's Triton modules, which no MLIR parser reads.
//!
//! | Pretty | Plain |
//! |---|---|
//! | `[unknown]` | `loc(unknown)` |
//! | `"name"(#loc1)` | `loc("name"(#loc1))` |
//! | `k.py:5:22 to :28` | `loc("k.py":5:22 to :28)` |
//! | `#loc1`, and ` at #loc2` there or on the next line | `loc(callsite(#loc1 at #loc2))` |
//! | `[#loc1, #loc2]` | `loc(fused[#loc1, #loc2])` |

const UNKNOWN: &str = "[unknown]";

/// The text of `lines` with plain locations. Each line keeps its number.
pub fn to_plain(lines: &[&[u8]]) -> Vec<u8> {
    let (mut plain, mut deferred) = (String::new(), Deferred::default());
    let mut lines = lines.iter().map(|line| String::from_utf8_lossy(line)).peekable();
    while let Some(line) = lines.next() {
        let caller = lines.next_if(|next| next.starts_with(" at #loc"));
        let line = format!("{line}{}", caller.as_deref().unwrap_or_default());
        let line = line.trim_end();
        match line.split_once(" = ") {
            Some((name, location)) if name.starts_with("#loc") && !location.starts_with("loc(") => {
                plain += &format!("{name} = {}", respell(location));
            }
            _ => respell_line(line, &mut plain, &mut deferred),
        }
        plain += if caller.is_some() { "\n\n" } else { "\n" };
    }
    (plain + &deferred.definitions).into_bytes()
}

/// An op may name an alias that is defined later only as its whole location. So each location in an
/// op gets an alias of its own, after all those that it may be made of.
#[derive(Default)]
struct Deferred {
    definitions: String,
    count: usize,
}

impl Deferred {
    /// What stands in the op.
    fn add(&mut self, pretty: &str) -> String {
        if !pretty.contains("#loc") {
            return respell(pretty);
        }
        self.count += 1;
        self.definitions += &format!("#pretty{} = {}\n", self.count, respell(pretty));
        format!("loc(#pretty{})", self.count)
    }
}

/// One whole location.
fn respell(pretty: &str) -> String {
    if pretty == UNKNOWN {
        return "loc(unknown)".to_owned();
    }
    if pretty.starts_with("#loc") && pretty.contains(" at ") {
        return format!("loc(callsite({pretty}))");
    }
    if pretty.starts_with("[#loc") {
        return format!("loc(fused{pretty})");
    }
    match file_length(pretty) {
        Some(length) if !pretty.starts_with('"') => {
            let (file, numbers) = pretty.split_at(length);
            format!("loc(\"{}\"{numbers})", file.replace('\\', "\\\\").replace('"', "\\\""))
        }
        _ => format!("loc({pretty})"),
    }
}

/// If `text` ends as in `:5:22` or `:5:22 to :28`, the length of what stands before that.
fn file_length(text: &str) -> Option<usize> {
    let is_position = |text: &str| text.bytes().all(|byte| byte == b':' || byte.is_ascii_digit());
    let start = match text.rsplit_once(" to ") {
        Some((start, end)) if is_position(end) => start,
        _ => text,
    };
    let (rest, column) = start.rsplit_once(':')?;
    let (file, line) = rest.rsplit_once(':')?;
    (line.parse::<u32>().is_ok() && column.parse::<u32>().is_ok()).then_some(file.len())
}

/// A line of ops. Arguments have their locations inside it, and an op has its own at the end.
fn respell_line(line: &str, plain: &mut String, deferred: &mut Deferred) {
    let (mut rest, last) = line.split_at(unmarked_location(line).unwrap_or(line.len()));
    while let Some(start) = rest.find(['"', '[']) {
        *plain += &rest[..start];
        rest = &rest[start..];
        let (length, is_location) = first_token(rest);
        if is_location && plain.ends_with(' ') {
            *plain += &deferred.add(&rest[..length]);
        } else {
            *plain += &rest[..length];
        }
        rest = &rest[length..];
    }
    *plain += rest;
    if !last.is_empty() {
        *plain += &deferred.add(last);
    }
}

/// Where the location starts that ends `line`, if it is of a kind that only its end gives away.
fn unmarked_location(line: &str) -> Option<usize> {
    if let Some(length) = file_length(line) {
        return Some(line[..length].rfind(' ')? + 1);
    }
    if let Some((callee, caller)) = line.rsplit_once(" at #loc")
        && caller.bytes().all(|byte| byte.is_ascii_digit())
    {
        return Some(callee.rfind(' ')? + 1);
    }
    if line.ends_with(']') && !line.ends_with(UNKNOWN) {
        return Some(line.rfind(" [#loc")? + 1);
    }
    None
}

/// The length of what starts `text`, at a quote or a bracket, and whether that is a location.
fn first_token(text: &str) -> (usize, bool) {
    if text.starts_with(UNKNOWN) {
        return (UNKNOWN.len(), true);
    }
    if text.starts_with('[') {
        return (1, false);
    }
    // The printer writes a quote inside a string as `\22`, so the next one closes it.
    let Some(inside) = text[1..].find('"') else { return (text.len(), false) };
    let after = &text[inside + 2..];
    let Some(number) = after.strip_prefix("(#loc") else { return (inside + 2, after.is_empty()) };
    match number.trim_start_matches(|c: char| c.is_ascii_digit()).strip_prefix(')') {
        Some(rest) => (text.len() - rest.len(), true),
        None => (inside + 2, false),
    }
}
