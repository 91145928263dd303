//! Settings that are picked from a list, so that menus, flags and links share one set of names.

/// A setting with a fixed list of named values.
///
/// ```
/// use vereda::{Algorithm, Choice};
///
/// assert_eq!(Algorithm::from_name("astar"), Some(Algorithm::AStar));
/// assert_eq!(Algorithm::AStar.title(), "A*");
/// ```
pub trait Choice: Copy + PartialEq + 'static {
    /// Every value, in menu order.
    fn all() -> impl Iterator<Item = Self>;

    /// The name in flags and links. It never changes once released.
    fn name(self) -> &'static str;

    /// The name that people read.
    fn title(self) -> &'static str;

    /// The value with this name, in any letter case.
    fn from_name(name: &str) -> Option<Self> {
        Self::all().find(|value| value.name().eq_ignore_ascii_case(name))
    }
}

/// Implements [`Choice`] for an enum from one `Variant => "name", "Title";` row a value.
///
/// ```
/// use vereda::Choice;
///
/// #[derive(Clone, Copy, PartialEq)]
/// enum Pace { Walk, Run }
/// vereda::choices!(Pace { Walk => "walk", "On foot"; Run => "run", "At a run"; });
/// assert_eq!(Pace::Run.name(), "run");
/// ```
#[macro_export]
macro_rules! choices {
    ($kind:ty { $($variant:ident => $name:literal, $title:literal;)+ }) => {
        impl $crate::Choice for $kind {
            fn all() -> impl Iterator<Item = Self> {
                [$(Self::$variant),+].into_iter()
            }

            fn name(self) -> &'static str {
                match self { $(Self::$variant => $name),+ }
            }

            fn title(self) -> &'static str {
                match self { $(Self::$variant => $title),+ }
            }
        }
    };
}
