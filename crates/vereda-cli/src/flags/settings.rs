//! A flag for each of the library's [`Setting`]s, so that a new one needs no line here.

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Arg, ArgAction, ArgMatches, Args, Command, FromArgMatches, value_parser};
use vereda::{Choice, Kind, Options, Setting, Value};

pub struct Settings {
    /// Those on the command line. The rest keep their defaults, or a link's values.
    pub given: Vec<(Setting, Value<'static>)>,
}

fn flag(setting: Setting) -> Arg {
    let default = match setting.get(&Options::default()) {
        Value::Name(name) => format!(" [default: {name}]"),
        Value::Number(number) => format!(" [default: {number}]"),
        Value::Unset | Value::Switch(_) => String::new(),
    };
    let help = setting.help().trim_end_matches('.').to_owned() + &default;
    let flag = Arg::new(setting.name()).long(setting.name()).help(help);
    match setting.kind() {
        Kind::Names(names) => {
            let values = names.iter().map(|&(name, title)| PossibleValue::new(name).help(title));
            let parser = PossibleValuesParser::new(values).try_map(move |typed| {
                let found = names.iter().find(|(name, _)| name.eq_ignore_ascii_case(&typed));
                found.map(|&(name, _)| Value::Name(name)).ok_or("unknown name")
            });
            flag.value_name("NAME").ignore_case(true).value_parser(parser)
        }
        Kind::Whole => flag
            .value_name("N")
            .value_parser(value_parser!(u32).map(|whole| Value::Number(whole.into()))),
        Kind::Decimal => flag
            .value_name("NUMBER")
            .allow_negative_numbers(true)
            .value_parser(|typed: &str| typed.parse().map(Value::Number)),
        Kind::Switch => flag.action(ArgAction::SetTrue),
    }
}

impl Args for Settings {
    fn augment_args(command: Command) -> Command {
        command.args(Setting::all().map(flag))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for Settings {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let value = |setting: Setting| match setting.kind() {
            Kind::Switch => matches.get_flag(setting.name()).then_some(Value::Switch(true)),
            Kind::Names(_) | Kind::Whole | Kind::Decimal => {
                matches.get_one(setting.name()).copied()
            }
        };
        Ok(Self {
            given: Setting::all().filter_map(|setting| Some((setting, value(setting)?))).collect(),
        })
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        self.given.extend(Self::from_arg_matches(matches)?.given);
        Ok(())
    }
}
