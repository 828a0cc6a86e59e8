//! The language of assembly formats, which is MLIR's.

mod parse;
mod spacing;

pub use parse::parse;
pub use spacing::Spacing;

pub enum Node {
    /// A keyword or punctuation, or `` ` ` ``, ` `` ` or `` `\n` `` to control spacing.
    Literal(String),
    Variable(String),
    /// `name` or `name(arguments)`
    Directive(String, Vec<Node>),
    /// `custom<path>(arguments)`
    Custom(String, Vec<Node>),
    /// `node^`
    Anchored(Box<Node>),
    /// `(then)?` or `(then):(otherwise)?`
    Group(Vec<Node>, Vec<Node>),
    /// `oilist(clause | clause)`
    Clauses(Vec<Vec<Node>>),
}

impl Node {
    pub fn is_spacing(&self) -> bool {
        matches!(self, Self::Literal(text) if matches!(text.as_str(), "" | " " | "\n"))
    }
}

/// The one node of a group that is marked `^`.
pub fn anchor_of(group: &[Node]) -> Result<&Node, String> {
    let mut anchors = group.iter().filter_map(|node| match node {
        Node::Anchored(anchor) => Some(&**anchor),
        _ => None,
    });
    match (anchors.next(), anchors.next()) {
        (Some(anchor), None) => Ok(anchor),
        _ => Err("an optional group needs exactly one anchor, marked `^`".to_owned()),
    }
}
