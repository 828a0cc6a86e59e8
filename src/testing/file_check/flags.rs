//! FileCheck's command line. One dash works like two.

use super::directive::is_word_character;
use crate::{Diagnostic, Result, bail, ensure};

#[derive(Default)]
pub(crate) struct Flags {
    /// The arguments that are not flags.
    pub files: Vec<String>,
    pub input_file: Option<String>,
    pub prefixes: Vec<String>,
    pub(super) has_default_prefix: bool,
    pub(super) comment_prefixes: Vec<String>,
    pub(super) implicit_not: Vec<String>,
    pub(super) definitions: Vec<String>,
    pub(super) allow_empty: bool,
    pub(super) allow_unused_prefixes: bool,
    pub(super) enable_var_scope: bool,
    pub(super) ignore_case: bool,
    pub(super) match_full_lines: bool,
    pub(super) strict_whitespace: bool,
    /// Takes the switches that change only what LLVM's FileCheck shows.
    unused: bool,
}

enum Action {
    Switch(fn(&mut Flags) -> &mut bool),
    Value(fn(&mut Flags, &str)),
}

use Action::{Switch, Value};

const FLAGS: &[(&str, Action)] = &[
    ("allow-empty", Switch(|flags| &mut flags.allow_empty)),
    ("allow-unused-prefixes", Switch(|flags| &mut flags.allow_unused_prefixes)),
    ("check-prefix", Value(|flags, list| add_all(&mut flags.prefixes, list))),
    ("check-prefixes", Value(|flags, list| add_all(&mut flags.prefixes, list))),
    ("color", Switch(|flags| &mut flags.unused)),
    ("comment-prefixes", Value(|flags, list| add_all(&mut flags.comment_prefixes, list))),
    ("D", Value(|flags, text| flags.definitions.push(text.to_owned()))),
    ("dump-input", Value(|_, _| {})),
    ("dump-input-context", Value(|_, _| {})),
    ("dump-input-filter", Value(|_, _| {})),
    ("enable-var-scope", Switch(|flags| &mut flags.enable_var_scope)),
    ("ignore-case", Switch(|flags| &mut flags.ignore_case)),
    ("implicit-check-not", Value(|flags, text| flags.implicit_not.push(text.to_owned()))),
    ("input-file", Value(|flags, path| flags.input_file = Some(path.to_owned()))),
    ("match-full-lines", Switch(|flags| &mut flags.match_full_lines)),
    ("strict-whitespace", Switch(|flags| &mut flags.strict_whitespace)),
    ("v", Switch(|flags| &mut flags.unused)),
    ("vv", Switch(|flags| &mut flags.unused)),
];

fn add_all(prefixes: &mut Vec<String>, list: &str) {
    prefixes.extend(list.split(',').map(str::to_owned));
}

impl Flags {
    pub fn parse(arguments: &[String]) -> Result<Self> {
        let mut flags = Self::default();
        let mut arguments = arguments.iter().map(String::as_str);
        while let Some(argument) = arguments.next() {
            match argument.strip_prefix("--").or(argument.strip_prefix('-')) {
                Some(flag) => flags.apply(flag, &mut arguments)?,
                None => flags.files.push(argument.to_owned()),
            }
        }
        flags.has_default_prefix = flags.prefixes.is_empty();
        if flags.has_default_prefix {
            add_all(&mut flags.prefixes, "CHECK");
        }
        if flags.comment_prefixes.is_empty() {
            add_all(&mut flags.comment_prefixes, "COM,RUN");
        }
        let all: Vec<_> = flags.prefixes.iter().chain(&flags.comment_prefixes).collect();
        for (index, prefix) in all.iter().enumerate() {
            ensure!(
                !prefix.is_empty() && prefix.chars().all(is_word_character),
                "the prefix `{prefix}` must be made of letters, digits, `-` and `_`"
            );
            ensure!(!all[..index].contains(prefix), "`{prefix}` is a prefix twice");
        }
        Ok(flags)
    }

    fn apply<'a>(&mut self, flag: &'a str, rest: &mut impl Iterator<Item = &'a str>) -> Result<()> {
        let (name, value) = match flag.split_once('=') {
            _ if flag.starts_with('D') && flag != "D" => ("D", Some(&flag[1..])),
            Some((name, value)) => (name, Some(value)),
            None => (flag, None),
        };
        let Some((_, action)) = FLAGS.iter().find(|(known, _)| *known == name) else {
            let error = Diagnostic::new(format_args!("FileCheck does not support `--{name}`"));
            return Err(error.with_suggestion(name, FLAGS.iter().map(|(known, _)| *known)));
        };
        match (action, value) {
            (Switch(switch), None | Some("true" | "1")) => *switch(self) = true,
            (Switch(switch), Some("false" | "0")) => *switch(self) = false,
            (Switch(_), Some(value)) => bail!("`--{name}` is `true` or `false`, and not `{value}`"),
            (Value(set), _) => match value.or_else(|| rest.next()) {
                Some(value) => set(self, value),
                None => bail!("`--{name}` needs a value"),
            },
        }
        Ok(())
    }
}
