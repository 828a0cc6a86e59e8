//! Logs and traces.

use smalti_dialects::tpu::*;

use crate::memref::View;
use crate::support::*;

pub fn meanings(meanings: Meanings) -> Meanings {
    meanings
        .with(log)
        .with(log_buffer)
        .with(nothing::<TraceStartOp>)
        .with(nothing::<TraceStopOp>)
        .with(nothing::<TraceValueOp>)
}

/// A scalar, or all the lanes of a vector.
fn show(value: &Datum, shaped: &Shaped, is_unsigned: bool) -> String {
    let lane = |lane| match value.origin(lane) {
        Some(_) => "undefined".to_owned(),
        None if is_unsigned => value.lane::<u64>(lane).to_string(),
        None => shaped.element.show(value.lane(lane)),
    };
    if shaped.shape.is_empty() {
        return lane(0);
    }
    format!("[{}]", (0..shaped.count()).map(lane).collect::<Vec<_>>().join(", "))
}

/// A formatted text has placeholders such as `$s0`: a letter for the type, and a position.
fn log(p: &mut Preparer<'_>, op: LogOp) -> Result<()> {
    let (text, is_formatted) = (op.tag(p).to_string(), op.formatted(p));
    let inputs = op
        .inputs(p.cx())
        .iter()
        .map(|&input| Ok((p.slot(input), p.shaped(input)?)))
        .collect::<Result<Vec<_>>>()?;
    p.step(move |m| {
        let shown = |position: usize, is_unsigned| {
            inputs.get(position).map(|(slot, shaped)| show(m.get(*slot), shaped, is_unsigned))
        };
        if !is_formatted {
            let values = (0..inputs.len()).filter_map(|position| shown(position, false));
            let words: Vec<_> = std::iter::once(text.trim_end().to_owned()).chain(values).collect();
            return m.print(words.join(" ").trim_start());
        }
        let mut parts = text.split('$');
        let mut line = parts.next().unwrap_or_default().to_owned();
        for part in parts {
            let numbered = part.trim_start_matches(|letter: char| letter.is_ascii_lowercase());
            let rest = numbered.trim_start_matches(|digit: char| digit.is_ascii_digit());
            let position = numbered[..numbered.len() - rest.len()].parse().ok();
            match position.and_then(|position| shown(position, part.starts_with('u'))) {
                Some(value) => line += &(value + rest),
                None => line += &format!("${part}"),
            }
        }
        m.print(&line)
    });
    Ok(())
}

fn log_buffer(p: &mut Preparer<'_>, op: LogBufferOp) -> Result<()> {
    let (text, input) = (op.tag(p).to_string(), p.slot(op.input(p)));
    p.step(move |m| {
        let view = m.object::<View>(input)?;
        m.count_work(view.count().saturating_mul(64))?;
        let contents = show(&view.read_all(m)?, &Shaped::new(view.element, view.shape()), false);
        m.print(format!("{} {contents}", text.trim_end()).trim_start())
    });
    Ok(())
}
