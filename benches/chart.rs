//! A bar chart as SVG, for the docs.

use std::fmt::Write;

pub struct Bar {
    pub label: String,
    pub value: f64,
    /// The figure to print after the bar.
    pub caption: String,
    pub is_ours: bool,
}

/// Writes `docs/NAME.svg`, if the benchmark was run with `--chart`.
pub fn draw(name: &str, title: &str, groups: &[Vec<Bar>]) -> std::io::Result<()> {
    let longest = groups.iter().flatten().map(|bar| bar.value).fold(0.0, f64::max);
    let (mut body, mut y) = (String::new(), 28);
    for group in groups {
        y += 12;
        for Bar { label, value, caption, is_ours } in group {
            let (width, colour) =
                (value / longest * 340.0, if *is_ours { "#0b6e99" } else { "#a9b8c2" });
            let _ = writeln!(
                body,
                r#"<g transform="translate(250 {y})"><text x="-8" y="13" text-anchor="end">{label}</text><rect width="{width:.0}" height="17" fill="{colour}"/><text x="{:.0}" y="13">{caption}</text></g>"#,
                width + 6.0
            );
            y += 21;
        }
    }
    let svg = format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 700 {}" font-family="sans-serif" font-size="13" fill="#1c2b36">
<rect width="100%" height="100%" fill="#fff"/><text x="12" y="22" font-weight="bold">{title}</text>
{body}</svg>
"##,
        y + 10
    );
    std::fs::write(format!("{}/docs/{name}.svg", env!("CARGO_MANIFEST_DIR")), svg)
}
