//! The daily figures as pictures, so that the console needs no library of its own.

use chrono::{Days, NaiveDate};
use plotters::prelude::{
    BLACK, ChartBuilder, Color, IntoDrawingArea, IntoFont, LineSeries, RGBColor, SVGBackend,
};

use super::days::DaysQuery;
use super::prelude::*;
use crate::admin::Counts;
use crate::http::input::within;

const HEIGHT: u32 = 240;
/// These show on a light and on a dark page, and differ to those who confuse red and green.
const COLORS: [RGBColor; 3] =
    [RGBColor(42, 125, 214), RGBColor(213, 94, 0), RGBColor(150, 150, 150)];
const INK: RGBColor = RGBColor(118, 118, 118);

pub fn configure(config: &mut ServiceConfig) {
    config.service(get_plot);
}

/// What a plot shows. `retention` is in percent of each day's new players, without the counts that are still growing.
#[derive(Clone, Copy, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
enum Plotted {
    Players,
    Games,
    Retention,
}

/// A field of the figures, with its value on each day that has one, by that day's place in the range.
type Series = (&'static str, Vec<(i32, f64)>);

impl Plotted {
    fn series(self, days: &[NaiveDate], counts: &Counts) -> Vec<Series> {
        let series = |field, value: &dyn Fn(NaiveDate) -> Option<f64>| {
            (
                field,
                (0..).zip(days).filter_map(|(place, &day)| Some((place, value(day)?))).collect(),
            )
        };
        let count = |field| series(field, &|day| Some(counts.of(day, field) as f64));
        let percent = |(field, days_later)| {
            series(field, &|day| {
                let is_final = day + Days::new(days_later) < counts.today;
                let came =
                    Some(counts.of(day, "new_players")).filter(|&came| came > 0 && is_final)?;
                Some(100.0 * counts.back_after(day, days_later)? as f64 / came as f64)
            })
        };
        match self {
            Self::Players => ["active_players", "new_players"].map(count).into(),
            Self::Games => ["games_started", "games_finished", "games_cancelled"].map(count).into(),
            Self::Retention => [("day_1", 1), ("day_7", 7), ("day_30", 30)].map(percent).into(),
        }
    }
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
struct PlotQuery {
    /// `players` by default.
    #[param(inline)]
    of: Option<Plotted>,
    /// In pixels; 720 by default.
    #[param(value_type = Option<i32>, minimum = 240, maximum = 2000)]
    width: Option<i64>,
    #[param(ignore)]
    from: Option<String>,
    #[param(ignore)]
    to: Option<String>,
}

/// A picture with no words, and what its lines are.
#[derive(Serialize, ToSchema)]
struct Plot {
    /// An SVG document with no background, 240 pixels high.
    svg: String,
    lines: Vec<PlotLine>,
}

/// One line of a plot.
#[derive(Serialize, ToSchema)]
struct PlotLine {
    /// Its name in the daily figures or in the retention.
    #[schema(example = "new_players")]
    field: &'static str,
    #[schema(example = "#2a7dd6")]
    color: String,
}

/// Get a plot
///
/// Of the daily figures or the retention, for up to 366 days.
#[utoipa::path(tag = "oversight", params(PlotQuery, DaysQuery), responses((status = 200, description = "The plot.", body = Plot)))]
#[get("/admin/v1/plot")]
async fn get_plot(
    team: Team,
    app: Data<App>,
    Input { query, .. }: Input<Nothing, PlotQuery>,
) -> Answer<Json<Plot>> {
    let PlotQuery { of, width, from, to } = query;
    let width = within(width.unwrap_or(720), 240..=2000, "width")? as u32;
    let (days, counts) = DaysQuery { from, to }.counts(app.backend(&team.actor)).await?;
    let of = of.unwrap_or(Plotted::Players);
    let series = of.series(&days, &counts);
    let unit = if matches!(of, Plotted::Retention) { "%" } else { "" };
    let svg = draw(&days, &series, unit, width)
        .map_err(|error| Problem::from(Code::Internal).because(error))?;
    let line = |(&(field, _), RGBColor(red, green, blue)): (&Series, _)| PlotLine {
        field,
        color: format!("#{}", hex::encode([red, green, blue])),
    };
    Ok(Json(Plot { svg, lines: series.iter().zip(COLORS).map(line).collect() }))
}

fn draw(days: &[NaiveDate], series: &[Series], unit: &str, width: u32) -> anyhow::Result<String> {
    // From five on, the ticks are whole numbers.
    let top = series.iter().flat_map(|(_, points)| points).fold(5.0, |top, point| point.1.max(top));
    let date = |&place: &i32| days.get(place as usize).map(|day| day.format("%m-%d").to_string());
    let dot_size = if days.len() as u32 * 10 <= width { 3 } else { 0 };
    let mut svg = String::new();
    let area = SVGBackend::with_string(&mut svg, (width, HEIGHT)).into_drawing_area();
    let mut chart = ChartBuilder::on(&area)
        .margin(10)
        .margin_right(24)
        .x_label_area_size(24)
        .y_label_area_size(52)
        .build_cartesian_2d(0..(days.len() as i32 - 1).max(1), 0.0..top * 1.05)?;
    chart
        .configure_mesh()
        .disable_x_mesh()
        .x_labels(width as usize / 80)
        .y_labels(6)
        .x_label_formatter(&|place| date(place).unwrap_or_default())
        .y_label_formatter(&|value| format!("{value:.0}{unit}"))
        .label_style(("sans-serif", 15).into_font().color(&INK))
        .axis_style(INK)
        .bold_line_style(INK.mix(0.3))
        .light_line_style(BLACK.mix(0.0))
        .draw()?;
    for ((_, points), color) in series.iter().zip(COLORS) {
        for days_in_a_row in points.chunk_by(|one, next| one.0 + 1 == next.0) {
            let line =
                LineSeries::new(days_in_a_row.iter().copied(), color.filled().stroke_width(2));
            chart.draw_series(line.point_size(if days_in_a_row.len() == 1 {
                3
            } else {
                dot_size
            }))?;
        }
    }
    area.present()?;
    drop((chart, area));
    Ok(svg)
}
