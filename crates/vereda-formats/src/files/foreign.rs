//! Names the files of other kinds, so that none is refused for its first character.

use infer::MatcherType;

use super::error::Fault;

/// A workbook is an archive, which its first bytes do not always tell from other archives.
const WORKBOOKS: [&str; 6] = ["xlsx", "xlsm", "xlsb", "xls", "ods", "numbers"];

pub(super) fn other_text() -> Fault {
    Fault::new("this is text of some other kind, not a map that Vereda reads")
}

/// Refuses a file of a known kind other than text.
pub(super) fn check(file: &str, bytes: &[u8]) -> Result<(), Fault> {
    let opening = &bytes[..bytes.len().min(1 << 16)];
    let Some(kind) = infer::get(opening) else { return Ok(()) };
    let ending = file.rsplit('.').next().unwrap_or_default().to_ascii_lowercase();
    // Some marks are two letters, with which a map or a table could begin too.
    let is_binary = opening.iter().any(|&byte| byte < b'\t')
        && encoding_rs::Encoding::for_bom(opening).is_none();
    let name = kind.extension().to_ascii_uppercase();
    Err(Fault::new(match (kind.extension(), kind.matcher_type()) {
        ("pdf" | "rtf", _) => format!("this is a document in {name}, which Vereda does not read"),
        _ if !is_binary => return Ok(()),
        (extension, _) if WORKBOOKS.contains(&extension) || WORKBOOKS.contains(&&*ending) => {
            "this is a spreadsheet workbook, which Vereda does not read: save the sheet as CSV"
                .into()
        }
        ("png", _) => "this is a PNG picture, not text".to_owned(),
        (_, MatcherType::Image) => {
            format!("this is a {name} picture, which Vereda does not read: save it as PNG")
        }
        _ => format!("this is a {name} file, which Vereda does not read"),
    }))
}
