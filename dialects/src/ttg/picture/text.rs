//! A picture for a terminal.

use super::{PALETTE, Picture};

impl Picture {
    /// The picture as lines of text, coloured by ANSI escapes if `is_coloured`.
    pub fn to_text(&self, is_coloured: bool) -> String {
        let paint = |text: String, colour: u32| {
            if !is_coloured {
                return text;
            }
            let [_, red, green, blue] = colour.to_be_bytes();
            format!("\x1b[38;5;16;48;2;{red};{green};{blue}m{text}\x1b[0m")
        };
        let mut out = format!("{}\n{}\n", self.title, self.legend.join("\n"));
        if is_coloured {
            for (name, [colour, _]) in self.groups.iter().zip(PALETTE) {
                out += &paint(format!(" {name} "), colour);
            }
            out += "\n";
        }

        let (width, margin) = self.widths();
        out += &format!("\n{:margin$}", "");
        for column in 0..self.columns {
            out += &format!(" {column:>width$}");
        }
        for (name, cells) in self.rows() {
            out += &format!("\n{name:>margin$}");
            for cell in cells {
                out += &paint(format!(" {:>width$}", cell.label), cell.colour);
            }
        }
        out + "\n"
    }
}
