//! Reads the text of a `RUN:` line into commands.

use crate::{Result, bail, ensure};

/// What `%s`, `%S` and `%t` stand for.
pub(super) struct Paths {
    pub test: String,
    pub folder: String,
    pub temporary: String,
}

/// Where a stream of output goes.
#[derive(Clone, PartialEq, Eq)]
pub(super) enum Target {
    /// To the next command, if there is one.
    Pipe,
    /// Into the message, if the command fails.
    Report,
    File {
        path: String,
        appends: bool,
    },
}

pub(super) struct Command {
    /// Invariant: not empty, once the command is read.
    pub words: Vec<String>,
    pub stdin: Option<String>,
    pub stdout: Target,
    pub stderr: Target,
    /// Whether a `|` follows it.
    pub is_piped: bool,
}

/// Longer ones come before those that they start with.
const OPERATORS: [&str; 11] = ["2>&1", "2>>", "2>", "1>", "&>", "&&", ">>", ">", "<", "||", "|"];

/// The commands between each `|` and `&&`. Both stop at the first that fails, so no more structure is needed.
pub(super) fn parse(text: &str, paths: &Paths) -> Result<Vec<Command>> {
    let mut reader = Reader { rest: text, paths };
    let mut commands = vec![reader.command()?];
    while let Some(operator) = reader.operator() {
        ensure!(operator != "||", "`||` is not supported; `not` expects a command to fail");
        if let Some(last) = commands.last_mut() {
            last.is_piped = operator == "|";
        }
        commands.push(reader.command()?);
    }
    Ok(commands)
}

struct Reader<'a> {
    rest: &'a str,
    paths: &'a Paths,
}

impl Reader<'_> {
    fn peek_operator(&mut self) -> Option<&'static str> {
        self.rest = self.rest.trim_start();
        OPERATORS.into_iter().find(|operator| self.rest.starts_with(operator))
    }

    fn operator(&mut self) -> Option<&'static str> {
        let operator = self.peek_operator()?;
        self.rest = &self.rest[operator.len()..];
        Some(operator)
    }

    fn command(&mut self) -> Result<Command> {
        let (stdout, stderr) = (Target::Pipe, Target::Report);
        let mut command =
            Command { words: Vec::new(), stdin: None, stdout, stderr, is_piped: false };
        while !matches!(self.peek_operator(), Some("|" | "||" | "&&")) && !self.rest.is_empty() {
            match self.operator() {
                Some(operator) => self.redirect(operator, &mut command)?,
                None => command.words.push(self.word()?),
            }
        }
        ensure!(!command.words.is_empty(), "a command is missing");
        Ok(command)
    }

    fn redirect(&mut self, operator: &str, command: &mut Command) -> Result<()> {
        if operator == "2>&1" {
            command.stderr = command.stdout.clone();
            return Ok(());
        }
        let has_file = self.peek_operator().is_none() && !self.rest.is_empty();
        ensure!(has_file, "a file must follow `{operator}`");
        let path = self.word()?;
        let file = Target::File { path: path.clone(), appends: operator.ends_with(">>") };
        match operator {
            "<" => command.stdin = Some(path),
            "2>" | "2>>" => command.stderr = file,
            "&>" => (command.stdout, command.stderr) = (file.clone(), file),
            _ => command.stdout = file,
        }
        Ok(())
    }

    fn next(&mut self) -> Option<char> {
        let next = self.rest.chars().next()?;
        self.rest = &self.rest[next.len_utf8()..];
        Some(next)
    }

    /// A path goes into the word as it is, so one with spaces or quotes needs no quoting.
    fn word(&mut self) -> Result<String> {
        let mut word = String::new();
        let mut quote = None;
        loop {
            let is_at_end = self.rest.starts_with(|c: char| c.is_whitespace() || "|<>".contains(c))
                || self.rest.starts_with("&&");
            if is_at_end && quote.is_none() {
                return Ok(word);
            }
            match (self.next(), quote) {
                (None, None) => return Ok(word),
                (None, Some(quote)) => bail!("a {quote} is not closed"),
                (Some('%'), _) => self.substitute(&mut word)?,
                (Some(c), Some(open)) if c == open => quote = None,
                (Some(c @ ('\'' | '"')), None) => quote = Some(c),
                (Some('\\'), None) => word.extend(self.next()),
                (Some('\\'), Some('"')) if self.rest.starts_with(['"', '\\']) => {
                    word.extend(self.next());
                }
                (Some(c @ (';' | '&' | '`' | '$')), None) => {
                    bail!("the shell's `{c}` is not supported; quote it if it is plain text")
                }
                (Some(c), _) => word.push(c),
            }
        }
    }

    fn substitute(&mut self, word: &mut String) -> Result<()> {
        *word += match self.rest.chars().next() {
            Some('%') => "%",
            Some('s') => &self.paths.test,
            Some('S' | 'p') => &self.paths.folder,
            Some('t') => &self.paths.temporary,
            Some(c @ ('T' | '(' | '/' | ':')) => bail!("lit's `%{c}` is not supported"),
            Some('{') if !self.rest.starts_with("{{") => bail!("lit's `%{{…}}` is not supported"),
            // As in lit, any other is plain text, such as the name of a value.
            _ => {
                word.push('%');
                return Ok(());
            }
        };
        self.next();
        Ok(())
    }
}
