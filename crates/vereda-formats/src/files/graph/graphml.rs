//! GraphML, as networkx and `OSMnx` write it.

use std::collections::BTreeMap;

use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};
use vereda::NamedGraph;

use super::super::error::Fault;
use super::super::lines::excerpt;
use super::{finite, missing_cost};

const MOST_DEPTH: usize = 100;

/// What a `<key>` may stand for.
#[derive(Clone, Copy)]
enum Field {
    Weight,
    Length,
    X,
    Y,
    Estimate,
}

/// A value for each [`Field`].
type Values = [Option<f64>; 5];

/// An element that has begun and not yet ended.
enum Element {
    Graph {
        is_directed: bool,
    },
    Key(Field),
    Node(u32, Values),
    Edge {
        from: String,
        to: String,
        is_directed: bool,
        values: Values,
    },
    /// A `<data>` or a `<default>`, and its text so far.
    Value(Field, String),
    Other,
}

#[derive(Default)]
struct Document {
    graph: NamedGraph,
    keys: BTreeMap<String, Field>,
    defaults: Values,
    /// Each open element, and its offset in the file.
    open: Vec<(Element, u64)>,
    has_graph: bool,
    has_costs: bool,
    /// The offset of the first edge with no cost, and the error that it is if others have one.
    first_without_cost: Option<(u64, String)>,
}

fn attribute(tag: &BytesStart, name: &str) -> Result<Option<String>, String> {
    let found = tag.try_get_attribute(name).map_err(|error| error.to_string())?;
    let value = found.map(|found| found.normalized_value(XmlVersion::Implicit1_0)).transpose();
    Ok(value.map_err(|error| error.to_string())?.map(String::from))
}

fn required(tag: &BytesStart, name: &str) -> Result<String, String> {
    attribute(tag, name)?.ok_or_else(|| format!("this `{}` has no `{name}`", tag.name().as_ref()))
}

pub(super) fn read(text: &str) -> Result<NamedGraph, Fault> {
    let fault = |offset: u64, cause: String| {
        let breaks = text.bytes().take(offset as usize).filter(|&byte| byte == b'\n').count();
        Fault::at(breaks + 1, cause)
    };
    let mut reader = Reader::from_str(text);
    reader.config_mut().expand_empty_elements = true;
    let mut document = Document::default();
    loop {
        let offset = reader.buffer_position();
        match reader.read_event() {
            Ok(Event::Start(tag)) => {
                let element = document.begin(&tag).map_err(|cause| fault(offset, cause))?;
                document.open.push((element, offset));
            }
            Ok(Event::End(_)) => match document.open.pop() {
                Some((element, offset)) if !document.open.is_empty() => {
                    document.end(element, offset).map_err(|cause| fault(offset, cause))?;
                }
                _ => break,
            },
            Ok(Event::Text(text)) => document.add_text(&text.into_inner()),
            Ok(Event::CData(text)) => document.add_text(&text.into_inner()),
            // No number needs a reference, and leaving it out could join two numbers into one.
            Ok(Event::GeneralRef(_)) => document.add_text("&"),
            Ok(Event::Eof) => {
                return Err(fault(
                    offset,
                    "the file is cut short: it ends before `</graphml>`".to_owned(),
                ));
            }
            Ok(_) => {}
            Err(error) => {
                return Err(fault(reader.error_position(), format!("the XML is damaged: {error}")));
            }
        }
    }
    match document.first_without_cost.filter(|_| document.has_costs) {
        Some((offset, cause)) => Err(fault(offset, cause)),
        None => Ok(document.graph),
    }
}

impl Document {
    fn begin(&mut self, tag: &BytesStart) -> Result<Element, String> {
        let parent = self.open.last().map(|(element, _)| element);
        Ok(match (tag.name().as_ref(), parent) {
            _ if self.open.len() == MOST_DEPTH => {
                return Err(format!("elements are nested more than {MOST_DEPTH} deep"));
            }
            ("hyperedge", _) => {
                return Err("a hyperedge has no cost or direction to search by".to_owned());
            }
            ("graph", _) if self.has_graph && self.open.len() == 1 => {
                return Err("this is a second graph, but a file may hold only one".to_owned());
            }
            ("graph", _) => {
                self.has_graph = true;
                Element::Graph {
                    is_directed: attribute(tag, "edgedefault")?.as_deref() == Some("directed"),
                }
            }
            ("key", _) => self.add_key(tag)?,
            ("default", Some(&Element::Key(field))) => Element::Value(field, String::new()),
            ("node", Some(Element::Graph { .. })) => {
                let node = self.graph.add_node(&required(tag, "id")?);
                Element::Node(node.map_err(|error| error.to_string())?, self.defaults)
            }
            ("edge", Some(&Element::Graph { is_directed })) => Element::Edge {
                from: required(tag, "source")?,
                to: required(tag, "target")?,
                is_directed: attribute(tag, "directed")?
                    .map_or(is_directed, |value| matches!(&*value, "true" | "1")),
                values: self.defaults,
            },
            ("data", Some(Element::Node(..) | Element::Edge { .. })) => {
                let field = self.keys.get(&required(tag, "key")?);
                field.map_or(Element::Other, |&field| Element::Value(field, String::new()))
            }
            _ => Element::Other,
        })
    }

    fn add_key(&mut self, tag: &BytesStart) -> Result<Element, String> {
        let id = required(tag, "id")?;
        let name = attribute(tag, "attr.name")?.unwrap_or_else(|| id.clone());
        let domain = attribute(tag, "for")?;
        let field = match (&*name.to_lowercase(), domain.as_deref().unwrap_or("all")) {
            ("weight", "edge" | "all") => Field::Weight,
            ("length", "edge" | "all") => Field::Length,
            ("x", "node" | "all") => Field::X,
            ("y", "node" | "all") => Field::Y,
            ("h", "node" | "all") => Field::Estimate,
            _ => return Ok(Element::Other),
        };
        self.keys.insert(id, field);
        Ok(Element::Key(field))
    }

    fn add_text(&mut self, more: &str) {
        if let Some((Element::Value(_, text), _)) = self.open.last_mut() {
            text.push_str(more);
        }
    }

    fn end(&mut self, element: Element, offset: u64) -> Result<(), String> {
        let added = match element {
            Element::Value(field, text) if !text.trim().is_empty() => {
                let values = match self.open.last_mut() {
                    Some((Element::Node(_, values) | Element::Edge { values, .. }, _)) => values,
                    _ => &mut self.defaults,
                };
                let number = finite(&text)
                    .ok_or_else(|| format!("`{}` is not a number", excerpt(text.trim())))?;
                values[field as usize] = Some(number);
                Ok(())
            }
            Element::Node(node, [.., x, y, estimate]) => {
                let placed = self.graph.set_position(node, x.zip(y).map(Into::into));
                placed.and_then(|()| self.graph.set_estimate(node, estimate))
            }
            Element::Edge { from, to, is_directed, values: [weight, length, ..] } => {
                let cost = weight.or(length);
                self.has_costs |= cost.is_some();
                if cost.is_none() {
                    self.first_without_cost
                        .get_or_insert_with(|| (offset, missing_cost(&from, &to)));
                }
                self.graph.connect(&from, &to, cost.unwrap_or(1.0), is_directed)
            }
            _ => Ok(()),
        };
        added.map_err(|error| error.to_string())
    }
}
