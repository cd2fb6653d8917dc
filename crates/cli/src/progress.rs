use indicatif::{ProgressBar, ProgressStyle};

/// Makes a progress bar on standard error. The bar stays hidden unless standard error is a terminal.
pub fn bar(what: &str, length: u64) -> ProgressBar {
    let style =
        ProgressStyle::with_template("{msg} {wide_bar} {percent:>3}% {elapsed}").expect("the template is valid");
    ProgressBar::new(length).with_style(style).with_message(what.to_owned())
}
