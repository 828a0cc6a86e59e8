//! The command line. As with LLVM's tools, one dash works like two, which no argument crate offers.

use std::ffi::OsString;
use std::fmt::Write;
use std::path::PathBuf;

use super::dumps::Dumps;
use super::expectations::Strictness;
use super::split;
use super::transform::Transformation;
use crate::passes::Pass;
use crate::{Diagnostic, PrintOptions, Release, Result, bail, ensure};

pub(super) enum Request {
    Process(Box<Settings>),
    Help,
    PassHelp(Pass),
    Version,
    ShowDialects,
}

#[derive(Default)]
pub(super) struct Settings {
    /// `None` is standard input.
    pub input: Option<PathBuf>,
    /// `None` is standard output.
    pub output: Option<PathBuf>,
    pub print: PrintOptions,
    pub release: Option<Release>,
    pub emit_bytecode: bool,
    pub bytecode_version: Option<u64>,
    pub allow_unregistered: bool,
    /// `None` is not to split the input.
    pub split_marker: Option<String>,
    pub verify_diagnostics: Option<Strictness>,
    pub verify_round_trip: bool,
    pub extract_kernels: bool,
    pub dumps: Dumps,
    pub timing: bool,
    /// In the order of their flags.
    pub transformations: Vec<Transformation>,
}

enum Action {
    /// Takes `=true`, `=false` or nothing.
    Switch(fn(&mut Settings, bool)),
    /// Takes a value of this name, after `=` or as the next argument.
    Value(&'static str, fn(&mut Settings, OsString) -> Result<()>),
    /// Takes a value of this name after `=`, or nothing.
    OptionalValue(&'static str, fn(&mut Settings, Option<&str>) -> Result<()>),
    Answer(fn() -> Request),
}

struct Flag {
    name: &'static str,
    help: &'static str,
    action: Action,
}

const fn flag(name: &'static str, help: &'static str, action: Action) -> Flag {
    Flag { name, help, action }
}

use Action::{Answer, OptionalValue, Switch, Value};

const INPUT: &[Flag] = &[
    flag(
        "allow-unregistered-dialect",
        "Keep what belongs to unknown dialects",
        Switch(|settings, on| settings.allow_unregistered = on),
    ),
    flag(
        "split-input-file",
        "Read each part between `// -----` lines on its own",
        OptionalValue("MARKER", set_split_marker),
    ),
    flag(
        "verify-diagnostics",
        "Check diagnostics against `expected-…` comments",
        OptionalValue("only-expected", set_verify_diagnostics),
    ),
    flag(
        "verify-roundtrip",
        "Check that the IR reads back from every form",
        Switch(|settings, on| settings.verify_round_trip = on),
    ),
    flag(
        "extract-kernels",
        "Read the kernels in a model or a log",
        Switch(|settings, on| settings.extract_kernels = on),
    ),
];

const TRANSFORMATIONS: &[Flag] = &[
    flag(
        "pass-pipeline",
        "Run passes, as in `-p 'builtin.module(func.func(cse))'`",
        Value("TEXT", |settings, text| {
            settings.transformations.push(Transformation::Pipeline(text.to_string_lossy().into()));
            Ok(())
        }),
    ),
    flag(
        "mlir-print-ir-before-all",
        "Show the IR before each pass, on standard error",
        Switch(|settings, on| settings.dumps.before.all = on),
    ),
    flag(
        "mlir-print-ir-after-all",
        "Show it after each pass",
        Switch(|settings, on| settings.dumps.after.all = on),
    ),
    flag(
        "mlir-print-ir-before",
        "Show it before these passes",
        Value("PASS,...", |settings, list| {
            settings.dumps.before.add(&list.to_string_lossy());
            Ok(())
        }),
    ),
    flag(
        "mlir-print-ir-after",
        "Show it after these passes",
        Value("PASS,...", |settings, list| {
            settings.dumps.after.add(&list.to_string_lossy());
            Ok(())
        }),
    ),
    flag(
        "mlir-print-ir-after-failure",
        "Show it after a pass that fails",
        Switch(|settings, on| settings.dumps.after_failure = on),
    ),
    flag(
        "mlir-timing",
        "Show where the time went, on standard error",
        Switch(|settings, on| settings.timing = on),
    ),
    #[cfg(feature = "tpu")]
    flag(
        "mosaic-serde",
        "Convert for a TPU: `serialize=BOOL [target-version=N]`",
        Value("OPTIONS", |settings, options| {
            let transformation = super::transform::mosaic_serde(&options.to_string_lossy())?;
            settings.transformations.push(transformation);
            Ok(())
        }),
    ),
];

const OUTPUT: &[Flag] = &[
    flag("o", "Write to FILE, and only on success", Value("FILE", set_output)),
    flag(
        "for-release",
        "Write for that release, such as `triton-3.5`",
        Value("NAME", |settings, name| {
            settings.release = Some(name.to_string_lossy().parse()?);
            Ok(())
        }),
    ),
    flag(
        "mlir-print-op-generic",
        "Print every op in generic form",
        Switch(|settings, on| settings.print = settings.print.generic(on)),
    ),
    flag(
        "mlir-print-debuginfo",
        "Print locations",
        Switch(|settings, on| settings.print = settings.print.locations(on)),
    ),
    flag(
        "mlir-print-local-scope",
        "Print no aliases",
        Switch(|settings, on| settings.print = settings.print.local_scope(on)),
    ),
    flag(
        "mlir-use-nameloc-as-prefix",
        "Name values after their locations",
        Switch(|settings, on| settings.print = settings.print.names_from_locations(on)),
    ),
    flag(
        "mlir-elide-elementsattrs-if-larger",
        "Leave out constants of more than N elements",
        Value("N", elide_elements),
    ),
    flag(
        "emit-bytecode",
        "Write bytecode instead of text",
        Switch(|settings, on| settings.emit_bytecode = on),
    ),
    flag(
        "emit-bytecode-version",
        "Write version N of the bytecode",
        Value("N", set_bytecode_version),
    ),
];

const ABOUT: &[Flag] = &[
    flag("show-dialects", "List the dialects", Answer(|| Request::ShowDialects)),
    flag("version", "Show the version", Answer(|| Request::Version)),
    flag("help", "Show this", Answer(|| Request::Help)),
];

const GROUPS: [(&str, &[Flag]); 4] =
    [("Input", INPUT), ("Transformations", TRANSFORMATIONS), ("Output", OUTPUT), ("About", ABOUT)];

fn set_split_marker(settings: &mut Settings, marker: Option<&str>) -> Result<()> {
    settings.split_marker = match marker.map(str::trim) {
        None | Some("" | "true" | "1") => Some(split::MARKER.to_owned()),
        Some("false" | "0") => None,
        Some(marker) if marker.contains('\n') => bail!("a marker must be one line"),
        Some(marker) => Some(marker.to_owned()),
    };
    Ok(())
}

fn set_verify_diagnostics(settings: &mut Settings, level: Option<&str>) -> Result<()> {
    settings.verify_diagnostics = match level {
        None | Some("" | "all" | "true" | "1") => Some(Strictness::All),
        Some("only-expected") => Some(Strictness::OnlyExpected),
        Some("false" | "0") => None,
        Some(level) => bail!("`{level}` is neither `all` nor `only-expected`"),
    };
    Ok(())
}

fn set_output(settings: &mut Settings, path: OsString) -> Result<()> {
    // Opening `/dev/stdout` again would lose the offset that the shell has reached in a redirected file.
    settings.output = (path != "-" && path != "/dev/stdout").then(|| path.into());
    Ok(())
}

fn elide_elements(settings: &mut Settings, limit: OsString) -> Result<()> {
    settings.print = settings.print.elide_elements_above(Some(number(&limit)?));
    Ok(())
}

fn set_bytecode_version(settings: &mut Settings, version: OsString) -> Result<()> {
    settings.bytecode_version = Some(number(&version)?);
    Ok(())
}

fn number(text: &OsString) -> Result<u64> {
    let text = text.to_string_lossy();
    text.parse().or_else(|_| bail!("`{text}` is not a whole number"))
}

pub(super) fn parse(arguments: Vec<OsString>, passes: &[Pass]) -> Result<Request> {
    let mut settings = Settings::default();
    let mut inputs = Vec::new();
    let mut arguments = arguments.into_iter();
    while let Some(argument) = arguments.next() {
        let text = argument.to_string_lossy();
        match text.strip_prefix("--").or_else(|| text.strip_prefix('-')) {
            Some("") if text == "--" => inputs.extend(arguments.by_ref()),
            Some("") | None => inputs.push(argument),
            Some(flag) => {
                // Safe Rust cannot cut such an argument at its `=`, and a guess could name another file.
                ensure!(
                    argument.to_str().is_some(),
                    "`{text}` is not UTF-8; give a path like this as an argument of its own"
                );
                if let Some(answer) = apply(flag, &mut arguments, passes, &mut settings)? {
                    return Ok(answer);
                }
            }
        }
    }
    ensure!(inputs.len() <= 1, "expected one input file, but got {}", inputs.len());
    ensure!(
        settings.emit_bytecode || settings.bytecode_version.is_none(),
        "`--emit-bytecode-version` needs `--emit-bytecode`"
    );
    ensure!(
        !(settings.emit_bytecode && settings.release.is_some()),
        "`--for-release` writes text, and so does not go with `--emit-bytecode`"
    );
    ensure!(
        !(settings.extract_kernels
            && (settings.split_marker.is_some() || settings.verify_diagnostics.is_some())),
        "`--extract-kernels` goes with neither `--split-input-file` nor `--verify-diagnostics`"
    );
    if let Some(release) = settings.release {
        release.check_options(settings.print)?;
    }
    settings.dumps.check_names(passes)?;
    settings.input = inputs.pop().filter(|path| path != "-").map(PathBuf::from);
    Ok(Request::Process(Box::new(settings)))
}

fn apply(
    text: &str,
    following: &mut impl Iterator<Item = OsString>,
    passes: &[Pass],
    settings: &mut Settings,
) -> Result<Option<Request>> {
    let (name, value) =
        text.split_once('=').map_or((text, None), |(name, value)| (name, Some(value)));
    if let Some(pass) = passes.iter().find(|pass| pass.name() == name) {
        if value == Some("help") {
            return Ok(Some(Request::PassHelp(pass.clone())));
        }
        let configured = pass.configured(value.unwrap_or_default())?;
        settings.transformations.push(Transformation::Pass(configured));
        return Ok(None);
    }
    let name = match name {
        "h" => "help",
        "p" => "pass-pipeline",
        _ => name,
    };
    let flags = || GROUPS.iter().flat_map(|(_, flags)| *flags);
    let Some(flag) = flags().find(|flag| flag.name == name) else {
        let error =
            Diagnostic::new(format_args!("there is no flag `--{name}`; `--help` lists them"));
        let known = flags()
            .map(Flag::spelling)
            .chain(passes.iter().map(|pass| format!("--{}", pass.name())));
        return Err(error.with_suggestion(&format!("--{name}"), known));
    };
    let applied = match (&flag.action, value) {
        (Answer(request), _) => return Ok(Some(request())),
        (Switch(set), None | Some("true" | "1" | "false" | "0")) => {
            set(settings, !matches!(value, Some("false" | "0")));
            Ok(())
        }
        (Switch(_), Some(value)) => {
            Err(Diagnostic::new(format_args!("`{value}` is neither `true` nor `false`")))
        }
        (OptionalValue(_, set), _) => set(settings, value),
        (Value(what, set), _) => match value.map(OsString::from).or_else(|| following.next()) {
            Some(value) => set(settings, value),
            None => Err(Diagnostic::new(format_args!("{what} is missing"))),
        },
    };
    if let Err(error) = applied {
        bail!("{}: {}", flag.spelling(), error.message());
    }
    Ok(None)
}

impl Flag {
    fn spelling(&self) -> String {
        format!("{}{}", if self.name.len() == 1 { "-" } else { "--" }, self.name)
    }

    fn usage(&self) -> String {
        match self.action {
            Value(what, _) => {
                format!("{}{}{what}", self.spelling(), if self.name.len() == 1 { " " } else { "=" })
            }
            OptionalValue(what, _) => format!("{}[={what}]", self.spelling()),
            _ => self.spelling(),
        }
    }
}

pub(super) fn help(tool: &str, passes: &[Pass]) -> String {
    let mut help = format!(
        "Reads MLIR, verifies it and prints it.\nUsage: {tool} [FILE] [flags]\n\
         Without FILE, or with `-`, it reads standard input. One dash works like two.\n"
    );
    help += "\nPasses, which run in the order given. `--PASS=help` lists the options of one:\n";
    for pass in passes {
        _ = writeln!(help, "  {:<40}{}", pass_usage(pass), pass.summary());
    }
    for (title, flags) in GROUPS {
        _ = writeln!(help, "\n{title}:");
        for flag in flags {
            _ = writeln!(help, "  {:<40}{}", flag.usage(), flag.help);
        }
    }
    help
}

fn pass_usage(pass: &Pass) -> String {
    let options = if pass.options().next().is_some() { "[='KEY=VALUE ...']" } else { "" };
    format!("--{}{options}", pass.name())
}

pub(super) fn pass_help(pass: &Pass) -> String {
    let mut help = format!("{}: {}\n", pass_usage(pass), pass.summary());
    for (key, summary) in pass.options() {
        _ = writeln!(help, "  {key:<23} {summary}");
    }
    help
}
