//! Each option, declared once. The command's flags, the package's types, the links' fields and the
//! app's menus follow this list.

use super::{GoalTest, Options, Repeats, Ties};
use crate::{Choice, Error, Heuristic, choices};

/// What a [`Setting`] holds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Value<'a> {
    /// Nothing, for a setting that may be left out.
    Unset,
    /// One of its [`Kind::Names`].
    Name(&'a str),
    /// A number.
    Number(f64),
    /// On or off.
    Switch(bool),
}

/// The values that a [`Setting`] takes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Kind {
    /// One of these names, each with its title.
    Names(Vec<(&'static str, &'static str)>),
    /// A whole number that fits a `u32`.
    Whole,
    /// Any number.
    Decimal,
    /// On or off.
    Switch,
}

/// The type of a field of [`Options`].
trait Field: Sized {
    fn kind() -> Kind;
    fn to_value(self) -> Value<'static>;
    fn from_value(value: Value) -> Option<Self>;
}

macro_rules! named_fields {
    ($($choice:ty),+) => {$(
        impl Field for $choice {
            #[inline(never)]
            fn kind() -> Kind {
                Kind::Names(Self::all().map(|choice| (choice.name(), choice.title())).collect())
            }

            fn to_value(self) -> Value<'static> {
                Value::Name(self.name())
            }

            fn from_value(value: Value) -> Option<Self> {
                if let Value::Name(name) = value { Self::from_name(name) } else { None }
            }
        }
    )+};
}

named_fields!(Heuristic, Ties, Repeats, GoalTest);

impl Field for f64 {
    fn kind() -> Kind {
        Kind::Decimal
    }

    fn to_value(self) -> Value<'static> {
        Value::Number(self)
    }

    fn from_value(value: Value) -> Option<Self> {
        if let Value::Number(number) = value { Some(number) } else { None }
    }
}

impl Field for u32 {
    fn kind() -> Kind {
        Kind::Whole
    }

    fn to_value(self) -> Value<'static> {
        Value::Number(self.into())
    }

    fn from_value(value: Value) -> Option<Self> {
        f64::from_value(value)
            .map(|number| number as Self)
            .filter(|whole| whole.to_value() == value)
    }
}

impl Field for bool {
    fn kind() -> Kind {
        Kind::Switch
    }

    fn to_value(self) -> Value<'static> {
        Value::Switch(self)
    }

    fn from_value(value: Value) -> Option<Self> {
        if let Value::Switch(is_on) = value { Some(is_on) } else { None }
    }
}

impl<T: Field> Field for Option<T> {
    fn kind() -> Kind {
        T::kind()
    }

    fn to_value(self) -> Value<'static> {
        self.map_or(Value::Unset, T::to_value)
    }

    fn from_value(value: Value) -> Option<Self> {
        if value == Value::Unset { Some(None) } else { T::from_value(value).map(Some) }
    }
}

fn kind_of<T: Field>(_field: &T) -> Kind {
    T::kind()
}

macro_rules! settings {
    ($($variant:ident($field:ident) => $name:literal, $title:literal, $help:literal;)+) => {
        /// A field of [`Options`], other than the algorithm and the rules. Its [name](Choice::name)
        /// is its flag in the command.
        ///
        /// ```
        /// use vereda::{Options, Setting, Ties, Value};
        ///
        /// let mut options = Options::default();
        /// Setting::Ties.set(&mut options, Value::Name("name"))?;
        /// assert_eq!((options.ties, Setting::Weight.get(&options)), (Ties::Name, Value::Number(1.0)));
        /// # Ok::<(), vereda::Error>(())
        /// ```
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        pub enum Setting {
            $(#[doc = $help] $variant,)+
        }

        choices!(Setting { $($variant => $name, $title;)+ });

        impl Setting {
            /// What it does, in a sentence.
            pub fn help(self) -> &'static str {
                match self { $(Self::$variant => $help),+ }
            }

            /// The values that it takes.
            #[inline(never)]
            pub fn kind(self) -> Kind {
                let options = Options::default();
                match self { $(Self::$variant => kind_of(&options.$field)),+ }
            }

            /// Its value in `options`.
            pub fn get(self, options: &Options) -> Value<'static> {
                match self { $(Self::$variant => options.$field.to_value()),+ }
            }

            /// Gives it a value in `options`. [`Options::check`] checks a number's range.
            ///
            /// # Errors
            /// The value is not of its [kind](Self::kind).
            pub fn set(self, options: &mut Options, value: Value) -> Result<(), Error> {
                let set = match self {
                    $(Self::$variant => Field::from_value(value).map(|value| options.$field = value)),+
                };
                set.ok_or(Error::BadSetting(self))
            }
        }
    };
}

settings! {
    Heuristic(heuristic) => "heuristic", "Heuristic", "The estimate that A* and greedy search use on a grid. On a graph, zero turns the estimates off.";
    Weight(weight) => "weight", "Weight", "A* multiplies its estimate by this number, which is 1 or more.";
    Cluster(cluster) => "cluster", "Cluster size", "The side of the clusters of HPA*, from 2 to 64.";
    Seed(seed) => "seed", "Seed", "Breaks the ties of depth-first search.";
    Lazy(lazy) => "lazy", "Close rectangles on contact", "The walker closes each rectangle when it meets it, and needs no index.";
    Depth(depth) => "depth", "Depth limit", "The most moves that depth-first search goes from the start.";
    Ties(ties) => "ties", "Ties", "Which of equal nodes goes first.";
    Repeats(repeats) => "repeats", "Repeated nodes", "Whether a cheaper path reopens an expanded node, or never does, or nothing is remembered.";
    GoalTest(goal_test) => "goal-test", "Goal test", "Whether a goal ends the search when it is expanded, or as soon as it is generated.";
    Budget(budget) => "budget", "Budget of steps", "The most steps before the search gives up.";
    Smooth(smooth) => "smooth", "Smooth the path", "Pulls the path into straight segments.";
    Nearest(nearest) => "nearest", "If cut off, go nearest", "Leads as near as it can to a goal that is out of reach.";
    Within(within) => "within", "End within steps", "Ends at the cheapest place that would be at most this many steps from a goal on open ground.";
    FewestTurns(fewest_turns) => "fewest-turns", "Fewest turns", "Of the shortest paths, takes one with the fewest changes of direction.";
}

impl Setting {
    /// Whether every algorithm reads it.
    pub fn is_common(self) -> bool {
        matches!(
            self,
            Self::Budget | Self::Smooth | Self::Nearest | Self::Within | Self::FewestTurns
        )
    }

    /// Whether it means nothing on any other space than a grid.
    pub fn needs_grid(self) -> bool {
        matches!(
            self,
            Self::Cluster
                | Self::Lazy
                | Self::Smooth
                | Self::Nearest
                | Self::Within
                | Self::FewestTurns
        )
    }

    /// Whether a search on a [`Mesh`](crate::Mesh) reads it.
    pub fn is_for_meshes(self) -> bool {
        matches!(self, Self::Budget | Self::Nearest)
    }

    /// Whether `options` hold its default.
    pub fn is_default(self, options: &Options) -> bool {
        self.get(options) == self.get(&Options::default())
    }
}

/// As it would follow "must be".
impl std::fmt::Display for Kind {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Names(names) => {
                let names: Vec<_> = names.iter().map(|&(name, _)| name).collect();
                write!(formatter, "one of {}", names.join(", "))
            }
            Self::Whole => write!(formatter, "a whole number from 0 to {}", u32::MAX),
            Self::Decimal => formatter.write_str("a number"),
            Self::Switch => formatter.write_str("true or false"),
        }
    }
}
