//! Reads `.tmx`, `.tsx` and `.tx` into elements.

use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

use super::super::error::Fault;
use super::element::{Element, MOST_ATTRIBUTES, check_room};

fn damaged(text: &str, offset: u64, error: impl std::fmt::Display) -> Fault {
    let line = 1 + text.bytes().take(offset as usize).filter(|&byte| byte == b'\n').count();
    Fault::at(line, format!("the XML is damaged: {error}"))
}

fn cut_short() -> Fault {
    Fault::new("the file is cut short: its XML ends inside an element")
}

/// The name of the outermost element.
pub(in super::super) fn root_tag(text: &str) -> Result<String, Fault> {
    let mut reader = Reader::from_str(text);
    loop {
        match reader.read_event().map_err(|error| damaged(text, reader.error_position(), error))? {
            Event::Start(tag) | Event::Empty(tag) => return Ok(tag.name().as_ref().to_owned()),
            Event::Eof => return Err(cut_short()),
            _ => {}
        }
    }
}

fn element<'a>(tag: &BytesStart) -> Result<Element<'a>, quick_xml::Error> {
    let mut element = Element::new(tag.name().as_ref());
    for attribute in tag.attributes().take(MOST_ATTRIBUTES) {
        let attribute = attribute?;
        let value = attribute.normalized_value(XmlVersion::Implicit1_0)?;
        element.attributes.push((attribute.key.as_ref().to_owned(), value.into_owned()));
    }
    Ok(element)
}

pub(super) fn parse(text: &str) -> Result<Element<'_>, Fault> {
    let mut reader = Reader::from_str(text);
    reader.config_mut().expand_empty_elements = true;
    let mut open: Vec<Element> = Vec::new();
    let (mut count, mut line, mut counted) = (0, 1, 0);
    loop {
        let offset = reader.buffer_position();
        let event =
            reader.read_event().map_err(|error| damaged(text, reader.error_position(), error))?;
        let data = open.last_mut().filter(|parent| matches!(&*parent.tag, "data" | "chunk"));
        match (event, data) {
            // Tiles that are listed one by one join their layer's text, since there may be millions.
            (Event::Start(tag), Some(data)) if tag.name().as_ref() == "tile" => {
                let id =
                    tag.try_get_attribute("gid").map_err(|error| damaged(text, offset, error))?;
                data.text.to_mut().extend([id.as_ref().map_or("0", |id| &id.value), ","]);
                reader.read_to_end(tag.name()).map_err(|error| damaged(text, offset, error))?;
            }
            (Event::Start(tag), _) => {
                check_room(count, open.len())?;
                count += 1;
                let passed = text.bytes().take(offset as usize).skip(counted);
                line += passed.filter(|&byte| byte == b'\n').count();
                counted = offset as usize;
                let element = element(&tag).map_err(|error| damaged(text, offset, error))?;
                open.push(Element { line: Some(line), ..element });
            }
            (Event::End(_), _) => match (open.pop(), open.last_mut()) {
                (Some(child), Some(parent)) => parent.children.push(child),
                (root, _) => return root.ok_or_else(cut_short),
            },
            (Event::Text(tiles), Some(data)) => data.text += tiles.into_inner(),
            (Event::CData(tiles), Some(data)) => data.text += tiles.into_inner(),
            (Event::Eof, _) => return Err(cut_short()),
            _ => {}
        }
    }
}
