//! Where a format prints spaces.
//!
//! MLIR decides this by going over the format once, whether or not its optional groups end up
//! printed. That is the source of its irregular spacing, and lets it be settled at compile time.

#[derive(Clone, Copy, Default)]
pub struct Spacing {
    /// The last element was an opening bracket or an explicit spacing literal.
    forbids_space: bool,
    after_punctuation: bool,
}

impl Spacing {
    /// The text that a literal prints, with the space before it.
    pub fn literal(&mut self, text: &str) -> String {
        if text == "\n" {
            return text.to_owned();
        }
        if matches!(text, "" | " ") {
            *self = Self { forbids_space: true, after_punctuation: text.is_empty() };
            return text.to_owned();
        }
        let without_space_before = if self.after_punctuation { ">)}]," } else { "<>(){}[]," };
        let spaced =
            !(self.forbids_space || text.len() == 1 && without_space_before.contains(text));
        *self = Self {
            forbids_space: matches!(text, "<" | "(" | "{" | "["),
            after_punctuation: !is_keyword(text),
        };
        format!("{}{text}", if spaced { " " } else { "" })
    }

    /// Whether a space goes before a variable or a directive.
    pub fn value(&mut self) -> bool {
        let spaced = !(self.forbids_space && self.after_punctuation);
        *self = Self::default();
        spaced
    }

    /// Steps over a dictionary, which prints its own space if it prints anything.
    pub fn dictionary(&mut self) {
        self.after_punctuation = false;
    }
}

fn is_keyword(text: &str) -> bool {
    text.starts_with(|first: char| first.is_ascii_alphabetic() || first == '_')
}
