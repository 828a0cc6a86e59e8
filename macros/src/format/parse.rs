//! Reading a format string.

use super::Node;

type Result<T> = std::result::Result<T, String>;

const PUNCTUATION: [&str; 18] =
    ["->", "...", ":", ",", "=", "<", ">", "(", ")", "{", "}", "[", "]", "?", "+", "*", "-", "|"];

pub fn parse(format: &str) -> Result<Vec<Node>> {
    let mut reader = Reader { rest: format.trim_start() };
    let nodes = reader.sequence()?;
    if reader.rest.is_empty() { Ok(nodes) } else { Err(reader.unexpected()) }
}

struct Reader<'a> {
    rest: &'a str,
}

impl<'a> Reader<'a> {
    fn take(&mut self, length: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(length);
        self.rest = rest.trim_start();
        taken
    }

    fn eat(&mut self, mark: char) -> bool {
        if !self.rest.starts_with(mark) {
            return false;
        }
        self.take(1);
        true
    }

    fn expect(&mut self, mark: char) -> Result<()> {
        if self.eat(mark) {
            Ok(())
        } else {
            Err(format!("expected `{mark}`, but {}", self.unexpected()))
        }
    }

    fn unexpected(&self) -> String {
        match self.rest.split_whitespace().next() {
            Some(mark) if PUNCTUATION.contains(&mark) => {
                format!(
                    "the format cannot go on with {mark:?}; as a literal it is written `{mark}`, with backticks"
                )
            }
            Some(word) => format!("the format cannot go on with {word:?}"),
            None => "the format ends early".to_owned(),
        }
    }

    fn word(&mut self) -> Result<String> {
        let is_part = |letter: char| letter.is_ascii_alphanumeric() || matches!(letter, '_' | '-');
        match self.rest.find(|letter| !is_part(letter)).unwrap_or(self.rest.len()) {
            0 => Err(self.unexpected()),
            length => Ok(self.take(length).to_owned()),
        }
    }

    fn sequence(&mut self) -> Result<Vec<Node>> {
        let mut nodes = Vec::new();
        while !self.rest.is_empty() && !self.rest.starts_with([')', '|']) {
            let node = self.node()?;
            nodes.push(if self.eat('^') { Node::Anchored(Box::new(node)) } else { node });
        }
        Ok(nodes)
    }

    fn parenthesized<T>(
        &mut self,
        separator: char,
        item: fn(&mut Self) -> Result<T>,
    ) -> Result<Vec<T>> {
        self.expect('(')?;
        let mut items = Vec::new();
        while !self.eat(')') {
            if !items.is_empty() {
                self.expect(separator)?;
            }
            items.push(item(self)?);
        }
        Ok(items)
    }

    fn node(&mut self) -> Result<Node> {
        if self.rest.starts_with('`') {
            return self.literal();
        }
        if self.eat('$') {
            return self.word().map(Node::Variable);
        }
        if self.rest.starts_with('(') {
            return self.group();
        }
        let name = self.word()?;
        match name.as_str() {
            "oilist" => self.parenthesized('|', Self::sequence).map(Node::Clauses),
            "custom" => {
                self.expect('<')?;
                let length = self.rest.find(">(").ok_or("expected `custom<path>(arguments)`")?;
                let path = self.take(length + 1)[..length].to_owned();
                Ok(Node::Custom(path, self.parenthesized(',', Self::node)?))
            }
            "type" | "functional-type" | "qualified" | "bare" | "ref" => {
                Ok(Node::Directive(name, self.parenthesized(',', Self::node)?))
            }
            "attr-dict" | "attr-dict-with-keyword" | "prop-dict" | "operands" | "results" => {
                Ok(Node::Directive(name, Vec::new()))
            }
            _ => Err(format!(
                "`{name}` is not a directive; a field starts with `$`, and a keyword stands in backticks"
            )),
        }
    }

    fn literal(&mut self) -> Result<Node> {
        let length = self.rest[1..].find('`').ok_or("a literal lacks its closing backtick")?;
        let text = self.take(length + 2)[1..=length].replace("\\n", "\n");
        let keyword = text.starts_with(|first: char| first.is_ascii_alphabetic() || first == '_')
            && text.chars().all(|letter| letter.is_ascii_alphanumeric() || "_$.".contains(letter));
        let punctuation = PUNCTUATION.contains(&text.as_str());
        let complaint = format!("`{text}` is neither one keyword nor one punctuation mark");
        let node = Node::Literal(text);
        if keyword || punctuation || node.is_spacing() { Ok(node) } else { Err(complaint) }
    }

    fn group(&mut self) -> Result<Node> {
        let branch = |reader: &mut Self| {
            reader.expect('(')?;
            let nodes = reader.sequence()?;
            reader.expect(')')?;
            Ok::<_, String>(nodes)
        };
        let then = branch(self)?;
        let otherwise = if self.eat(':') { branch(self)? } else { Vec::new() };
        self.expect('?')?;
        Ok(Node::Group(then, otherwise))
    }
}
