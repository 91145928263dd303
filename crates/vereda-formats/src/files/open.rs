//! Opens a map: its reader yields a table, the legend settles that, and what is left is a question.

use super::companions::Companions;
use super::draft::Draft;
use super::error::Fault;
use super::explain::{list, quoted};
use super::kind::Kind;
use super::lines::unfenced;
use super::text::decode;
use super::{
    FileError, Map, check_file_size, find_link, image, ldtk, moving_ai, native, plain, ros, sheet,
    tiled,
};
use crate::{Meaning, Question, Reading, Scene, Table};

/// A map's file, read as far as it is clear.
#[derive(Clone, Debug, PartialEq)]
pub struct Opened {
    /// None if the question has a cause, and so needs an answer.
    pub map: Option<Map>,
    /// How the file was read, and what can be changed about that.
    pub question: Question,
    /// What the user should know of how it was read, each a sentence that names the file.
    pub notes: Vec<String>,
}

/// Reads a map of any kind, told from its content. `file` is only for messages.
///
/// ```
/// let bytes = b"type octile\nheight 2\nwidth 3\nmap\n.@.\n..\n";
/// let error = vereda_formats::read_map("den.map", bytes).unwrap_err();
/// assert_eq!(error.to_string(), "den.map, line 6: this row has 2 cells, but the header says width 3");
/// ```
///
/// # Errors
/// The file is malformed, ambiguous or past a limit. The error names the line and the cause.
pub fn read_map(file: &str, bytes: &[u8]) -> Result<Map, FileError> {
    read_map_as(file, bytes, &Reading::default())
}

/// Like [`read_map`], for a file that can be read in several ways.
///
/// ```
/// use vereda_formats::{Reading, read_map, read_map_as};
///
/// assert!(read_map("a.txt", b"xx~").is_err());
/// let reading = Reading { legend: "x=wall,~=3".parse()?, ..Reading::default() };
/// assert_eq!(read_map_as("a.txt", b"xx~", &reading)?.grid.to_string(), "##3\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// As for [`read_map`].
pub fn read_map_as(file: &str, bytes: &[u8], reading: &Reading) -> Result<Map, FileError> {
    let Opened { map, question, .. } = open_files(&[(file, bytes)], reading)?;
    map.ok_or_else(|| question.error(|option, value| format!("{option}: {value}")))
}

/// Opens a map together with the files that it names, such as its picture or its tilesets. Each
/// file is its name and its bytes, and they may come in any order.
///
/// ```
/// let yaml = b"{image: a.pgm, resolution: 0.5, origin: [0, 0, 0], negate: 0, occupied_thresh: 0.65, free_thresh: 0.2}";
/// let files = [("a.pgm", &b"P2 2 1 255 0 254"[..]), ("a.yaml", yaml)];
/// let map = vereda_formats::open_files(&files, &Default::default())?.map.unwrap();
/// assert_eq!((map.grid.to_string(), map.frame.unwrap().resolution), ("#.\n".into(), 0.5));
/// # Ok::<(), vereda_formats::FileError>(())
/// ```
///
/// # Errors
/// A file is malformed or past a limit, or the files do not hold exactly one map. An ambiguous
/// file is no error: it gives a [`Question`].
pub fn open_files(files: &[(&str, &[u8])], reading: &Reading) -> Result<Opened, FileError> {
    open_map(files, &|_| None, reading)
}

/// Like [`open_files`], but asks `beside` for any other file that the map names. It is given the
/// path as the map's file has it, which is from that file's folder unless it is absolute.
///
/// # Errors
/// As for [`open_files`].
pub fn open_map(
    files: &[(&str, &[u8])],
    beside: &dyn Fn(&str) -> Option<Vec<u8>>,
    reading: &Reading,
) -> Result<Opened, FileError> {
    files.iter().try_for_each(|(name, bytes)| check_file_size(name, bytes.len() as u64))?;
    let mut others = files.to_vec();
    let (name, bytes) = others.remove(index_of_map(files)?);
    let question =
        Question { file: name.to_owned(), reading: reading.clone(), ..Question::default() };
    open(bytes, &mut Companions::new(others, beside), question).map_err(|fault| fault.in_file(name))
}

/// Which of the files is the map. Only one that names other files can have company.
fn index_of_map(files: &[(&str, &[u8])]) -> Result<usize, FileError> {
    match files {
        [] => return Err(Fault::new("no file was given").in_file("map")),
        [_] => return Ok(0),
        _ => {}
    }
    let kind_of = |&(name, bytes): &(&str, &[u8])| {
        image::format_of(bytes).is_none().then(|| Kind::of(&decode(name, bytes).ok()?).ok())?
    };
    let kinds: Vec<_> = files.iter().map(kind_of).collect();
    let is_part = |kind| matches!(kind, None | Some(Kind::TiledPart | Kind::LdtkLevel));
    let maps: Vec<usize> = (0..files.len()).filter(|&index| !is_part(kinds[index])).collect();
    let (one, other) = match maps[..] {
        [map] if matches!(kinds[map], Some(Kind::Ros | Kind::Tiled | Kind::Ldtk)) => {
            return Ok(map);
        }
        [one, other, ..] => (one, other),
        _ => (0, 1),
    };
    let cause = format!("it was opened with {}, but only one map can be open", files[one].0);
    Err(Fault::new(cause).in_file(files[other].0))
}

fn open(bytes: &[u8], companions: &mut Companions, question: Question) -> Result<Opened, Fault> {
    let reading = &question.reading;
    if let Some(format) = image::format_of(bytes) {
        return settle(image::read(bytes, format, reading)?, Vec::new(), question);
    }
    let decoded = decode(&question.file, bytes)?;
    let text = unfenced(&decoded);
    let whole = |map| Opened { map: Some(map), question: question.clone(), notes: Vec::new() };
    let draft = match Kind::of(text)? {
        Kind::Link => {
            let scene = Scene::from_link(&find_link(bytes).unwrap_or_default());
            return Ok(whole(scene.map_err(Fault::new)?.into()));
        }
        Kind::Native => return native::read(text).map(whole),
        Kind::MovingAi => moving_ai::read(text)?,
        Kind::Plain => plain::read(text, reading)?,
        Kind::Sheet(separator) => sheet::read(text, separator, reading)?,
        Kind::Matrix => sheet::read_json(text, reading)?,
        Kind::Ros => ros::read(text, companions)?,
        Kind::Tiled => tiled::read(text, companions, reading)?,
        Kind::Ldtk => ldtk::read(text, companions, reading)?,
        Kind::LdtkLevel => ldtk::read_level(text, reading)?,
        Kind::TiledPart => {
            return Err(Fault::new(
                "this is a Tiled tileset or template: open it together with its map",
            ));
        }
    };
    settle(draft, std::mem::take(&mut companions.missing), question)
}

fn settle(mut draft: Draft, missing: Vec<String>, mut question: Question) -> Result<Opened, Fault> {
    let mut table = draft.table.take();
    let doubt =
        table.as_mut().and_then(|table| doubt(table, &question.reading, draft.cause.take()));
    let cause = draft.obstacle.take().or(doubt);
    let map =
        table.as_ref().filter(|_| cause.is_none()).map(|table| draft.map(table)).transpose()?;
    let notes = draft.notes.iter().map(|note| format!("{}: {note}", question.file)).collect();
    (question.levels, question.layers) = (draft.levels, draft.layers);
    Ok(Opened { map, question: Question { cause, table, missing, ..question }, notes })
}

/// Applies the legend, and says why the table still needs an answer. `cause` is its reader's reason.
fn doubt(
    table: &mut Table,
    Reading { legend, .. }: &Reading,
    cause: Option<String>,
) -> Option<String> {
    table.apply(legend);
    let open: Vec<_> = table.symbols.iter().filter(|symbol| !symbol.is_settled).collect();
    if !open.is_empty() {
        let names = list(open.iter().map(|symbol| quoted(&symbol.name)));
        let cause = cause.filter(|_| legend.named.is_empty());
        if !table.has_ground() {
            table.symbols.iter_mut().find(|symbol| !symbol.is_settled)?.meaning = Meaning::GROUND;
        }
        return Some(cause.unwrap_or_else(|| format!("nothing says what is meant by {names}")));
    } else if let Err(cause) = table.check() {
        return Some(cause);
    }
    // Not by `*`, which also takes in every symbol that the legend misspells.
    let is_answered = || {
        table.symbols.iter().all(|symbol| legend.named.iter().any(|(name, _)| *name == symbol.name))
    };
    if table.has_ground() || is_answered() {
        return None;
    }
    (table.symbols[0].meaning, table.symbols[0].is_settled) = (Meaning::GROUND, false);
    Some("the map is all wall".to_owned())
}
