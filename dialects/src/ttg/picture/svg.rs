//! A picture as SVG.

use super::{PALETTE, Picture};

/// In pixels: a character of a monospaced font at size 12, rounded up; a row; the space around all.
const CHARACTER: usize = 8;
const ROW: usize = 20;
const BORDER: usize = 12;

/// The narrowest picture, which has room for the legend.
const LEAST_WIDTH: usize = 64 * CHARACTER;

impl Picture {
    /// The picture as an SVG document.
    pub fn to_svg(&self) -> String {
        let (label_length, name_length) = self.widths();
        let (cell_width, margin) = ((label_length + 1) * CHARACTER, (name_length + 1) * CHARACTER);
        let width = (margin + self.columns * cell_width).max(LEAST_WIDTH);

        let (mut body, mut y) = (String::new(), 0);
        for paragraph in [&self.title].into_iter().chain(&self.legend) {
            for line in wrapped(paragraph, width / CHARACTER) {
                body += &text(0, y, "start", &line);
                y += ROW;
            }
        }
        let mut x = 0;
        for (name, [colour, _]) in self.groups.iter().zip(PALETTE) {
            let swatch = (name.len() + 2) * CHARACTER;
            if x + swatch > width {
                (x, y) = (0, y + ROW);
            }
            body += &tile(x, y, swatch, colour, name);
            x += swatch;
        }

        y += ROW * 3 / 2;
        for column in 0..self.columns {
            let middle = margin + column * cell_width + cell_width / 2;
            body += &text(middle, y, "middle", &column.to_string());
        }
        for (name, cells) in self.rows() {
            y += ROW;
            body += &text(margin - CHARACTER, y, "end", name);
            for (column, cell) in cells.iter().enumerate() {
                let x = margin + column * cell_width;
                body += &tile(x, y, cell_width, cell.colour, &cell.label);
            }
        }

        let (width, height) = (width + 2 * BORDER, y + ROW + 2 * BORDER);
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
             viewBox=\"0 0 {width} {height}\" font-family=\"monospace\" font-size=\"12\">\n\
             <title>{}</title>\n\
             <rect width=\"{width}\" height=\"{height}\" fill=\"white\"/>\n\
             <g transform=\"translate({BORDER},{BORDER})\">\n{body}</g>\n</svg>\n",
            escaped(&self.title)
        )
    }
}

/// Text in the row whose top is at `y`.
fn text(x: usize, y: usize, anchor: &str, content: &str) -> String {
    let baseline = y + ROW * 7 / 10;
    format!(
        "<text x=\"{x}\" y=\"{baseline}\" text-anchor=\"{anchor}\">{}</text>\n",
        escaped(content)
    )
}

/// A coloured box with a label. It leaves a pixel free towards its neighbours.
fn tile(x: usize, y: usize, width: usize, colour: u32, label: &str) -> String {
    format!(
        "<rect x=\"{x}\" y=\"{y}\" width=\"{}\" height=\"{}\" fill=\"#{colour:06x}\"/>{}",
        width - 1,
        ROW - 1,
        text(x + width / 2, y, "middle", label)
    )
}

fn escaped(text: &str) -> String {
    let text = text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    text.replace(char::is_control, " ")
}

/// `text` broken at spaces into lines of at most `length` bytes, where its words allow.
fn wrapped(text: &str, length: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split(' ') {
        match lines.last_mut() {
            Some(line) if line.len() + 1 + word.len() <= length => *line += &format!(" {word}"),
            _ => lines.push(word.to_owned()),
        }
    }
    lines
}
