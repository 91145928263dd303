//! The links' wire types, and their conversion to and from the scenes.
//!
//! Postcard is positional, so a released wire type is frozen: any change is a new version.

mod graph;
mod grid;
mod mesh;

use serde::{Deserialize, Serialize};
use vereda::{Choice, Options, Setting, Value};

use crate::Scene;
use crate::link::{LinkError, named};

/// A setting goes by its name, so that a later release can add one without a new version.
#[derive(Serialize, Deserialize)]
struct NamedSetting {
    name: String,
    value: WireValue,
}

#[derive(Serialize, Deserialize)]
enum WireValue {
    Unset,
    Name(String),
    Number(f64),
    Switch(bool),
}

/// The settings in which `options` differ from `base`.
fn differences(options: &Options, base: &Options) -> Vec<NamedSetting> {
    let changed = Setting::all().filter(|setting| setting.get(options) != setting.get(base));
    let named = |setting: Setting| {
        let value = match setting.get(options) {
            Value::Unset => WireValue::Unset,
            Value::Name(name) => WireValue::Name(name.into()),
            Value::Number(number) => WireValue::Number(number),
            Value::Switch(is_on) => WireValue::Switch(is_on),
        };
        NamedSetting { name: setting.name().into(), value }
    };
    changed.map(named).collect()
}

fn with_settings(mut options: Options, settings: &[NamedSetting]) -> Result<Options, LinkError> {
    for NamedSetting { name, value } in settings {
        let value = match value {
            WireValue::Unset => Value::Unset,
            WireValue::Name(name) => Value::Name(name),
            &WireValue::Number(number) => Value::Number(number),
            &WireValue::Switch(is_on) => Value::Switch(is_on),
        };
        named::<Setting>(name)?.set(&mut options, value).map_err(|_| LinkError::Newer)?;
    }
    options.check().map_err(LinkError::invalid)?;
    Ok(options)
}

fn check_pane_count(count: usize) -> Result<(), LinkError> {
    if (1..=Scene::MAX_PANES).contains(&count) {
        return Ok(());
    }
    Err(LinkError::invalid(format!("it has {count} panes")))
}
