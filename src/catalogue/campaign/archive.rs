//! Zips: a published site, the campaign inside one, or a campaign's folder that someone has zipped.

use super::files::{MAX_BYTES, MAX_FILES, check_limits, is_wanted, plain_path};
use crate::catalogue::own_levels::file_name;
use crate::engine::message::{Message, msg};
use crate::level::words::quoted;
use crate::platform::IncomingFile;
use std::io::{Cursor, Read, Write};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

pub const MAX_ZIP_BYTES: usize = 32 << 20;
pub const SIGNATURE_BYTES: usize = 4;
/// In a site, the campaign is one file, which the page fetches before it starts.
pub const INNER_ZIP: &str = "campaign.zip";
/// A site's zip has this for its comment, so that `publish` knows what it may replace.
pub const SITE_COMMENT: &str = "Published with Pentacade";
/// An archiver may add an entry for each folder, and on macOS one for each file.
const MAX_ENTRIES: usize = 4 * MAX_FILES;

type Archive<'a> = ZipArchive<Cursor<&'a [u8]>>;

pub fn is_zip(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"PK\x05\x06")
}

pub fn is_published_site(bytes: &[u8]) -> bool {
    is_zip(bytes) && bytes.ends_with(SITE_COMMENT.as_bytes())
}

fn damaged(cause: impl ToString) -> Message {
    msg!("campaign-zip-damaged", cause = cause.to_string())
}

struct Listed {
    index: usize,
    path: String,
    size: u64,
}

fn open(bytes: &[u8]) -> Result<(Archive<'_>, Vec<Listed>), Message> {
    if bytes.len() > MAX_ZIP_BYTES {
        return Err(msg!(
            "campaign-zip-too-large",
            megabytes = MAX_ZIP_BYTES >> 20
        ));
    }
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    if archive.len() > MAX_ENTRIES {
        return Err(msg!("campaign-too-many-files", limit = MAX_FILES));
    }
    let mut listed = Vec::new();
    for index in 0..archive.len() {
        let entry = archive.by_index_raw(index).map_err(damaged)?;
        // Most archivers write UTF-8 without setting the flag that says so.
        let name = str::from_utf8(entry.name_raw()).unwrap_or(entry.name());
        // Such as Word's `~$notes.docx`, whose name is no path of ours.
        let is_litter = !is_wanted(name) && !name.contains("..");
        if is_litter && plain_path(name).is_none() {
            continue;
        }
        let Some(path) = plain_path(name).filter(|_| !entry.is_symlink()) else {
            return Err(msg!("campaign-path-leaves", path = quoted(name)));
        };
        if entry.is_file() {
            let size = entry.size();
            listed.push(Listed { index, path, size });
        }
    }
    Ok((archive, listed))
}

/// It reads no more than the size that the zip declares, which has been held to the limits.
fn inflate(archive: &mut Archive, file: &Listed) -> Result<Vec<u8>, Message> {
    let entry = archive.by_index(file.index).map_err(damaged)?;
    let mut bytes = Vec::new();
    let read = entry.take(file.size + 1).read_to_end(&mut bytes);
    if read.map_err(damaged)? as u64 != file.size {
        return Err(msg!("campaign-zip-wrong-size", path = quoted(&file.path)));
    }
    Ok(bytes)
}

/// The files that a campaign can use.
pub fn unpack(bytes: &[u8]) -> Result<Vec<IncomingFile>, Message> {
    let (mut archive, listed) = open(bytes)?;
    let has = |name: &str| listed.iter().find(|file| file_name(&file.path) == name);
    if let (Some(inner), None) = (has(INNER_ZIP), has(super::CAMPAIGN_FILE)) {
        if inner.size > MAX_ZIP_BYTES as u64 {
            return Err(msg!("campaign-too-large", megabytes = MAX_BYTES >> 20));
        }
        let inner = inflate(&mut archive, inner)?;
        let (archive, listed) = open(&inner)?;
        return unpack_listed(archive, listed);
    }
    unpack_listed(archive, listed)
}

fn unpack_listed(
    mut archive: Archive,
    mut listed: Vec<Listed>,
) -> Result<Vec<IncomingFile>, Message> {
    listed.retain(|file| is_wanted(&file.path));
    let sizes = listed.iter().map(|file| file.size);
    check_limits(listed.len(), sizes.fold(0, u64::saturating_add))?;
    let mut files = Vec::new();
    for file in listed {
        files.push(IncomingFile {
            bytes: inflate(&mut archive, &file)?,
            name: file.path,
        });
    }
    Ok(files)
}

/// The same files always give the same bytes. Their paths must differ.
pub fn pack(files: &[(String, Vec<u8>)], comment: &str) -> Vec<u8> {
    let write = || -> zip::result::ZipResult<Vec<u8>> {
        let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
        writer.set_comment(comment)?;
        let options = SimpleFileOptions::default().compression_method(CompressionMethod::Deflated);
        for (path, bytes) in files {
            writer.start_file(path, options)?;
            writer.write_all(bytes)?;
        }
        Ok(writer.finish()?.into_inner())
    };
    write().expect("writing to memory cannot fail")
}
