//! A published game: the web player, with a campaign beside it and its title on the page.

use super::Campaign;
use super::archive::{INNER_ZIP, SITE_COMMENT, pack};
use super::files::plain_path;
use super::outline::Outline;
use crate::engine::digest::Digest;
use crate::engine::message::{Message, msg};
use crate::level::words::printable;
use crate::platform;
use serde::Deserialize;

/// `scripts/assemble.js` writes it.
const MANIFEST: &str = "player.json";
/// As many characters of the service worker's digest as a campaign's own takes the place of.
const DIGEST_LENGTH: usize = 16;

#[derive(Deserialize)]
struct Manifest {
    version: String,
    files: Vec<String>,
}

/// The page's files, by name.
pub struct WebPlayer(Vec<(String, Vec<u8>)>);

impl WebPlayer {
    /// `None` while the browser is still fetching it.
    pub fn fetch() -> Option<Result<Self, Message>> {
        let names = match platform::web_player_file(MANIFEST)?.and_then(|json| names_in(&json)) {
            Ok(names) => names,
            Err(cause) => return Some(Err(cause)),
        };
        // Asking for all before waiting for any has the browser fetch them together.
        let asked: Vec<_> = names
            .iter()
            .map(|name| platform::web_player_file(name))
            .collect();
        if let Some(cause) = asked.iter().flatten().find_map(|file| file.as_ref().err()) {
            return Some(Err(cause.clone()));
        }
        let contents: Option<Vec<_>> = asked.into_iter().map(|file| file?.ok()).collect();
        Some(Ok(Self(names.into_iter().zip(contents?).collect())))
    }

    #[cfg(test)]
    pub fn of_source_files() -> Self {
        let read = |name: &str| {
            (
                name.to_owned(),
                std::fs::read(format!("assets/web/{name}")).unwrap(),
            )
        };
        Self(vec![read("index.html"), read("offline.js")])
    }

    /// The zip of the site. Of the campaign it holds only the files that have been read, so call this
    /// after `review`.
    pub fn publish(&self, campaign: &Campaign) -> Result<Vec<u8>, Message> {
        let used = campaign.files.used_paths();
        let inner = campaign.files.zip_of(used.iter().map(String::as_str))?;
        let mut files = self.0.clone();
        for (name, bytes) in &mut files {
            let text = String::from_utf8_lossy(bytes);
            let changed = match name.as_str() {
                "index.html" => page(&text, &campaign.outline),
                "offline.js" => service_worker(&text, &inner),
                _ => continue,
            };
            *bytes = changed.ok_or_else(other_version)?.into();
        }
        files.push((INNER_ZIP.into(), inner));
        Ok(pack(&files, SITE_COMMENT))
    }
}

fn other_version() -> Message {
    msg!(
        "publish-player-of-other-version",
        version = env!("CARGO_PKG_VERSION")
    )
}

fn names_in(manifest: &[u8]) -> Result<Vec<String>, Message> {
    let manifest: Manifest = serde_json::from_slice(manifest).map_err(|_| other_version())?;
    let is_plain = |name: &String| plain_path(name).as_ref() == Some(name) && name != INNER_ZIP;
    let mut names = manifest.files;
    names.sort();
    names.dedup();
    if manifest.version != env!("CARGO_PKG_VERSION") || !names.iter().all(is_plain) {
        return Err(other_version());
    }
    Ok(names)
}

/// Fit for an element's content or a quoted attribute.
fn escaped(text: &str) -> String {
    printable(text)
        .replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace('"', "&quot;")
        .replace('\'', "&#39;")
}

/// `index.html` marks each part that names the game with `<!-- name -->` and `<!-- /name -->`.
fn with_part(page: &str, name: &str, html: &str) -> Option<String> {
    let (before, rest) = page.split_once(&format!("<!-- {name} -->"))?;
    let (_, after) = rest.split_once(&format!("<!-- /{name} -->"))?;
    Some(format!("{before}{html}{after}"))
}

fn page(player_page: &str, outline: &Outline) -> Option<String> {
    let title = escaped(outline.title.as_written());
    let head = [
        format!("<title>{title}</title>"),
        format!(
            r#"<meta name="description" content="{}" />"#,
            escaped(outline.describe.as_written())
        ),
        format!(
            r#"<meta name="author" content="{}" />"#,
            escaped(outline.author.as_written())
        ),
        format!(
            r#"<meta name="pentacade-campaign" content="{}" />"#,
            outline.id
        ),
    ];
    let page = with_part(player_page, "head", &head.join("\n    "))?;
    let canvas = format!(r#"<canvas id="glcanvas" tabindex="0" aria-label="{title}"></canvas>"#);
    let page = with_part(&page, "canvas", &canvas)?;
    with_part(&page, "logo", &format!("<h1>{title}</h1>"))
}

/// It keeps the campaign too, and takes a new edition for a new release.
fn service_worker(player_worker: &str, inner_zip: &[u8]) -> Option<String> {
    let (before, rest) = player_worker.split_once("const FILES = [")?;
    let (between, rest) = rest.split_once("const RELEASE = \"")?;
    let (release, after) = rest.split_once('"')?;
    let edition = Digest::EMPTY.bytes(inner_zip).value();
    let kept = release.get(DIGEST_LENGTH..).unwrap_or_default();
    Some(format!(
        "{before}const FILES = [\"{INNER_ZIP}\",{between}const RELEASE = \"{edition:016x}{kept}\"{after}"
    ))
}
